// Viuda negra and La Viuda: the widow, the centre, and a few chips at each seat.

import { cardFace, chip } from "../../page/cards/card.js";
import { drawFace } from "../../page/controls/avatar.js";
import { element, mark, refill, setText } from "../../page/dom.js";
import { _, listing, ngettext, pgettext } from "../../page/i18n.js";
import { cardRow } from "../cloth/card-row.js";
import { flyChips } from "../cloth/motion.js";
import { forMoney, handEvents, isLearning, showAmount } from "../scene.js";
import { chipCount } from "../cloth/seat.js";
import { kindAt, kindsInTheCentre, spareKind } from "./spare-chips.js";
import { createChoices } from "./choices.js";
import { createDrawForDealer, moveCards } from "./motion.js";
import { shortName } from "../cloth/short-names.js";
import { DRAWINGS } from "../board.js";

/** @import {Drawing, Table} from "../drawings.js" */
/** @import {Tag} from "../cloth/seat.js" */
/** @import {EventView, ResultView} from "#views" */
/** @import {Scene} from "../scene.js" */

const MOST_CHIPS_AT_A_SEAT = 4;
const MOST_CHIPS_IN_THE_CENTRE = 13;
const MOST_SPARE_CHIPS = 5;
const MOST_NAMED = 2;

/** @type {Drawing["stack"]} */
function stack(count, scene, seat) {
  const one = () => chip(kindAt(scene, seat));
  if (!count) return chipCount(count, chip(), "0");
  if (count > MOST_CHIPS_AT_A_SEAT) return chipCount(count, one(), String(count));
  const drawn = chipCount(count, ...Array.from({ length: count }, one));
  mark(drawn, { "data-count": String(count) });
  return drawn;
}

/** @param {Scene} scene */
function centrePile(scene) {
  const kinds = kindsInTheCentre(scene);
  return [
    element("span", { class: "pile" }, ...kinds.slice(-MOST_CHIPS_IN_THE_CENTRE).map(chip)),
    element("span", { class: "caption" }, _("Centre: {count}", { count: kinds.length })),
  ];
}

/** @param {Scene} scene */
function sparePiles(scene) {
  const { rebuys = [], rebuy_stakes } = scene;
  const kind = spareKind(scene);
  const few = rebuys.reduce((sum, count) => sum + count, 0) <= MOST_SPARE_CHIPS;
  const piles = (few ? rebuys : [rebuys.length]).map((length) =>
    element("span", { class: "pile" }, ...Array.from({ length }, () => chip(kind))),
  );
  const left = { count: rebuys.length };
  const words = rebuy_stakes ? _("Rebuys: {count}", left) : _("Spare lives: {count}", left);
  const none = rebuy_stakes ? _("No rebuys") : _("No spare lives");
  return [...piles, element("span", { class: "caption" }, left.count ? words : none)];
}

/** What the last player with chips will take. @param {Scene} scene */
function potInWords(scene) {
  const { stakes = 0, amount = 0 } = scene.staked ?? {};
  if (!amount) return "";
  const worth = forMoney(scene) ? showAmount(amount, scene) : ngettext("{n} stake", "{n} stakes", stakes);
  return _("Pot: {amount}", { amount: worth });
}

/**
 * @param {EventView} event
 * @param {number} at
 * @param {EventView[]} own That seat's events.
 * @returns {Tag | undefined}
 */
function tagFor({ kind, cards }, at, own) {
  switch (kind) {
    case "draw":
      // The card of a second draw is not one to compare with those of the first.
      if (at) return { text: `${cardFace(own[0].cards[0])} → ${cardFace(cards[0])}` };
      return { text: _("Drew {card}", { card: cardFace(cards[0]) }) };
    case "pass":
      return { text: _("Passed") };
    case "stand":
      return { text: _("Stands") };
    case "swap":
      return { text: _("Took {card}", { card: cardFace(cards[1]) }) };
    case "take":
    case "retake":
      return { text: _("Took all five") };
  }
  return undefined;
}

/**
 * Naming or marking the wild rank is bad manners, except to a learner or in a replay.
 * @param {Scene} scene
 */
const wildInSight = (scene) => (!scene.options || isLearning(scene) ? scene.wild : null);

/**
 * @param {Scene} scene
 * @param {string[]} codes
 */
const faces = (scene, codes) => codes.map((code) => ({ code, wild: code[0] === wildInSight(scene) }));

/**
 * Who has lost, large enough for the whole room. The words under it say why.
 * @param {ResultView} result
 * @param {Scene} scene
 */
