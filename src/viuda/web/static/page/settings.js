// A player's own settings. They are cookies, since the server needs the language, the theme
// and the size of the text.

import { fetchText } from "./server/api.js";
import { find, mark } from "./dom.js";
import { language } from "./i18n.js";

const SWITCHES = /** @type {const} */ (["sound", "vibration", "fourColours"]);
const PREFIX = "viuda_";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const root = document.documentElement;
const linkedLanguage = new URLSearchParams(location.search).has("lang");
const dialog = find("#settings", HTMLDialogElement);

/** @param {string} name */
const named = (name) => document.cookie.match(`(?:^|; )${name}=([\\w-]*)`)?.[1];

/** Release 0.2.0 kept them without the prefix. @param {string} name */
const cookie = (name) => named(PREFIX + name) ?? named(name);

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/**
 * Safari drops a cookie that a script wrote after a week, and keeps one that the server set.
 * @param {string} name
 * @param {string} value
 */
function makeItLast(name, value) {
  sending = sending.then(() => fetchText("api/settings", { body: { name, value } })).catch(() => {});
}

/**
 * @param {string} name
 * @param {string} value
 */
function keep(name, value) {
  document.cookie = `${PREFIX}${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  makeItLast(name, value);
}

/** Always current: read it at the moment of use. */
export const settings = {
  sound: cookie("sound") !== "off",
  vibration: cookie("vibration") !== "off",
  fourColours: cookie("fourColours") === "on",
};

/** @param {string} name */
const control = (name) => find(`[name=${name}]`, HTMLInputElement, dialog);

function show() {
  mark(root, { "data-four-colours": settings.fourColours });
  for (const name of SWITCHES) control(name).checked = settings[name];
}

/** @param {string} code */
function changeLanguage(code) {
  keep("lang", code);
  const address = new URL(location.href);
  if (cookie("lang") === code) address.searchParams.delete("lang");
  else address.searchParams.set("lang", code);
  history.replaceState(history.state, "", address);
  sending.then(() => location.reload());
}

export const ownTextSize = () => Number(cookie("text") ?? 100);

/** @param {number} size A percentage. */
export const showTextSize = (size) => mark(root, { "data-text": size });

/**
 * Somebody who comes to a device of their own reads on as before, unless it has been set otherwise.
 * @param {string | null} code
 * @param {number | null} size
 */
export function adoptSettings(code, size) {
  if (size && !cookie("text")) {
    keep("text", String(size));
    find(`[name=text][value="${size}"]`, HTMLInputElement, dialog).checked = true;
  }
  if (navigator.cookieEnabled) showTextSize(ownTextSize());
  if (code && code !== language && !cookie("lang") && !linkedLanguage) changeLanguage(code);
}

dialog.addEventListener("change", ({ target }) => {
  const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
  if (name in settings) Object.assign(settings, { [name]: checked });
  else mark(root, { [`data-${name}`]: value });
  keep(name, name in settings ? (checked ? "on" : "off") : value);
  show();
});
for (const button of dialog.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => changeLanguage(button.getAttribute("lang") ?? language));
}
const vibration = control("vibration").closest("label");
// Firefox has the function and never vibrates, and nor does a computer.
const vibrates = "vibrate" in navigator && navigator.maxTouchPoints > 0 && !navigator.userAgent.includes("Firefox/");
if (vibration) mark(vibration, { hidden: !vibrates });

for (const name of ["lang", "text", "theme", ...SWITCHES]) {
  const old = !named(PREFIX + name) && named(name);
  if (old) makeItLast(name, old);
}

// A link with ?lang= sets the language of someone who has not chosen, and overrules nobody who has.
if (linkedLanguage && !cookie("lang") && window === top) keep("lang", language);
show();
