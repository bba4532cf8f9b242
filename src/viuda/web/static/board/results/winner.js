// The finale of a game: who won, and each person's place or what they are up or down.

import { drawFace } from "../../page/controls/avatar.js";
import { element, icon, mark, refill, setText } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { forMoney, placesAt, readerOf, showAmount } from "../scene.js";

/** @import {Standing} from "#views" */
/** @import {Scene} from "../scene.js" */

const FEW_ROWS = 5;
const MOST_NAMES = 3;
const SHORT_HEADLINE = 28;
const CONFETTI = 36;

/**
 * @param {Standing[]} standings
 * @param {number | undefined} reader
 */
function headline(standings, reader) {
  const winners = standings.filter(({ won }) => won);
  if (!winners.length) return _("Everyone gets their stakes back");
  if (winners.length > 1 && winners.length === standings.length) return _("It is a draw");
  if (winners.length === 1 && winners[0].person === reader) return _("You win!");
  if (winners.length > MOST_NAMES)
    return ngettext("{n} player shares the win", "{n} players share the win", winners.length);
  const names = listing(winners.map(({ name }) => name));
  return ngettext("{names} wins!", "{names} win!", winners.length, { names });
}

/**
 * @param {number} person
 * @param {Scene} scene
 */
function faceOf(person, { seats }) {
  const face = seats.find((seat) => seat.person === person)?.face;
  return face && drawFace(face);
}

/**
 * @param {Standing} standing
 * @param {Scene} scene
 * @param {number} below How many rows come after it. The last is the first to appear.
 */
function row({ person, name, net, paid, won, place }, scene, below) {
  const result = forMoney(scene)
    ? paid > 0 && element("strong", { "data-behind": net < 0 }, showAmount(net, scene, true))
    : element("strong", { class: "winner-place", "data-place": place }, place);
  const line = element(
    "li",
    { "data-won": won, "aria-current": person === readerOf(scene)?.person || null },
    faceOf(person, scene),
    element("bdi", {}, name),
    " ",
    result,
  );
  line.style.setProperty("--below", String(below));
  return line;
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_unused, at) => {
    const piece = element("i", {});
    piece.style.setProperty("--across", String(at / CONFETTI));
    piece.style.setProperty("--chance", Math.random().toFixed(2));
    return piece;
  });
  return element("div", { class: "confetti" }, ...pieces);
}

/** @param {(...lines: string[]) => void} say */
export function createWinner(say) {
  const title = element("h2", {});
  const list = element("ol", { class: "winner-nets" });
  const portraits = element("span", { class: "winner-faces" });
  const crown = element("span", { class: "winner-crown" }, icon("crown"), portraits);
  const shower = confetti();
  const node = element("div", { class: "winner", hidden: true }, crown, title, list, shower);
  /** Goes straight to the end of the finale. */
  const skip = () => mark(node, { "data-skipped": true });
  node.addEventListener("pointerdown", skip);

  return {
    node,
    skip,

    /**
     * @param {Scene} scene
     * @param {boolean} shown
     */
    draw(scene, shown) {
      const fresh = shown && node.hidden;
      mark(node, { hidden: !shown });
      if (!shown) return mark(node, { "data-skipped": false });
      const standings = scene.tournament ? placesAt(scene) : (scene.standings ?? []);
      const winners = standings.filter(({ won }) => won);
      const words = headline(standings, readerOf(scene)?.person);
      const listed = [...(scene.standings ?? [])];
      if (forMoney(scene)) listed.sort((one, other) => other.net - one.net);
      const rows = listed.map((standing, at) => row(standing, scene, listed.length - 1 - at));
      setText(title, words);
      node.style.setProperty("--letters", String(words.length));
      node.style.setProperty("--rows", String(rows.length));
      mark(node, { "data-many": rows.length > FEW_ROWS, "data-wordy": words.length > SHORT_HEADLINE });
      mark(list, { "aria-label": forMoney(scene) ? _("Won or lost in this game") : _("Places") });
      for (const part of [crown, shower]) mark(part, { hidden: !winners.length });
      refill(portraits, winners.slice(0, MOST_NAMES).map(({ person }) => faceOf(person, scene)));
      refill(list, rows);
      if (fresh) say(words, ...rows.map(({ textContent }) => textContent ?? ""));
    },
  };
}
