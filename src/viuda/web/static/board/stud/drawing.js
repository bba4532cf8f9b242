// Five-card stud: up-cards at every seat, the bets before them, and the pot.

import { card, chip, FACE_DOWN } from "../../page/cards/card.js";
import { element, mark, refill, setText } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { arrive, fly, flyChips, rap, turnOver } from "../cloth/motion.js";
import { handEvents, shortChips, showChips } from "../scene.js";
import { chipCount } from "../cloth/seat.js";
import { createChoices } from "./choices.js";
import { roundEvents } from "./round.js";
import { shortName } from "../cloth/short-names.js";
import { DRAWINGS } from "../board.js";

/** @import {Drawing, Table} from "../drawings.js" */
/** @import {Tag} from "../cloth/seat.js" */
/** @import {ResultView} from "#views" */
/** @import {Scene} from "../scene.js" */

const CARD_MS = 110;
const PILE = /** @type {const} */ (["red", "red", "blue", "red", "blue", "gold", "blue", "gold"]);

/** @type {Record<string, string | undefined>} */
const DEEDS = {
  small_blind: _("Small blind"),
  big_blind: _("Big blind"),
  check: _("Checks"),
  call: _("Calls"),
  bet: _("Bets"),
  raise: _("Raises"),
};

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Tag | undefined}
 */
function tagFor(scene, seat) {
  if (scene.seats[seat].folded) return { text: _("Folded") };
  if (scene.seats[seat].all_in) return { text: _("All-in"), tone: "alarm" };
  const kind = roundEvents(scene)
    .filter((event) => event.seat === seat && DEEDS[event.kind])
    .at(-1)?.kind;
  const text = kind && DEEDS[kind];
  return text ? { text, tone: kind === "bet" || kind === "raise" ? "gold" : undefined } : undefined;
}

/**
 * @param {ResultView} result
 * @param {Scene} scene
 */
function pots(result, scene) {
  return result.pots.map(({ chips, winners, shares }, at) => {
    const amount = showChips(chips, scene);
    const split = winners.map(
      (seat, place) => `${shortName(scene, seat)} ${showChips(shares[place], scene)}`,
    );
    return element(
      "p",
      { class: "pot-won" },
      element(
        "strong",
        {},
        chip(at ? "blue" : "gold"),
        // Where there are several, each one's reason says which it is.
        result.pots.length > 1 ? amount : _("Pot: {amount}", { amount }),
      ),
      " ",
      result.why[at],
      winners.length > 1 && ` ${_("Shares: {shares}.", { shares: listing(split) })}`,
    );
  });
}

/**
 * @param {Table} table
 * @returns {Drawing}
 */
function drawStud(table) {
  const choices = createChoices(table);
  const pile = element("span", { class: "pile" });
  const total = element("strong", {});
  const pot = element("p", { class: "pot" }, pile, total);
  const [blinds, deck] = [element("span", {}), element("span", {})];
  const terms = element("p", { class: "caption terms" }, blinds, " ", deck);
  /** @type {number[]} The bets that were last drawn, to be swept into the pot. */
  let lying = [];

  return {
    kind: "stud",
    middle: element("div", { class: "middle" }, pot, terms),
    ask: choices.ask,
    alarm: () => null,
    verdict: pots,
    stack(count, scene) {
      const drawn = chipCount(count, chip("gold"), shortChips(count, scene));
      if (scene.hundredths_of) mark(drawn, { "aria-label": showChips(count, scene) });
      return drawn;
    },

    draw(scene, mayMove) {
      choices.follow(scene, mayMove);
      const [small, big] = (scene.blinds ?? []).map((blind) => showChips(blind, scene));
      const won = scene.result?.hand === scene.hand ? scene.result.pots : null;
      const amount = won ? won.reduce((sum, { chips }) => sum + chips, 0) : (scene.pot ?? 0);
      const height = Math.ceil(Math.log2(1 + amount / (scene.blinds?.[0] ?? 1)));
      refill(pile, PILE.slice(0, height).map(chip));
      setText(total, _("Pot: {amount}", { amount: showChips(amount, scene) }));
      const risen = handEvents(scene).some(({ kind }) => kind === "blinds");
      mark(blinds, { "data-risen": risen });
      setText(
        blinds,
        risen
          ? _("Blinds up: {small}/{big}", { small, big })
          : _("Blinds {small}/{big}", { small, big }),
      );
      setText(deck, _("{deck} cards", { deck: scene.deck ?? "" }));
    },

    look(scene, seat) {
      const { cards, bet, folded, dealt_in } = scene.seats[seat];
      const own = handEvents(scene).filter((event) => event.seat === seat);
      const down = own.some(({ kind }) => kind === "show")
        ? []
        : own.flatMap((event) => event.down);
      return {
        faces: cards.map((code) => ({ code, secret: code !== FACE_DOWN && down.includes(code) })),
        tag: tagFor(scene, seat),
        bet: bet ? shortChips(bet, scene) : undefined,
        dimmed: folded || !dealt_in,
      };
    },

    outcome({ pots: won }, seat, scene) {
      const gain = won.reduce(
        (sum, { winners, shares }) => sum + (shares[winners.indexOf(seat)] ?? 0),
        0,
      );
      return {
        gain,
        tag: gain
          ? { text: _("Wins {amount}", { amount: showChips(gain, scene) }), tone: "gold" }
          : undefined,
      };
    },

    animate(events, scene) {
      let delay = 0;
      for (const { kind, seat, cards, down, amount } of events) {
        if (seat === null) continue;
        const { row, plate, doing } = table.seats[seat];
        if (kind === "deal") {
          lying.forEach((bet, at) => flyChips(bet, table.seats[at]?.doing, pile));
          lying = [];
          const held = row.cards();
          const fresh = [...down, ...cards].map((code) =>
            code === FACE_DOWN ? null : row.find(code),
          );
          for (const dealt of fresh) {
            arrive(
              dealt ?? held.at(cards.length ? 0 : -1),
              table.seats[scene.dealer ?? 0].plate,
              (delay += CARD_MS),
            );
          }
        } else if (kind === "fold") fly(card(FACE_DOWN), row.node, pile);
        else if (kind === "check") rap(plate);
        else if (kind === "show" && !scene.result?.hands.length) turnOver(row.cards());
        else if (kind === "refund") flyChips(amount, doing, plate);
        else if (DEEDS[kind]) flyChips(amount, plate, pile);
      }
      lying = scene.seats.map(({ bet }) => bet ?? 0);
    },

    settle({ pots: won }) {
      won.forEach(({ winners, shares }, at) => {
        const from = table.verdict.querySelectorAll(".pot-won .chip")[at];
        winners.forEach((seat, place) =>
          flyChips(shares[place], from, table.seats[seat]?.plate, 300 + 500 * at),
        );
      });
    },
  };
}

DRAWINGS.stud = drawStud;
