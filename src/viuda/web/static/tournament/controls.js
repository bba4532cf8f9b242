// What a member or an organiser can do with a tournament. The server says which of it is on offer.

import { showMoney, showNumber } from "../page/amounts.js";
import { ask } from "../page/controls/confirm.js";
import { element, icon } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { attempting } from "../page/controls/toasts.js";

/** @import {EntrantView, TournamentView} from "#views" */

/** @param {TournamentView} tournament */
const forAStake = ({ stake, currency, options }) =>
  _("It costs {stake}, for {chips} chips.", { stake: showMoney(stake, false, currency), chips: showNumber(options.stack) });

/**
 * The question that comes before an action, if any does.
 * @type {Record<string, (tournament: TournamentView, name: string) => Promise<boolean> | boolean>}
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
  enter: (tournament, name) =>
    tournament.stage === "open" || ask(_("Enter {name}", { name }), forAStake(tournament), _("Pay a stake")),
  rebuy: (tournament, name) => ask(_("A rebuy for {name}", { name }), forAStake(tournament), _("Rebuy")),
  last_deal: ({ options }) =>
    ask(
      _("End the tournament now?"),
      options.real_cards
        ? _("Each table finishes its hand. You then enter the chips of those who are still in.")
        : _("Each table finishes its hand. Those who are still in are then placed by their chips."),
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
   * @param {{member: number, name: string}} [about]
   */
  async function askAndAct(action, about) {
    if (action in QUESTIONS && !(await QUESTIONS[action](latest(), about?.name ?? ""))) return;
    await act({ action, member: about?.member });
  }

  /**
   * @param {string} action
   * @param {Record<string, string>} look
   * @param {(Node | string)[]} words
   * @param {{member: number, name: string}} [about]
   */
  function button(action, look, words, about) {
    const key = `${action} ${about?.member ?? ""}`;
    const onclick = attempting(() => askAndAct(action, about));
    return element("button", { "data-key": key, onclick, ...look }, ...words);
  }

  return {
    askAndAct,

    /** @param {TournamentView} tournament */
    general({ me, players, last_deal }) {
      if (!me) return [];
      const own = players.find(({ member }) => member === me.member);
      const [plain, primary] = [{ class: "button" }, { class: "button primary" }];
      const buttons = {
        start: button("start", primary, [icon("play"), _("Start the tournament")]),
        enter: !own && button("enter", primary, [icon("plus"), _("Count me in")], me),
        rebuy: !!own?.place && button("rebuy", primary, [icon("plus"), _("Rebuy")], me),
        withdraw: !!own && button("withdraw", plain, [_("Count me out")]),
        pause: button("pause", plain, [icon("pause"), _("Pause all tables")]),
        resume: button("resume", primary, [icon("play"), _("Resume")]),
        last_deal: !last_deal && button("last_deal", plain, [icon("flag"), _("Call the last deal")]),
        call_off: button("call_off", plain, [icon("close"), _("Call it off")]),
      };
      return Object.entries(buttons).map(([action, one]) => me.can.includes(action) && one);
    },

    /**
     * @param {TournamentView} tournament
     * @param {EntrantView} entrant
     */
    about(tournament, entrant) {
      const { name, table, bot, sitting_out, place } = entrant;
      const { me, stage } = tournament;
      const [action, symbol, words] =
        stage === "open"
          ? ["withdraw", "close", _("Take {name} off the list", { name })]
          : place
            ? ["rebuy", "plus", _("A rebuy for {name}", { name })]
            : ["sit_out", "pause", table && !sitting_out && _("Sit {name} out", { name })];
      if (!me?.organiser || tournament.finished) return false;
      if (!words || !me.can.includes(action) || (bot && stage !== "open")) return element("span", { class: "entrant-gap" });
      const look = { class: "button quiet round", "aria-label": words, title: words };
      return button(action, look, [icon(symbol)], entrant);
    },

    /** @param {TournamentView} tournament */
    latecomers: ({ others }) =>
      [...others]
        .sort((one, other) => one.name.localeCompare(other.name))
        .map((each) => button("enter", { class: "button", "aria-label": _("Enter {name}", { name: each.name }) }, [icon("plus"), each.name], each)),
  };
}
