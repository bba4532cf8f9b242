// This page's standing at its club: its token, the newest view, and every call to the server.

import { api, ApiError, fetchText } from "../page/server/api.js";
import { find } from "../page/dom.js";
import { Live } from "../page/server/live.js";
import { clubToken, forgetClub, recallClub, rememberClub } from "../page/storage/memberships.js";

/** @import {Offer} from "../page/types.js" */
/** @import {Club, Request} from "./types.js" */

const ASK_AGAIN_MS = 2_000;

export const club = find("#club", HTMLElement).dataset.club ?? "";
const address = `/api/clubs/${club}`;

export const session = {
  /** Undefined until the browser's memory has been searched. */
  token: /** @type {string | null | undefined} */ (undefined),
  view: /** @type {Club | null} */ (null),
  asking: /** @type {Request | null} */ (null),
  offer: /** @type {Offer | null} */ (null),
  online: true,
  /** Why the server last turned the socket away, if it said. */
  refusal: "",
  /** Why this device lost its place, if it has. */
  farewell: /** @type {{message: string, reason?: string} | null} */ (null),
  deleted: false,
};

/** @type {(() => void)[]} */
const listeners = [];

export function changed() {
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export const onChange = (listener) => void listeners.push(listener);

/** @param {(view: Club, offer: Offer) => void} draw Called after every change, for a member. */
export function onView(draw) {
  onChange(() => session.view && session.offer && draw(session.view, session.offer));
}

/** @param {Club} view */
function keepPlace(view) {
  const { token, view: old } = session;
  if (!token || old?.title === view.title) return;
  rememberClub(club, token, view);
  // Safari empties a site's storage after a week, but keeps a cookie that the server has set.
  if (!old) api(`${address}/device`, { token, method: "POST" }).catch(() => {});
}

/** @param {any} told A member's view, or the little that an applicant is told. */
function accept(told) {
  if (told.me) keepPlace(told);
  Object.assign(session, { view: told.me ? told : null, asking: told.asking });
  changed();
}

/** @param {string | null} token */
function become(token) {
  Object.assign(session, { token, view: null, asking: null, online: true });
  if (token) live.open();
  else live.close();
  changed();
}

/** @param {{code: string, message: string, reason?: string}} refusal */
function heed(refusal) {
  if (refusal.code !== "no_such_club" && refusal.code !== "bad_token") return false;
  session.deleted = refusal.code === "no_such_club";
  // Another tab of this browser may have been given the member's new token.
  if (session.deleted || clubToken(club) === session.token) forgetClub(club);
  session.farewell = clubToken(club) ? null : refusal;
  become(clubToken(club));
  return true;
}

let mayRewind = false;

const live = new Live(`${address}/live`, {
  greeting() {
    mayRewind = true;
    return session.token ?? null;
  },
  view(told) {
    session.online = true;
    // A new socket's first word stands even if it is older: the server may be back from a backup.
    if (mayRewind || !(told.version < (session.view?.version ?? 0))) accept(told);
    mayRewind = false;
  },
  lost(refusal) {
    if (refusal && heed(refusal)) return;
    Object.assign(session, { online: false, refusal: refusal?.message ?? "" });
    changed();
  },
});

/**
 * @param {string} path Under the club's address.
 * @param {object} [body]
 * @param {string} [method]
 */
export const call = (path, body, method) => api(address + path, { token: session.token, body, method });

/** @param {string} path */
export const getText = (path) => fetchText(address + path, { token: session.token });

/**
 * @param {string} action
 * @param {object} [fields]
 */
export async function act(action, fields) {
  const answer = await call("/actions", { action, ...fields });
  if (session.view && answer.version > session.view.version) accept(answer);
  return answer;
}

/** @param {{name?: string, member?: number, invitation?: string, key?: string}} request */
export async function enter(request) {
  const { token } = await api(`${address}/members`, { body: request });
  rememberClub(club, token);
  session.farewell = null;
  become(token);
}

/**
 * Give up this device's token. The socket would take that for a refusal, so it goes first.
 * @param {() => Promise<unknown>} how
 */
export async function giveUp(how) {
  live.close();
  try {
    await how();
  } catch (error) {
    live.open();
    throw error;
  }
  forgetClub(club);
  become(null);
}

async function learnOffer() {
  try {
    session.offer = await api("/api/games");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return void setTimeout(learnOffer, ASK_AGAIN_MS);
  }
  changed();
}

export async function connect() {
  learnOffer();
  // Someone who joins in one tab is the same person in the others.
  addEventListener("storage", () => session.token === null && clubToken(club) && become(clubToken(club)));
  become(await recallClub(club));
}
