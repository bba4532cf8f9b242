// The live socket that brings the views. It reconnects whenever it may be dead.

import { api } from "./api.js";
import { locale } from "../i18n.js";
import { openSocket } from "./transport.js";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 3_000;

/**
 * @typedef {object} Handlers
 * @property {() => string | null} greeting Called as a socket opens. It gives the token to send.
 * @property {(view: any) => void} view
 * @property {(refusal: {code: string, message: string} | null) => void} lost
 */

export class Live {
  /** @type {ReturnType<typeof openSocket> | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #pings = 0;
  #wanted = false;
  /** The last view as text, so that nothing a page does to its copy can spoil the next. */
  #view = "";
  /** @type {{code: string, message: string} | null} */
  #cause = null;

  /**
   * @param {string} path
   * @param {Handlers} handlers
   */
  constructor(path, handlers) {
    this.address = `${path}?lang=${locale}`;
    this.handlers = handlers;
    // After a sleep the old socket often looks open. Asking it would take longer than a new one.
    const revive = () => this.#wanted && !document.hidden && this.open();
    document.addEventListener("visibilitychange", revive);
    addEventListener("online", revive);
    addEventListener("offline", revive);
    addEventListener("pageshow", ({ persisted }) => persisted && revive());
  }

  open() {
    this.close();
    this.#wanted = true;
    const socket = (this.#socket = openSocket(this.address));
    socket.onopen = () => socket.send(JSON.stringify({ token: this.handlers.greeting(), differences: true }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose(null);
    // A slow line gets longer with each try.
    this.#after(ANSWER_WITHIN_MS * Math.min(1 + this.#failures, 3), () => this.#lose(null));
  }

  close() {
    this.#wanted = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {any} message */
  #hear(message) {
    if (message.error) return this.#lose(message.error);
    this.#failures = 0;
    this.#cause = null;
    this.#after(PING_EVERY_MS, () => {
      this.#socket?.send(JSON.stringify({ ping: ++this.#pings }));
      this.#after(ANSWER_WITHIN_MS, () => this.#lose(null));
    });
    if ("pong" in message) return;
    const view = message.changes ? changed(JSON.parse(this.#view), message.changes) : message;
    this.#view = JSON.stringify(view);
    this.handlers.view(view);
  }

  /** @param {{code: string, message: string} | null} refusal */
  #lose(refusal) {
    this.close();
    this.#wanted = true;
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    // Spread out, so that a restarted server does not meet every phone in the same instant.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.open());
    if (!refusal && this.#failures === 2) this.#askWhy();
    this.handlers.lost(refusal ?? this.#cause);
  }

  // A browser does not say that a socket was turned away, as one is behind a proxy set up wrongly.
  #askWhy() {
    api(`api/origin?origin=${encodeURIComponent(location.origin)}`).catch((error) => {
      if (error.code === "wrong_origin") this.#cause = error;
    });
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}

/**
 * Applies a difference that the socket has sent. docs/api.md has their format.
 * @param {any} old It is left as it is.
 * @param {any} change
 * @returns {any}
 */
export function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  if (Array.isArray(old)) {
    const kept = old.slice(...change.keep).map((item, place) => (change[place] ? changed(item, change[place]) : item));
    return [...kept, ...change.add];
  }
  const fields = Object.keys(change).map((name) => [name, changed(old[name], change[name])]);
  return Object.fromEntries([...Object.entries(old), ...fields].filter(([name]) => change[name]?.length !== 0));
}
