// On the server's own computer: the button that opens and closes a tunnel to people far away.

import { ask } from "../../page/controls/confirm.js";
import { attempting } from "../../page/controls/toasts.js";
import { element, icon } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { api, ApiError } from "../../page/server/api.js";

/**
 * @typedef {object} Tunnel
 * @property {"closed" | "opening" | "open"} state
 * @property {string} url The address that guests should use now.
 * @property {string | null} problem
 * @property {string | null} host_key The one that the tunnel has brought with it.
 * @property {{command: string | null, downloads: string}} installing
 */

let missing = false;

/** @param {string} text */
const toType = (text) => element("code", { translate: "no" }, text);

async function open() {
  missing = false;
  try {
    await api("api/tunnel", { method: "PUT" });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "no_cloudflared")) throw error;
    missing = true;
  }
}

/** @param {Tunnel} tunnel */
async function close({ state }) {
  const cost = _("Whoever came by its address is cut off. They keep their place, and a new tunnel has a new address.");
  if (state === "open" && !(await ask(_("Close the tunnel?"), cost, _("Close the tunnel")))) return;
  await api("api/tunnel", { method: "DELETE" });
}

/** @param {Tunnel} tunnel */
function howToGetIt({ installing: { command, downloads } }) {
  return element(
    "div",
    { class: "notice stack", role: "alert" },
    element("p", {}, _("This needs Cloudflare’s free program cloudflared on this computer.")),
    command && element("p", {}, _("Open a terminal, and type:"), " ", toType(command)),
    element("a", { class: "button", href: downloads, target: "_blank" }, icon("download"), _("Download cloudflared")),
    element("p", {}, _("Install it, and try the button again. If it is still not found, start Viuda again.")),
  );
}

/** @param {Tunnel} tunnel */
function news({ state, host_key: key }) {
  if (state === "opening") return [element("p", {}, _("Asking Cloudflare for an address…"))];
  return [
    element("p", {}, _("This invitation now works from anywhere, through Cloudflare. Send them the link.")),
    !!key && element("p", {}, _("To open a table of their own, others need this key:"), " ", toType(key)),
  ];
}

/**
 * @param {Tunnel} tunnel
 * @param {() => Promise<void>} askAgain
 */
export function farAway(tunnel, askAgain) {
  const closed = tunnel.state === "closed";
  const onclick = attempting(() => (closed ? open() : close(tunnel)).finally(askAgain));
  return [
    element(
      "button",
      { class: "button wide", "data-key": "tunnel", onclick },
      icon(closed ? "people" : "close"),
      closed ? _("Invite somebody far away") : _("Close the tunnel"),
    ),
    !closed && element("div", { class: "notice stack", role: "status" }, ...news(tunnel)),
    !!tunnel.problem && element("p", { class: "notice problem", role: "alert" }, tunnel.problem),
    closed && missing && howToGetIt(tunnel),
  ];
}
