// On the server's own computer: which network or tunnel the invitation names, and why no phone has come.

import { api } from "../../page/server/api.js";
import { all, element, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { farAway } from "./far-away.js";
import { labelled, optionsOf } from "../../page/controls/forms.js";

/**
 * @typedef {object} Home
 * @property {string} url
 * @property {{address: string, adapter: string}[]} networks
 * @property {boolean} enclosed In a container, where the computer's address has to be typed.
 * @property {boolean} reached
 * @property {string[]} causes
 */

const ASK_EVERY_MS = 3_000;
const WHILE_OPENING_MS = 500;
const WORRY_AFTER_MS = 45_000;
const A_MONTH = 30 * 24 * 3600;

/** @param {(url: string) => void} moved Told the address that guests should use. */
export function followNetwork(moved) {
  let shownSince = 0;
  let timer = 0;

  /** @param {Event} event */
  function choose({ target }) {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const address = encodeURIComponent(target.value.trim().replace(/^\w+:\/\/|\/.*/g, ""));
    document.cookie = `viuda_address=${address}; path=/; max-age=${A_MONTH}; samesite=strict`;
    ask();
  }

  /** @param {Home} home */
  function chooser({ url, networks, enclosed }) {
    const { hostname } = new URL(url);
    if (enclosed) {
      const typed = networks.some(({ address }) => address === hostname) ? "" : hostname;
      const field = element("input", { value: typed, placeholder: "192.168.1.20", onchange: choose });
      const words = _("Viuda cannot see the home network from here. Type this computer’s address on it.");
      return labelled(words, field);
    }
    const options = optionsOf(networks.map(({ address, adapter }) => [address, `${address} (${adapter})`]), hostname);
    const list = element("select", { "data-key": "network", onchange: choose }, ...options);
    return options.length > 1 && labelled(_("Network"), list);
  }

  /** @param {Home} home */
  function help({ causes, networks }) {
    return element(
      "details",
      { class: "notice", open: !networks.length },
      element("summary", {}, _("Can’t the phones get in?")),
      element("ul", {}, ...causes.map((cause) => element("li", {}, cause))),
    );
  }

  /** @param {Home} home */
  function worries({ networks, reached }) {
    shownSince ||= Date.now();
    return !networks.length || (!reached && Date.now() - shownSince > WORRY_AFTER_MS);
  }

  /** @param {{home: Home | null, tunnel: import("./far-away.js").Tunnel | null}} answer */
  function draw({ home, tunnel }) {
    const url = (home ?? tunnel)?.url;
    if (!url) return;
    for (const invitation of all(".invitation")) {
      if (!invitation.querySelector(".network")) {
        invitation.append(...["network stack", "network", "network"].map((kind) => element("div", { class: kind })));
      }
      const [far, choice, causes] = invitation.querySelectorAll(".network");
      refill(far, tunnel && !invitation.closest(".on-tv") ? farAway(tunnel, ask) : []);
      refill(choice, [home && chooser(home)]);
      refill(causes, [home && worries(home) && help(home)]);
    }
    moved(url);
  }

  async function ask() {
    const answer = await api("api/network").catch(() => null);
    clearTimeout(timer);
    if (answer) draw(answer);
    const state = answer?.tunnel?.state;
    if (state === "opening") timer = setTimeout(ask, WHILE_OPENING_MS);
    else if (!answer || answer.home || state === "open") timer = setTimeout(ask, ASK_EVERY_MS);
  }

  document.head.append(element("link", { rel: "stylesheet", href: new URL("../../room/joining/network.css", import.meta.url).href }));
  ask();
}