function theLosers({ losers }, scene) {
  const faces = losers.map((seat) => scene.seats[seat]?.face).map((face) => face && drawFace(face));
  const names = listing(losers.map((seat) => shortName(scene, seat)));
  const words = ngettext("{names} pays!", "{names} pay!", losers.length, { names });
  const named = losers.length > 0 && losers.length <= MOST_NAMED && element("strong", {}, words);
  return element("div", { class: "verdict-faces", "aria-hidden": true }, ...faces, named);
}

/**
 * @param {Table} table
 * @returns {Drawing}
 */
function drawWidow(table) {
  const row = cardRow();
  const choices = createChoices(table, row);
  const centre = element("div", { class: "centre row" });
  const caption = element("p", { class: "caption widow-caption" });
  const worth = element("strong", {});
  const pot = element("p", { class: "purse" }, element("span", { class: "coins" }), worth);
  const head = element("div", { class: "widow-head" }, pot, caption);
  const widow = element(
    "div",
    { class: "widow", role: "group", "aria-label": _("The widow") },
    head,
    row.node,
  );
  const spare = element("div", { class: "spare row" });
  const cut = createDrawForDealer();

  return {
    kind: "widow",
    middle: element("div", { class: "middle" }, centre, widow, spare, cut.node),
    stack,
    ask: choices.ask,

    draw(scene, mayMove) {
      choices.follow(scene, mayMove);
      const lastLap = typeof scene.knocker === "number";
      setText(caption, lastLap ? _("Last lap") : _("The widow"));
      for (const part of [head, caption]) mark(part, { "data-last-lap": lastLap });
      setText(worth, potInWords(scene));
      mark(pot, { hidden: lastLap || !worth.textContent });
      row.draw(faces(scene, scene.widow ?? []), choices.picking("take"));

      // While the last move lands, the view's centre already holds what the showdown will cost.
      if (scene.result?.hand === scene.hand && centre.firstChild) return;
      const rank = wildInSight(scene)?.replace("T", "10");
      const wild = rank
        ? [element("span", { class: "badge gold" }, _("Wild: {rank}", { rank }))]
        : [];
      refill(centre, [...centrePile(scene), ...wild]);
      refill(spare, sparePiles(scene));
    },

    look(scene, seat) {
      const events = handEvents(scene);
      // A widow that is turned up starts the lap afresh.
      const tags = events
        .slice(events.findIndex(({ kind }) => kind === "turn_up") + 1)
        .filter((event) => event.seat === seat)
        .map(tagFor);
      return {
        faces: faces(scene, scene.seats[seat].cards),
        picking: seat === scene.you ? choices.picking("give") : undefined,
        tag:
          seat === scene.knocker
            ? { text: _("Knocked"), tone: "alarm" }
            : tags.filter(Boolean).at(-1),
      };
    },

    alarm(scene) {
      if (typeof scene.knocker !== "number" || scene.hand_over) return null;
      if (scene.knocker === scene.you) return _("Last lap: you knocked.");
      return _("Last lap: {name} knocked.", { name: shortName(scene, scene.knocker) });
    },

    verdict(result, scene) {
      return [
        theLosers(result, scene),
        ...result.why.map((line) => element("p", {}, line, " ")),
        element("div", { class: "centre row" }, ...centrePile(scene)),
      ];
    },

    outcome(result, seat, scene) {
      if (!result.losers.includes(seat)) {
        const best = result.winners.includes(seat);
        return { gain: 0, tag: best ? { text: _("Best hand"), tone: "gold" } : undefined };
      }
      const later = scene.events
        .filter((event) => event.hand === result.hand && event.seat === seat)
        .at(-1);
      const out = later?.kind === "out" || later?.kind === "leave";
      const bought = later?.kind === "rebuy" ? later.amount : 0;
      const back = scene.rebuy_stakes ? _("Rebought") : _("Spare life");
      const text = out ? pgettext("seat", "Out") : bought ? back : _("Pays a chip");
      return { gain: bought - 1, tag: { text, tone: "alarm" } };
    },

    animate(events, scene) {
      cut.follow(events, scene);
      moveCards(table, row, events, scene);
    },

    settle({ losers }) {
      const pile = table.verdict.querySelector(".pile");
      const to = pile?.getClientRects().length ? pile : table.verdict;
      for (const seat of losers) flyChips(1, table.seats[seat]?.plate, to, 300);
    },
  };
}

DRAWINGS["viuda-negra"] = DRAWINGS["la-viuda"] = drawWidow;
