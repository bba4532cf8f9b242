// What a member or an organiser can do with a tournament. The server says which of it is on offer.

import { showMoney } from "../page/amounts.js";
import { ask } from "../page/controls/confirm.js";
import { element, icon } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { attempting } from "../page/controls/toasts.js";

/** @import {EntrantView, TournamentView} from "#views" */

/** @param {TournamentView} tournament */
const organises = ({ me }) => !!me?.can.includes("call_off");

/**
 * The question that comes before an action, if any does.
 * @type {Record<string, (tournament: TournamentView, name: string) => Promise<boolean>>}
 */
const QUESTIONS = {
  start: ({ players, stake, currency }) =>
    ask(
      _("Draw the seats and start?"),
      ngettext("{n} player pays {stake}.", "{n} players pay {stake} each.", players.length, {
        stake: showMoney(stake, false, currency),
      }),
      _("Start"),
    ),
  last_deal: () =>
    ask(
      _("End the tournament now?"),
      _("Each table finishes its hand. Those who are still in are then placed by their chips."),
      _("Call the last deal"),
    ),
  call_off: () =>
    ask(_("Call the tournament off?"), _("Nobody pays, and nobody wins a prize."), _("Call it off")),
  sit_out: (_tournament, name) =>
    ask(
      _("Sit {name} out?", { name }),
      _("They post their blinds, and check or fold until they sit back in."),
      _("Sit out"),
    ),
};

/**
 * @param {() => TournamentView} latest
 * @param {(action: object) => Promise<unknown>} act
 */
export function createControls(latest, act) {
  /**
   * @param {string} action
   * @param {Record<string, string>} look
   * @param {(Node | string)[]} words
   * @param {{member: number, name: string}} [about]
   */
  function button(action, look, words, about) {
    const key = `${action} ${about?.member ?? ""}`;
    const onclick = attempting(async () => {
      if (action in QUESTIONS && !(await QUESTIONS[action](latest(), about?.name ?? ""))) return;
      await act({ action, member: about?.member });
    });
    return element("button", { type: "button", "data-key": key, onclick, ...look }, ...words);
  }

  return {
    /** @param {TournamentView} tournament */
    general({ me, players, last_deal }) {
      const entered = players.some(({ member }) => member === me?.member);
      const [plain, primary] = [{ class: "button" }, { class: "button primary" }];
      const buttons = {
        start: button("start", primary, [icon("play"), _("Start the tournament")]),
        enter: !entered && button("enter", primary, [icon("plus"), _("Count me in")]),
        withdraw: entered && button("withdraw", plain, [_("Count me out")]),
        pause: button("pause", plain, [icon("pause"), _("Pause all tables")]),
        resume: button("resume", primary, [icon("play"), _("Resume")]),
        last_deal: !last_deal && button("last_deal", plain, [icon("flag"), _("Call the last deal")]),
        call_off: button("call_off", plain, [icon("close"), _("Call it off")]),
      };
      return Object.entries(buttons).map(([action, one]) => !!me?.can.includes(action) && one);
    },

    /**
     * @param {TournamentView} tournament
     * @param {EntrantView} entrant
     */
    about(tournament, entrant) {
      const { name, table, bot, sitting_out } = entrant;
      const [action, symbol, words] =
        tournament.stage === "open"
          ? ["withdraw", "close", _("Take {name} off the list", { name })]
          : ["sit_out", "pause", table && !bot && !sitting_out && _("Sit {name} out", { name })];
      if (!organises(tournament)) return false;
      if (!words) return element("span", { class: "entrant-gap" });
      const look = { class: "button quiet round", "aria-label": words, title: words };
      return button(action, look, [icon(symbol)], entrant);
    },

    /**
     * @param {TournamentView} tournament
     * @param {{member: number, name: string}[]} members
     */
    latecomers(tournament, members) {
      if (!organises(tournament) || tournament.stage !== "open") return [];
      return members
        .filter(({ member }) => !tournament.players.some((each) => each.member === member))
        .map((each) => {
          const look = { class: "button", "aria-label": _("Enter {name}", each) };
          return button("enter", look, [icon("plus"), each.name], each);
        });
    },
  };
}
