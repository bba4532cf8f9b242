// A page's session at a table or a club: its token, the newest view, and every call to the server.

import { api, ApiError, fetchText } from "../page/server/api.js";
import { Live } from "../page/server/live.js";

/** @import {Offer} from "#views" */
/** @typedef {{code: string, message: string, reason?: string}} Refusal */

/**
 * What differs between a table and a club.
 * @typedef {object} Place
 * @property {string} address Of its API.
 * @property {string} gone The code of the refusal that says it is deleted.
 * @property {boolean} watchable Whether a device with no token is sent views.
 * @property {number} [person] Which of a shared device's people this page is for.
 * @property {() => (string | null | undefined)[]} tokens Those that this browser keeps, the best first.
 * @property {(token: string) => void} remember
 * @property {() => void} forget Drops the first of `tokens`.
 * @property {(refusal: Refusal) => boolean} [handles] True if it has dealt with a lost place itself.
 * @property {(refusal: Refusal) => boolean} [turnedAway] The same, for a refusal of the socket.
 * @property {() => void} [placeLost] Called when the last token has been refused.
 */

const ASK_AGAIN_MS = 2_000;
const PUSH_WITHIN_MS = 400;

/**
 * @template {{version: number, me: unknown}} View
 * @template {object} Own
 * @param {Place} place
 * @param {Own} own What else the page keeps in its session.
 * @param {View | null} view
 */
