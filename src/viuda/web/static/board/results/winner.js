// The end of a game: who won, and what each person is up or down.

import { chip } from "../../page/cards/card.js";
import { element, icon } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { mark, refill, setText } from "../../page/nodes.js";
import { readerOf, showAmount } from "../scene.js";
import { placesAt } from "../tournament.js";

/** @import {Standing} from "#views" */
/** @import {Scene} from "../scene.js" */

const FEW_ROWS = 5;
const MOST_NAMES = 3;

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
 * @param {Standing} standing
 * @param {Scene} scene
 */
function row({ person, name, net, paid, won }, scene) {
  return element(
    "li",
    { "data-won": won, "aria-current": person === readerOf(scene)?.person || null },
    element("bdi", {}, name),
    " ",
    paid > 0 && element("strong", { "data-behind": net < 0 }, showAmount(net, scene, true)),
  );
}

/** @param {(...lines: string[]) => void} say */
export function createWinner(say) {
  const title = element("h2", {});
  const list = element("ol", { class: "winner-nets", "aria-label": _("Won or lost in this game") });
  const kinds = /** @type {const} */ (["blue", "red", "gold", "viuda", "gold", "red", "blue"]);
  const crown = element("span", { class: "winner-crown" }, icon("crown"));
  const node = element(
    "div",
    { class: "winner", hidden: true },
    crown,
    title,
    list,
    element("span", { class: "winner-chips" }, ...kinds.map(chip)),
  );

  return {
    node,

    /**
     * @param {Scene} scene
     * @param {boolean} shown
     */
    draw(scene, shown) {
      const fresh = shown && node.hidden;
      mark(node, { hidden: !shown });
      if (!shown) return;
      const standings = scene.tournament ? placesAt(scene) : (scene.standings ?? []);
      const words = headline(standings, readerOf(scene)?.person);
      const rows = (scene.standings ?? []).map((standing) => row(standing, scene));
      setText(title, words);
      node.style.setProperty("--letters", String(words.length));
      mark(node, { "data-many": rows.length > FEW_ROWS });
      mark(crown, { hidden: !standings.some(({ won }) => won) });
      refill(list, rows);
      if (fresh) say(words, ...rows.map(({ textContent }) => textContent ?? ""));
    },
  };
}
