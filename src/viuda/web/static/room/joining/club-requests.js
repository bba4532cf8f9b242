// A club's requests to be let in and its calls to a tournament, on its own page or wherever else they are.

import { attempting } from "../../page/controls/toasts.js";
import { element } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { api } from "../../page/server/api.js";
import { Live } from "../../page/server/live.js";
import { clubAddress } from "../../page/storage/memberships.js";
import { read, write } from "../../page/storage/storage.js";
import { seatName } from "../../tournament/words.js";
import { allAtOnce, answersTo, wishOf } from "./let-in.js";

/** @import {ClubView, OwnPart, TournamentAtClub} from "#views" */

// The call that was last put off. An organiser may go to and fro between the clock and a cash desk.
const DISMISSED = "viuda:call-dismissed";

/**
 * An organiser's questions: is the one who asks to come back really that person?
 * @param {ClubView} view
 * @param {string | null} token
 */
export function requestsAt({ club, me, requests, table_requests }, token) {
  /**
   * @param {string} place The address at which it is answered.
   * @param {number} request
   * @param {string} wish
   * @param {string} note
   */
  function question(place, request, wish, note) {
    const onlyIf = _("Only if their screen shows “Request {number}”.", { number: request });
    const words = element("p", { id: `request-${place}-${request}` }, element("strong", {}, wish), ` ${onlyIf} ${note}`);
    const answers = answersTo(words, (action) => api(`api/${place}/actions`, { token, body: { action, request } }));
    return element("div", { class: "request panel stack" }, words, answers);
  }

  /**
   * @param {string} place
   * @param {Parameters<typeof allAtOnce>[1]} asking
   */
  const everybody = (place, asking) =>
    allAtOnce(place, asking, (numbers) => api(`api/${place}/actions`, { token, body: { action: "let_in", requests: numbers } }));

  const tables = new Set(table_requests.map(({ table }) => table));
  const [own, others] = [_("That is you. If you let it in, this device loses its place."), _("Their old device then stops working.")];
  return [
    everybody(`clubs/${club}`, requests),
    ...[...tables].map((id) => everybody(`tables/${id}`, table_requests.filter(({ table }) => table === id))),
    ...requests.map(({ request, member, name }) => {
      const wish = _("{name} asks to come back on a new device.", { name });
      return question(`clubs/${club}`, request, wish, member === me.member ? own : others);
    }),
    ...table_requests.map((asked) =>
      question(`tables/${asked.table}`, asked.request, wishOf(asked), _("That is at a table whose host is away.")),
    ),
  ];
}

/**
 * For a page other than the club's.
 * @param {() => void} changed
 */
export function createClubCalls(changed) {
  /** @type {Live | null} */
  let live = null;
  /** @type {ClubView | null} */
  let view = null;
  /** @type {string | null} */
  let token = null;

  /** @param {ClubView | null} latest */
  function hear(latest) {
    const calls = () => JSON.stringify(view && [view.requests, view.table_requests, view.tournaments]);
    const before = calls();
    view = latest?.me ? latest : null;
    if (calls() !== before) changed();
  }

  /**
   * @param {string} club
   * @param {string} tournament
   * @param {OwnPart} own
   */
  function toTheSeat(club, tournament, own) {
    const key = JSON.stringify([tournament, own.table, own.seat]);
    if (read(DISMISSED) === key) return false;
    const page = `c/${club}/tournaments/${tournament}`;
    function dismiss() {
      write(DISMISSED, key);
      changed();
    }
    const rebuy = () => api(`api/clubs/${club}/tournaments/${tournament}/actions`, { token, body: { action: "rebuy" } });
    const href = clubAddress(club, own.seat ? page : `t/${own.table}`);
    const words = own.table
      ? _("You have a seat in the tournament: {seat}", { seat: seatName(own.number, own.seat) })
      : _("You are out, but you can still rebuy.");
    const answers = [
      element("button", { class: "button", onclick: dismiss }, _("Not now")),
      own.table
        ? element("a", { class: "button primary", href }, _("Go to the table"))
        : element("button", { class: "button primary", onclick: attempting(rebuy) }, _("Pay a stake")),
    ];
    return element("div", { class: "request panel" }, element("strong", {}, words), element("div", { class: "answers" }, ...answers));
  }

  return {
    /**
     * @param {string | undefined} club
     * @param {string | null} given
     */
    follow(club, given) {
      if (given === token) return;
      live?.close();
      [token, view] = [given, null];
      if (!club || !token) return;
      live = new Live(`api/clubs/${club}/live`, {
        greeting: () => token,
        view: hear,
        lost(refusal) {
          if (refusal?.code !== "bad_token" && refusal?.code !== "no_such_club") return;
          live?.close();
          hear(null);
        },
      });
      live.open();
    },

    /** @param {string} [here] A table that asks for itself. */
    requests: (here) =>
      view ? requestsAt({ ...view, table_requests: view.table_requests.filter(({ table }) => table !== here) }, token) : [],

    /** @param {(tournament: TournamentAtClub) => boolean} known Whether the page says so itself. */
    seats(known) {
      const { club = "", tournaments = [] } = view ?? {};
      return tournaments.map((each) => !!each.own && !known(each) && toTheSeat(club, each.tournament, each.own));
    },
  };
}