export function createSession(place, own, view) {
  const session = {
    token: /** @type {string | null} */ (null),
    view,
    offer: /** @type {Offer | null} */ (null),
    online: true,
    /** Why the server last turned the socket away, if it said. */
    refusal: "",
    /** Why this device lost its place, if it has. */
    farewell: /** @type {Refusal | null} */ (null),
    deleted: false,
    ...own,
  };
  /** @type {(() => void)[]} */
  const listeners = [];
  /** Tokens that are not tried again unasked. */
  const refused = new Set();
  /** Gets every view that comes, and passes on what the page may show. Null until `connect`. */
  let filter = /** @type {((view: View, accept: (view: View) => void) => void) | null} */ (null);
  let mayRewind = false;
  let pushedVersion = 0;
  const pushes = new EventTarget();
  /** @type {string | null} */
  let inCookie = null;

  function changed() {
    for (const listener of listeners) listener();
  }

  const storedToken = () => place.tokens().find((token) => token && !refused.has(token)) ?? null;

  /**
   * @param {View} sent
   * @param {boolean} pushed
   */
  function receive(sent, pushed) {
    filter?.(sent, (passed) => {
      const ahead = passed.version - (session.view?.version ?? -1);
      // A new socket's first word stands even if it is older: the server may be back from a backup.
      if (pushed ? ahead < 0 && !mayRewind : ahead <= 0) return;
      mayRewind = false;
      session.view = passed;
      changed();
    });
  }

  const live = new Live(`${place.address}/live`, {
    greeting() {
      mayRewind = true;
      return session.token;
    },
    view(sent) {
      const wasOnline = session.online;
      session.online = true;
      receive(sent, true);
      pushedVersion = sent.version;
      pushes.dispatchEvent(new Event("push"));
      if (!wasOnline && session.view !== sent) changed();
      if (sent.me && !place.person) leaveCookie();
    },
    lost(refusal) {
      if (refusal && (place.turnedAway?.(refusal) || heed(refusal))) return;
      Object.assign(session, { online: false, refusal: refusal?.message ?? "" });
      changed();
    },
  });

  function reconnect() {
    if (filter && !session.deleted && (session.token || place.watchable)) return live.open();
    live.close();
    session.online = true;
  }

  /** @param {string | null} token */
  function become(token) {
    Object.assign(session, { token, view: null });
    if (token) session.farewell = null;
    reconnect();
    changed();
  }

  /** @param {string} token */
  function keep(token) {
    refused.delete(token);
    place.remember(token);
    become(token);
  }

  function takeStoredToken() {
    const token = session.token || session.deleted ? null : storedToken();
    if (token) become(token);
  }

  /** @param {Refusal} refusal */
  function heed(refusal) {
    if (refusal.code !== place.gone && refusal.code !== "bad_token") return false;
    if (place.handles?.(refusal)) return true;
    session.deleted = refusal.code === place.gone;
    // Another tab of this browser may have been given a new token.
    if (session.deleted || place.tokens()[0] === session.token) place.forget();
    refused.add(session.token);
    session.farewell = refusal;
    become(session.deleted ? null : storedToken());
    if (!session.token && !session.deleted) place.placeLost?.();
    return true;
  }

  /** Safari empties a site's storage after a week, but keeps a cookie that the server has set. */
  function leaveCookie() {
    if (session.token === inCookie) return;
    inCookie = session.token;
    call("device", undefined, "POST").catch(() => {});
  }

  async function learnOffer() {
    while (!(session.offer = await api("api/games").catch(() => null)))
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    changed();
  }

  /**
   * @param {string} path Under the place's address.
   * @param {number} [person] Which of this device's people asks.
   */
  function under(path, person = place.person) {
    const whole = path ? `${place.address}/${path}` : place.address;
    return person ? `${whole}${path.includes("?") ? "&" : "?"}as=${person}` : whole;
  }

  /**
   * A request whose refusal says nothing of this device's own place.
   * @param {string} path
   * @param {object} [body]
   * @param {string} [method]
   */
  const call = (path, body, method) => api(under(path), { token: session.token, body, method });

  /**
   * @template Answer
   * @param {(token: string | null) => Promise<Answer>} send
   */
  async function asMyself(send) {
    const { token } = session;
    try {
      return await send(token);
    } catch (error) {
      if (error instanceof ApiError && token === session.token && !session.deleted) {
        if (error.code === "offline") reconnect();
        else heed(error);
      }
      throw error;
    }
  }

  /** @type {(path: string, body?: object, person?: number) => Promise<any>} */
  const post = (path, body, person) =>
    asMyself(async (token) => {
      const answer = await api(under(path, person), { token, body, method: "POST" });
      if ("version" in answer && token === session.token && !session.deleted) receive(answer, false);
      return answer;
    });

  /**
   * The same, but the new view is left to the socket, and is fetched only if that is slow to bring it.
   * @type {(path: string, body: object, person?: number) => Promise<void>}
   */
  const postBriefly = (path, body, person) =>
    asMyself(async (token) => {
      const { version } = await api(under(`${path}?brief=true`, person), { token, body });
      const late = new Promise((resolve) => setTimeout(resolve, session.online ? PUSH_WITHIN_MS : 0, true));
      while (pushedVersion < version) {
        const pushed = new Promise((resolve) => pushes.addEventListener("push", resolve, { once: true }));
        if ((await Promise.race([late, pushed])) !== true) continue;
        // The change was made, so a failure here is not its refusal.
        const view = await api(place.address, { token }).catch(reconnect);
        return void (view && token === session.token && !session.deleted && receive(view, false));
      }
    });

  return {
    session, refused, changed, learnOffer, storedToken, takeStoredToken, become, keep, heed, reconnect, call, post, postBriefly,

    /** @param {() => void} listener */
    onChange: (listener) => void listeners.push(listener),

    /** @param {string} path */
    get: (path) => asMyself((token) => api(under(path), { token })),

    /** @param {string} path */
    getText: (path) => asMyself((token) => fetchText(under(path), { token })),

    /** @type {(action: string, fields?: object, person?: number) => Promise<any>} */
    act: (action, fields, person) => (action === "continue" ? postBriefly : post)("actions", { action, ...fields }, person),

    /**
     * Give up this device's token. The socket would take that for a refusal, so it goes first.
     * @param {() => Promise<unknown>} how
     */
    async giveUp(how) {
      live.close();
      try {
        await how();
      } catch (error) {
        reconnect();
        throw error;
      }
      place.forget();
      become(null);
    },

    /** @param {NonNullable<typeof filter>} through */
    connect(through) {
      filter = through;
      // Someone who joins in one tab is the same person in the others.
      addEventListener("storage", takeStoredToken);
      reconnect();
      changed();
    },
  };
}
