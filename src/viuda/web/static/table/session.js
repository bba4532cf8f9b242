// This page's standing at its table: its token, the newest view, and every call to the server.

import { api, ApiError, fetchText } from "../page/server/api.js";
import { find } from "../page/dom.js";
import { forgetTable, rememberTable, tokenFor } from "../page/storage/identity.js";
import { Live } from "../page/server/live.js";
import { membershipByTag } from "../page/storage/memberships.js";
import { inLook } from "./sharing/look-frame.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Game} Game */

const room = find("#room", HTMLElement);
const table = room.dataset.table ?? "";
/** Of the table's club, if it has one. */
let tag = room.dataset.club ?? "";
const address = `/api/tables/${encodeURIComponent(table)}`;

export const tv = document.body.classList.contains("on-tv");

/** A member's or a displaced device's token that this table has turned down, and that is not tried again unasked. */
let turnedDown = "";

/** The table's own comes first: a member may have been a guest here before it came into the club. */
function ownToken() {
  return [tokenFor(table), membershipByTag(tag)?.token].find((each) => each && each !== turnedDown) ?? null;
}

export const session = {
  token: tv ? null : (inLook?.token ?? ownToken()),
  /** A token that has lost its place at this table, and needs no name to have it again. */
  returning: /** @type {string | null} */ (null),
  /** Whether that is because another device was let in while the host was away. */
  displaced: false,
  view: /** @type {View | null} */ (null),
  offer: /** @type {import("./types.js").Offer | null} */ (null),
  online: true,
  /** Why the server last turned the socket away, if it said. */
  refusal: "",
  /** Why this device lost its place, if it has. */
  farewell: "",
  deleted: false,
  /** It was shared until now, and shows nothing until the last of its people has it. */
  held: false,
};

/** @type {(() => void)[]} */
const listeners = [];
let mayRewind = false;
/** Someone may join before the scripts that draw a view have come. */
let started = false;

