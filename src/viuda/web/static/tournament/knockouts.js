// With real cards, what an organiser tells the director: who is out, a slip, and the last counts.

import { readChips } from "../page/amounts.js";
import { ask } from "../page/controls/confirm.js";
import { attempting } from "../page/controls/toasts.js";
import { element, icon, mark } from "../page/dom.js";
import { _, listing, ngettext } from "../page/i18n.js";

/** @import {EntrantView, TournamentView} from "#views" */

/** @param {EntrantView[]} players */
async function askCounts(players) {
  const inputs = players.map(() => element("input", { inputmode: "numeric", autocomplete: "off" }));
  const fields = players.map(({ name }, at) => element("label", { class: "count" }, element("bdi", {}, name), inputs[at]));
  let words = _("Those who are still in are placed by their chips.");
  while (await ask(_("Count the chips"), words, _("End the tournament"), ...fields)) {
    const counts = inputs.map(({ value }) => readChips(value, null));
    if (counts.every(Number.isInteger)) return Object.fromEntries(players.map(({ member }, at) => [member, counts[at]]));
    inputs.forEach((input, at) => mark(input, { "aria-invalid": !Number.isInteger(counts[at]) || null }));
    words = _("A count is a whole number of chips.");
  }
  return null;
}

/**
 * @param {(action: object) => Promise<unknown>} act
 * @param {() => void} redraw
 */
export function createKnockouts(act, redraw) {
  /** The members who have been tapped as out. @type {Set<number>} */
  const tapped = new Set();

  /** @param {number} member */
  function tap(member) {
    if (!tapped.delete(member)) tapped.add(member);
    redraw();
  }

  /**
   * @param {string} key
   * @param {string} tone
   * @param {() => Promise<unknown>} press
   * @param {(Node | string)[]} words
   */
  const button = (key, tone, press, ...words) =>
    element("button", { class: tone, "data-key": key, onclick: attempting(press) }, ...words);

  return {
    /**
     * @param {TournamentView} tournament
     * @param {EntrantView} entrant
     * @param {Node[]} parts
     */
    plate({ me }, { member, moved }, parts) {
      const look = { class: "seat-plate", "data-moved": moved };
      if (!me?.can.includes("out")) return element("span", look, ...parts);
      const toggle = { "data-key": member, "aria-pressed": tapped.has(member) };
      return element("button", { ...look, ...toggle, onclick: () => tap(member) }, ...parts);
    },

    /** @param {TournamentView} tournament */
    foot({ me, players, undo, last_deal }) {
      const stillIn = players.filter(({ seat }) => seat);
      for (const member of tapped) if (!stillIn.some((each) => each.member === member)) tapped.delete(member);
      const names = stillIn.filter(({ member }) => tapped.has(member)).map(({ name }) => name);
      const goOut = () => act({ action: "out", members: [...tapped] });
      const count = async () => {
        const chips = await askCounts(stillIn);
        if (chips) await act({ action: "last_deal", chips });
      };
      const takeBack = () => act({ action: "undo", step: undo?.step });
      const out = ngettext("{names} is out", "{names} are out", names.length, { names: listing(names) });
      const [directs, primary] = [!!me?.can.includes("out"), "button primary large"];
      return [
        directs &&
          (names.length
            ? button("out", primary, goOut, out)
            : last_deal
              ? button("count", primary, count, _("Count the chips"))
              : element("p", {}, _("Who is out? Tap their name."))),
        !!undo && button("undo", "button quiet", takeBack, icon("undo"), _("Undo: {entry}", { entry: undo.text })),
      ];
    },
  };
}
