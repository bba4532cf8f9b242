// A result on the table: the hands as they turn over, and the verdict between them.

import { FACE_DOWN } from "../../page/cards/card.js";
import { element, mark, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { turnOver } from "../cloth/motion.js";

/** @import {Drawing} from "../drawings.js" */
/** @import {Reading} from "./reading.js" */
/** @import {SeatLook, SeatNodes, SeatState} from "../cloth/seat.js" */
/** @import {Scene} from "../scene.js" */

/**
 * A seat during a showdown, from the result alone if another hand has been dealt.
 * @param {Reading} reading
 * @param {Scene} scene
 * @param {number} seat
 * @param {Drawing} drawing
 * @param {SeatLook} inPlay How it would look without the showdown.
 * @param {Scene} [before] The last scene ahead of the result.
 * @returns {SeatLook & Partial<SeatState> & {chips: number}}
 */
export function showdownLook({ result, turned, told }, scene, seat, drawing, inPlay, before) {
  const sameHand = result.hand === scene.hand;
  const { gain, tag } = drawing.outcome(result, seat, scene);
  const chips = Math.max(0, scene.seats[seat].chips - (told ? 0 : gain));
  const fate = result.losers.includes(seat)
    ? "lost"
    : result.winners.includes(seat)
      ? "won"
      : undefined;
  const verdict = told ? /** @type {const} */ ({ tag, fate }) : {};

  const shownAs = result.hands.findIndex((hand) => hand.seat === seat);
  if (shownAs < 0) {
    const left = sameHand ? inPlay : { faces: [], dimmed: true };
    return { ...left, chips, ...(fate && verdict) };
  }
  const hand = result.hands[shownAs];
  if (shownAs < turned) {
    const faces = hand.cards.map((code, at) => {
      return { code, standsFor: hand.stands_for[at], wild: code[0] === result.wild };
    });
    const lit = !told && shownAs === turned - 1;
    return { faces, chips, shownAs, dimmed: false, handName: hand.name, lit, ...verdict };
  }
  const seen = before?.hand === result.hand ? before.seats[seat]?.cards : undefined;
  const codes = hand.cards.map((code, at) =>
    seat === scene.you ? code : (seen?.[at] ?? FACE_DOWN),
  );
  const faces = seat === scene.you && sameHand ? inPlay.faces : codes.map((code) => ({ code }));
  return { faces, chips, shownAs, dimmed: false, tag: turned < 0 ? inPlay.tag : undefined };
}

/** @param {(...lines: string[]) => void} say */
export function createVerdict(say) {
  const heading = element("p", { class: "verdict-heading", "aria-hidden": true }, _("Showdown"));
  const words = element("div", { class: "verdict-words" });
  const node = element(
    "div",
    { class: "board-verdict", role: "group", "aria-label": _("Result") },
    heading,
    words,
  );
  /** @type {Reading | null} */
  let last = null;

  return {
    node,

    /**
     * @param {Reading | null} reading
     * @param {Scene} scene
     * @param {Drawing} drawing
     * @param {SeatNodes[]} seats
     */
    draw(reading, scene, drawing, seats) {
      const before = last?.result.hand === reading?.result.hand ? last : null;
      last = reading;
      mark(node, { hidden: !reading || reading.turned < 0, "data-told": !!reading?.told });
      if (!reading) return;
      const { result, turned, told } = reading;
      refill(words, drawing.verdict(result, scene));
      for (const { seat, name } of result.hands.slice(
        Math.max(0, before?.turned ?? 0),
        Math.max(0, turned),
      )) {
        if (!seats[seat]) continue;
        turnOver(seats[seat].row.cards());
        say(_("{name} has {hand}.", { name: scene.seats[seat].name, hand: name }));
      }
      if (!told || before?.told) return;
      say(...result.why);
      drawing.settle(result);
    },
  };
}
