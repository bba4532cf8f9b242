// The reader's move in a widow game. A swap is two picks, in either order, and a confirmation.

import { cardFace } from "../../page/cards/card.js";
import { _, ngettext } from "../../page/i18n.js";
import { showAmount } from "../scene.js";
import { lessonFor } from "./lessons.js";
import { shortName } from "../cloth/short-names.js";

/** @import {Control, Question} from "../bar/bar.js" */
/** @import {CardRow, Picking} from "../cloth/card-row.js" */
/** @import {Table} from "../drawings.js" */
/** @import {Scene} from "../scene.js" */

/** @param {Scene} scene */
function advice({ legal, widow_open, knocker }) {
  if (!legal.includes("take")) return _("This deal has gone on too long: you must knock.");
  if (widow_open) return _("Pick a card to start a swap.");
  if (typeof knocker === "number") return _("Take the widow unseen, or stand on your hand.");
  if (!legal.includes("knock")) return _("Take the widow unseen, or pass.");
  if (legal.includes("pass")) return _("Take the widow unseen, pass, or knock.");
  return _("Take the widow unseen, or knock to keep your hand.");
}

/** @param {Scene} scene */
export function rebuyOffer({ rebuys = [], rebuy_stakes: count = 1, options }) {
  const [chips, stake] = [rebuys[0], options?.stake ?? 1];
  if (!count) return ngettext("Play on with {n} free chip?", "Play on with {n} free chips?", chips);
  if (count === 1) {
    return ngettext(
      "Pay another stake of {stake} for {n} chip?",
      "Pay another stake of {stake} for {n} chips?",
      chips,
      { stake: showAmount(stake, { options }) },
    );
  }
  return ngettext(
    "Pay {count} stakes, {price} in all, for {n} chip?",
    "Pay {count} stakes, {price} in all, for {n} chips?",
    chips,
    { count, price: showAmount(count * stake, { options }) },
  );
}

/**
 * @param {Table} table
 * @param {CardRow} widow
 */
export function createChoices(table, widow) {
  /** @type {{give: string | null, take: string | null}} */
  let picked = { give: null, take: null };
  /** @type {Scene | undefined} */
  let shown;
  let maySwap = false;

  function forget() {
    picked = { give: null, take: null };
  }

  /**
   * @param {"give" | "take"} side
   * @returns {Picking | undefined}
   */
  function picking(side) {
    if (!maySwap) return undefined;
    return {
      picked: picked[side],
      pick(code, byKey) {
        picked[side] = picked[side] === code ? null : code;
        table.redraw();
        if (!byKey || !picked[side]) return;
        if (!picked.take) widow.focus();
        else if (!picked.give) table.seats[shown?.you ?? 0].row.focus();
        else table.focus("swap");
      },
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Pick<Question, "detail" | "controls">}
   */
  function swapping(scene) {
    const { give, take } = picked;
    const move = `swap ${give} ${take}`;
    const label =
      give && take && _("Swap {give} for {take}", { give: cardFace(give), take: cardFace(take) });
    const next = give
      ? _("Now pick the widow’s card that you want.")
      : _("Now pick the card to give away.");
    return {
      detail: label ? _("Confirm the swap, or pick other cards.") : next,
      controls: [
        { key: "cancel", label: _("Cancel"), local: true, press: () => (forget(), table.redraw()) },
        {
          key: "swap",
          label: label || _("Swap"),
          tone: "primary",
          disabled: !scene.legal.includes(move),
          press: () => table.play(move),
        },
      ],
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Pick<Question, "title" | "detail" | "controls">}
   */
  function rebuying(scene) {
    const label = scene.rebuy_stakes ? _("Rebuy") : _("Take a spare life");
    const confirm = {
      title: _("Leave the game?"),
      detail: _("You can stay and watch."),
      label: _("Yes, I am out"),
    };
    return {
      title: _("You are out of chips."),
      detail: rebuyOffer(scene),
      controls: [
        { key: "leave", label: _("No, thanks"), confirm, press: () => table.play("leave") },
        { key: "rebuy", label, tone: "primary", press: () => table.play("rebuy") },
      ],
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Question | null}
   */
  function ask(scene) {
    const { legal, to_act: seat } = scene;
    if (!legal.length) {
      if (seat === null || scene.result?.hand !== scene.hand) return null;
      const name = shortName(scene, seat);
      return {
        topic: "waiting",
        title: scene.rebuy_stakes
          ? _("{name} may rebuy.", { name })
          : _("{name} may take a spare life.", { name }),
        detail: "",
        controls: [],
      };
    }
    const turn = { topic: `turn ${scene.turn}`, urgent: true, lesson: lessonFor(scene) };
    if (legal.includes("rebuy")) return { ...turn, ...rebuying(scene) };

    const lastLap = typeof scene.knocker === "number";
    const title = lastLap ? _("Your last move") : _("Your turn");
    if (picked.give || picked.take) return { ...turn, title, ...swapping(scene) };
    const labels = {
      take: _("Take all five"),
      pass: _("Pass"),
      knock: lastLap ? _("Stand") : _("Knock"),
    };
    /** @type {Control[]} */
    const controls = Object.entries(labels)
      .filter(([move]) => legal.includes(move))
      .map(([move, label]) => ({
        key: move,
        label,
        tone: "primary",
        press: () => table.play(move),
      }));
    return { ...turn, title, detail: advice(scene), controls };
  }

  return {
    ask,
    picking,

    /**
     * @param {Scene} scene
     * @param {boolean} mayMove
     */
    follow(scene, mayMove) {
      maySwap = mayMove && scene.legal.some((move) => move.startsWith("swap"));
      if (scene.turn !== shown?.turn || !maySwap) forget();
      shown = scene;
    },
  };
}