export function changed() {
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {(view: View, game: Game) => void} draw Called after every change, once there is a view. */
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

/** @type {(view: View, accept: (view: View) => void) => void} */
let filter = (view, pass) => pass(view);

/** @param {typeof filter} decide Gets every view that comes, and passes on what the page may show. */
export const filterViews = (decide) => void (filter = decide);

/**
 * @param {View} view
 * @param {boolean} pushed
 */
const receive = (view, pushed) => filter(view, (passed) => accept(passed, pushed));

/**
 * @param {View} view
 * @param {boolean} pushed
 */
function accept(view, pushed) {
  const ahead = view.version - (session.view?.version ?? -1);
  // A new socket's first word stands even if it is older: the server may be back from a backup.
  if (pushed ? ahead < 0 && !mayRewind : ahead <= 0) return;
  mayRewind = false;
  session.view = view;
  followClub(view.club?.tag ?? "");
  changed();
}

/** A table may be brought into a club, or outlive it, while its page is open. @param {string} now */
function followClub(now) {
  if (now === tag) return;
  tag = now;
  const token = tv || session.token ? null : ownToken();
  if (!token) return;
  session.farewell = "";
  become(token);
}

/** @param {string | null} token */
function become(token) {
  Object.assign(session, { token, view: null, held: false });
  if (started) live.open();
  changed();
}

/** This browser's place in the table's club, if it has one. */
export const clubOfTable = () => (tv || inLook ? null : membershipByTag(tag));

async function askWhetherMember() {
  const { club, token = null } = membershipByTag(tag) ?? {};
  session.returning = null;
  if (!club) return;
  try {
    if ((await api(`/api/clubs/${club}`, { token })).me) session.returning = token;
  } catch (error) {
    // The table knows only that they are gone, and the club why.
    if (error instanceof ApiError && error.code === "bad_token" && !session.token) session.farewell = error.message;
  }
  changed();
}

/** @param {{code: string, message: string, reason?: string}} refusal */
function heed({ code, message, reason }) {
  if (inLook && (code === "no_such_table" || code === "bad_token")) {
    inLook.end();
    return true;
  }
  if (code === "no_such_table") {
    live.close();
    if (!tv) forgetTable(table);
    Object.assign(session, { deleted: true, view: null, online: true });
    changed();
  } else if (reason === "displaced") {
    turnedDown = session.token ?? "";
    Object.assign(session, { returning: session.token, displaced: true, farewell: message });
    become(null);
  } else if (code === "bad_token") {
    // Another tab of this browser may have been given the seat's new token.
    if (tokenFor(table) === session.token) forgetTable(table);
    if (session.token === membershipByTag(tag)?.token) turnedDown = session.token;
    const token = ownToken();
    session.farewell = token ? "" : message;
    if (!token) askWhetherMember();
    become(token);
  }
  return code === "no_such_table" || code === "bad_token";
}

const live = new Live(`${address}/live`, {
  greeting() {
    mayRewind = true;
    return session.token;
  },
  view(view) {
    const wasOnline = session.online;
    session.online = true;
    receive(view, true);
    if (!wasOnline && session.view !== view) changed();
    learnOffer();
    if (view.me && !inLook) leaveCookie();
  },
  lost(refusal) {
    if (refusal && heed(refusal)) return;
    Object.assign(session, { online: false, refusal: refusal?.message ?? "" });
    changed();
  },
});

/** @type {string | null} */
let inCookie = null;

/** Safari empties a site's storage after a week, but keeps a cookie that the server has set. */
function leaveCookie() {
  const { token } = session;
  if (token === inCookie) return;
  inCookie = token;
  api(under("device"), { token, method: "POST" }).catch(() => {});
}

/** Nothing waits for this, since a newcomer has no cookie and is typing a name meanwhile. */
async function recallToken() {
  const recalled = await api(under("device")).catch(() => null);
  if (recalled?.token && !session.token && !session.deleted) keep(recalled.token);
}

/** @param {string} token */
function keep(token) {
  if (token === turnedDown) turnedDown = "";
  if (session.displaced) Object.assign(session, { returning: null, displaced: false });
  rememberTable(table, token, session.view?.game);
  session.farewell = "";
  become(token);
}

let askingForOffer = false;

async function learnOffer() {
  if (session.offer || askingForOffer) return;
  askingForOffer = true;
  try {
    session.offer = await api("/api/games");
  } catch {
    return void setTimeout(learnOffer, 2_000);
  } finally {
    askingForOffer = false;
  }
  changed();
}

/**
 * @template Answer
 * @param {(token: string | null) => Promise<Answer>} call
 */
async function asMyself(call) {
  const { token } = session;
  try {
    return await call(token);
  } catch (error) {
    if (error instanceof ApiError && token === session.token && !session.deleted) {
      if (error.code === "offline") live.open();
      else heed(error);
    }
    throw error;
  }
}

/**
 * @param {string} path Under the table's address.
 * @param {number} [person] Which of this device's people asks.
 */
function under(path, person = inLook?.person) {
  const whole = path ? `${address}/${path.replace(/^\//, "")}` : address;
  return person ? `${whole}${path.includes("?") ? "&" : "?"}as=${person}` : whole;
}

/** @param {string} path */
export const get = (path) => asMyself((token) => api(under(path), { token }));

/** @param {string} path */
export const getText = (path) => asMyself((token) => fetchText(under(path), { token }));

/**
 * @param {string} path
 * @param {object} [body]
 * @param {number} [person]
 */
export function post(path, body, person) {
  return asMyself(async (token) => {
    const answer = await api(under(path, person), { token, body, method: "POST" });
    if ("version" in answer && token === session.token && !session.deleted) receive(answer, false);
    return answer;
  });
}

/**
 * @param {number} turn
 * @param {string} move
 */
export const move = (turn, move) => post("moves", { turn, move });

/**
 * @param {string} action
 * @param {object} [fields]
 * @param {number} [person]
 */
export const act = (action, fields, person) => post("actions", { action, ...fields }, person);

/**
 * @param {{name?: string, watch: boolean, wait: boolean, amount?: number, guest?: number} | {person: number}
 *   | {key: string, merge: boolean}} request
 */
export async function enter(request) {
  try {
    keep((await api(under("seats"), { body: request, token: session.token ?? session.returning })).token);
  } catch (error) {
    if (error instanceof ApiError && error.code === "bad_token" && !session.token) {
      if (tokenFor(table) === session.returning) forgetTable(table);
      Object.assign(session, { returning: null, displaced: false, farewell: "" });
      changed();
    }
    throw error;
  }
}

/** Stop asking to be let in. The socket would take that for the host's refusal, so it goes first. */
export async function withdraw() {
  live.close();
  try {
    await api(under("request"), { token: session.token, method: "DELETE" });
  } catch (error) {
    live.open();
    throw error;
  }
  forgetTable(table);
  become(null);
}

export async function deleteTable() {
  await asMyself((token) => api(address, { token, method: "DELETE" }));
  heed({ code: "no_such_table", message: "" });
}

export const connectAgain = () => live.open();

export function connect() {
  started = true;
  // Someone who joins in one tab is the same person in the others.
  addEventListener("storage", () => {
    const token = tv || session.token || session.deleted ? null : ownToken();
    if (token) become(token);
  });
  live.open();
  learnOffer();
  changed();
}

if (!tv && !session.token) recallToken();
