// What a table adds to room/session.js: its club's tokens, a lost place to return to, and a look.

import { find } from "../page/dom.js";
import { api, ApiError } from "../page/server/api.js";
import { forgetTable, rememberTable, tokenFor } from "../page/storage/identity.js";
import { membershipByTag } from "../page/storage/memberships.js";
import { createSession } from "../room/session.js";

/** @import {GameView, TableView} from "#views" */
/** @import {Look} from "./sharing/curtain.js" */

const room = find("#room");
export const table = room.dataset.table ?? "";
/** Of the table's club, if it has one. */
let tag = room.dataset.club ?? "";
const address = `api/tables/${encodeURIComponent(table)}`;

export const tv = document.body.classList.contains("on-tv");
/** Whom this page is for, if it is a look. No address can say so, and so no reload or Back. */
export const inLook = /** @type {Element & {look?: Look} | null} */ (window.frameElement)?.look;

/** @type {import("../room/session.js").Place} */
const place = {
  address,
  gone: "no_such_table",
  watchable: true,
  person: inLook?.person,
  // The table's own comes first: a member may have been a guest here before it came into the club.
  tokens: () => (tv ? [] : [tokenFor(table), membershipByTag(tag)?.token]),
  remember(token) {
    if (session.displaced) Object.assign(session, { returning: null, displaced: false });
    rememberTable(table, token, session.view?.game);
  },
  forget: () => tv || forgetTable(table),
  handles(refusal) {
    session.held = null;
    if (inLook) inLook.end();
    else if (refusal.reason === "displaced") {
      shared.refused.add(session.token);
      Object.assign(session, { returning: session.token, displaced: true, farewell: refusal });
      shared.become(null);
    } else return false;
    return true;
  },
  // A club's member waits at the door of a closed table, as anybody else does.
  turnedAway({ code }) {
    if (code !== "table_closed") return false;
    shared.refused.add(session.token);
    session.returning = session.token;
    shared.become(null);
    return true;
  },
  placeLost: askWhetherMember,
};

const own = {
  /** A token that has lost its place at this table, and needs no name to have it again. */
  returning: /** @type {string | null} */ (null),
  /** Whether that is because another device was let in while the host was away. */
  displaced: false,
  /** The last of the people who shared it. It shows nothing until they have it. */
  held: /** @type {TableView["me"]} */ (null),
};

const shared = createSession(place, own, /** @type {TableView | null} */ (null));
export const { session, changed, onChange, connect, learnOffer, reconnect, call, get, getText, post, act, giveUp } = shared;

/** @param {(view: TableView, game: GameView) => void} draw Called after every change, once there is a view. */
export function onView(draw) {
  onChange(() => {
    const { view, offer } = session;
    const game = offer?.games.find(({ name }) => name === view?.game);
    if (view && game) draw(view, game);
  });
}

/** @param {string} action */
export const can = (action) => session.view?.me?.can.includes(action) ?? false;

/** The people of this device, if it has several and this is the page that they have in common. */
export const sharers = () => (inLook ? [] : (session.view?.sharing ?? []));

/** This browser's place in the table's club, if it has one. */
export const clubOfTable = () => (tv || inLook ? null : membershipByTag(tag));

async function askWhetherMember() {
  const { club, token = null } = membershipByTag(tag) ?? {};
  session.returning = null;
  if (!club) return;
  try {
    if ((await api(`api/clubs/${club}`, { token })).me) session.returning = token;
  } catch (error) {
    // The table knows only that they are gone, and the club why.
    if (error instanceof ApiError && error.code === "bad_token" && !session.token) session.farewell = error;
  }
  changed();
}

/** @type {(turn: number, move: string) => Promise<any>} */
export const move = (turn, move) => shared.postBriefly("moves", { turn, move });

/**
 * @param {{name?: string, watch: boolean, wait: boolean, amount?: number, guest?: number} | {person: number}
 *   | {key: string, merge: boolean}} request
 */
export async function enter(request) {
  try {
    shared.keep((await api(`${address}/seats`, { body: request, token: session.token ?? session.returning })).token);
  } catch (error) {
    if (error instanceof ApiError && error.code === "bad_token" && !session.token) {
      if (tokenFor(table) === session.returning) forgetTable(table);
      Object.assign(session, { returning: null, displaced: false, farewell: null });
      changed();
    }
    throw error;
  }
}

export async function deleteTable() {
  await call("", undefined, "DELETE");
  shared.heed({ code: place.gone, message: "" });
}

// A table may be brought into a club, or outlive it, while its page is open.
onChange(() => {
  const now = session.view ? (session.view.club?.tag ?? "") : tag;
  if (now === tag) return;
  tag = now;
  shared.takeStoredToken();
});

session.token = inLook?.token ?? shared.storedToken();
// Nothing waits for the cookie's token, since a newcomer has none and is typing a name meanwhile.
if (!tv && !session.token) {
  call("device").then(
    (recalled) => recalled?.token && !session.token && !session.deleted && shared.keep(recalled.token),
    () => {},
  );
}
