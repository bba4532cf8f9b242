// The shell's end of the worker: requests and feeds go to Python, and wait while it starts.

import { keepSetting, setting } from "./browser-rows.js";
import { release, site } from "./releases.js";

/** @typedef {{status: number, headers: Record<string, string>, content: BodyInit | null}} Answer */

export const inside = `${site}in/`;

const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";
const ROOT = new URL(inside).pathname;

/** @type {(worker: Worker) => void} */
export let handOver;
/** @type {Promise<Worker>} */
const running = new Promise((resolve) => (handOver = resolve));

/** @param {string | null} [linked] */
export function language(linked) {
  const wishes = [linked, setting("lang"), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return wishes.find((code) => code && release.languages.includes(code)) ?? "en";
}

/**
 * @param {string} method
 * @param {URL} url
 * @param {Iterable<[string, string]>} headers
 * @param {ArrayBuffer} [body] A feed has none.
 */
function send(method, url, headers, body) {
  const all = { ...Object.fromEntries(headers), cookie: document.cookie, "accept-language": navigator.languages.join() };
  const asked = JSON.stringify([method, url.pathname.slice(ROOT.length - 1) + url.search, all]);
  const { port1, port2 } = new MessageChannel();
  running.then((worker) => worker.postMessage({ asked, body }, [port2]));
  return port1;
}

/** A page that needs no Python, in the reader's theme and size. @param {string} file */
async function madeBeforehand(file) {
  const text = (await (await fetch(site + file)).text()).replaceAll("/@root/", ROOT);
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const name of ["theme", "text"]) {
    const choices = [...page.querySelectorAll(`#settings [name=${name}]`)];
    const chosen = choices.find((choice) => choice.getAttribute("value") === setting(name));
    if (!chosen) continue;
    page.documentElement.dataset[name] = setting(name);
    for (const choice of choices) choice.toggleAttribute("checked", choice === chosen);
  }
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return { status: 200, headers, content: `<!doctype html>${page.documentElement.outerHTML}` };
}

/**
 * @param {{url: string, method: string, headers: Iterable<[string, string]>, body: ArrayBuffer}} request
 * @returns {Promise<Answer>}
 */
export async function answer({ url, method, headers, body }) {
  const address = new URL(url);
  const path = address.pathname.slice(ROOT.length - 1);
  if (path === "/api/settings") {
    await keepSetting(JSON.parse(new TextDecoder().decode(body)));
    return { status: 204, headers: {}, content: null };
  }
  const plain = [...address.searchParams.keys()].every((name) => name === "lang");
  const file = plain && release.pages[language(address.searchParams.get("lang")) + path];
  /** @type {Answer} */
  const answered = file
    ? await madeBeforehand(file)
    : await new Promise((resolve) => {
        const port = send(method, address, headers, body);
        port.onmessage = ({ data }) => (port.close(), resolve(data));
      });
  if (answered.headers.Location) answered.headers.Location = inside + answered.headers.Location.slice(1);
  answered.headers["Content-Security-Policy"] = POLICY;
  return answered.status === 204 ? { ...answered, content: null } : answered;
}

/** As `fetch`, but it outwaits any signal: Python may be starting, and will carry the request out.
 * @param {string} address
 * @param {RequestInit} [sent]
 */
export async function fetchFromPython(address, sent) {
  const request = new Request(address, { ...sent, signal: null });
  const { url, method, headers } = request;
  const { content, ...head } = await answer({ url, method, headers, body: await request.arrayBuffer() });
  return new Response(content, head);
}

/**
 * As a WebSocket.
 * @param {string} address
 * @param {Window} page It is closed when this goes.
 */
export function openFeed(address, page) {
  const port = send("WS", new URL(address, site), []);
  /** @type {any} */
  const socket = {
    send: (/** @type {string} */ text) => port.postMessage(text),
    close() {
      page.removeEventListener("pagehide", socket.close);
      port.postMessage("");
      // An open handler would keep the whole page in memory.
      port.onmessage = socket.onopen = socket.onmessage = socket.onclose = null;
      port.close();
    },
  };
  page.addEventListener("pagehide", socket.close);
  port.onmessage = ({ data }) => (data ? socket.onmessage?.({ data }) : socket.onclose?.());
  setTimeout(() => socket.onopen?.());
  return socket;
}
