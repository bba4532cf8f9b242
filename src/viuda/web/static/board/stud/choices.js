// The reader's move in stud, and the check or fold that they may choose ahead of their turn.

import { _, ngettext } from "../../page/i18n.js";
import { ownSeat, showChips } from "../scene.js";
import { lessonFor } from "./lessons.js";
import { createRaise } from "./raise.js";
import { roundEvents, topBet } from "./round.js";

/** @import {Control, Question} from "../bar/bar.js" */
/** @import {Table} from "../drawings.js" */
/** @import {Scene} from "../scene.js" */

const MOVES = ["check", "call", "bet", "raise"];

/**
 * A choice made ahead holds only while this stays the same.
 * @param {Scene} scene
 */
const terms = (scene) => [scene.hand, scene.hand_over, scene.round, topBet(scene)].join();

/**
 * @param {number} chips
 * @param {Scene} scene
 */
function allIn(chips, scene) {
  const n = showChips(chips, scene);
  const detail = scene.hundredths_of
    ? _("That is all you have, {amount}.", { amount: n })
    : ngettext("That is your last chip.", "That is all {n} of your chips.", chips, { n });
  return { title: _("Go all-in?"), detail, label: _("Yes, all-in") };
}

/** @param {Table} table */
export function createChoices(table) {
  const raise = createRaise(table.redraw, () => table.focus("raise"));
  /** @type {{move: "f" | "cc", terms: string} | null} */
  let ahead = null;

  /**
   * @param {Scene} scene
   * @returns {Question | null}
   */
  function prepare(scene) {
    const seat = ownSeat(scene);
    if (!seat?.dealt_in || seat.folded || seat.all_in) return null;
    const owing = topBet(scene) > (seat.bet ?? 0);
    const acted = roundEvents(scene).some(
      (event) => event.seat === scene.you && MOVES.includes(event.kind),
    );
    if (acted && !owing) return null;
    const move = owing ? "f" : "cc";
    const press = () => {
      ahead = ahead ? null : { move, terms: terms(scene) };
      table.redraw();
    };
    const control = owing
      ? { key: "fold-ahead", label: _("Fold"), column: 1 }
      : { key: "check-ahead", label: _("Check"), column: 2 };
    return {
      topic: `ahead ${terms(scene)}`,
      title: "",
      detail: ahead ? _("Chosen, unless the price changes.") : _("You can choose ahead."),
      controls: [{ ...control, pressed: !!ahead, press }],
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Control}
   */
  function raising(scene) {
    const { chips = 0, bet = 0 } = ownSeat(scene) ?? {};
    const to = raise.amount();
    const amount = to === null ? "…" : showChips(to, scene);
    return {
      key: "raise",
      column: 3,
      label: topBet(scene) ? _("Raise to {amount}", { amount }) : _("Bet {amount}", { amount }),
      disabled: to === null,
      confirm: to === chips + bet ? allIn(chips, scene) : undefined,
      press: () => table.play(`cbr ${to}`),
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Question | null}
   */
  function ask(scene) {
    const { legal, min_to: least, max_to: most } = scene;
    if (!legal.length) return prepare(scene);
    const call = scene.call ?? 0;
    const chips = ownSeat(scene)?.chips ?? 0;
    const amount = showChips(call, scene);
    const mayRaise = legal.includes("cbr");
    /** @type {Control[]} */
    const controls = [
      {
        key: "call",
        column: 2,
        tone: "primary",
        label: call ? _("Call {amount}", { amount }) : _("Check"),
        confirm: call && call === chips ? allIn(chips, scene) : undefined,
        press: () => table.play("cc"),
      },
    ];
    if (legal.includes("f"))
      controls.unshift({ key: "fold", column: 1, label: _("Fold"), press: () => table.play("f") });
    if (mayRaise) controls.push(raising(scene));

    const cost = call ? _("It costs {amount} to stay in.", { amount }) : _("Checking is free.");
    const range = _("Choose from {least} to {most}.", {
      least: showChips(least ?? 0, scene),
      most: showChips(most ?? 0, scene),
    });
    const changed = _("The price is now {amount}. Nothing was paid: choose again.", { amount });
    return {
      topic: `turn ${scene.turn}`,
      title: _("Your turn"),
      detail: mayRaise && raise.amount() === null ? range : cost,
      urgent: true,
      controls,
      extra: mayRaise && least !== most ? raise.node : undefined,
      lesson: lessonFor(scene),
      tooSoon: call ? changed : undefined,
    };
  }

  return {
    ask,

    /**
     * @param {Scene} scene
     * @param {boolean} mayMove
     */
    follow(scene, mayMove) {
      raise.follow(scene);
      if (ahead?.terms !== terms(scene)) ahead = null;
      if (!ahead || !mayMove || !scene.legal.length) return;
      const { move } = ahead;
      ahead = null;
      // "cc" also calls, and nothing chosen ahead may cost a chip.
      if (move === "f" ? scene.legal.includes("f") : scene.call === 0) table.play(move);
    },
  };
}
