// The shell: the one page that is never left, so that Python is started only once.

import { keepCopying, restore } from "./browser-rows.js";
import { frame, showPages } from "./frame.js";
import { answer, fetchFromPython, handOver, language, openFeed } from "./python.js";
import { giveWay, isStored, release, site, store, storeNewest } from "./releases.js";

const RETRY_MS = 3_000;
// A page that needs Python cannot load before it, so the download waits no longer than this.
const HEAD_START_MS = 1_500;

const root = document.documentElement;
/** @type {Worker | undefined} */
let worker;
let stopped = false;

/** @param {string} name One of the notices in templates/pocket/notices.html, or none. */
function tell(name) {
  root.dataset.state = name;
  for (const notice of document.querySelectorAll("[data-notice]")) {
    notice.toggleAttribute("hidden", notice.getAttribute("data-notice") !== name);
  }
}

/** @param {string} name */
const note = (name) => stopped || tell(name);

/** @param {string} why */
function stop(why) {
  note(why);
  stopped = true;
  worker?.terminate();
  frame.remove();
}

/** @param {number} share */
function showProgress(share) {
  for (const bar of document.querySelectorAll("progress")) bar.value = share;
}

/** The tab that was opened last has the pocket. */
const takeTheLock = () =>
  new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(null));
    navigator.locks.request(`viuda:${site}`, { steal: true }, hold).catch(() => stop("elsewhere"));
  });

async function comeUnderTheServiceWorker() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) return;
  await serviceWorker.register(`${site}service-worker.js`);
  const claimed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  (await serviceWorker.ready).active?.postMessage("claim");
  await claimed;
}

/** They are what is read during the download, and would otherwise queue behind it. */
function storeTheRules() {
  const pages = Object.entries(release.pages).flatMap(([key, file = ""]) => (key.startsWith(`${language()}/rules/`) ? file : []));
  return store(release, [new URL("../rules/rules.css", import.meta.url).href.slice(site.length), ...pages]).catch(() => {});
}

async function download() {
  for (;;) {
    note("downloading");
    try {
      return await store(release, release.first, showProgress);
    } catch (error) {
      note(Object(error).name === "QuotaExceededError" ? "full" : "offline");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Resolves when Python is ready. */
function startPython() {
  note("starting");
  const started = (worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  started.postMessage({ release, site });
  started.onerror = () => stop("failed");
  return new Promise((resolve) => {
    started.onmessage = ({ data }) => {
      if (data.failed) stop("failed");
      else if (data.storing === false) note("full");
      else if (data.ready || root.dataset.state === "full") note("ready");
      if (data.ready) resolve(null);
    };
  });
}

function markStored() {
  worker?.postMessage({ stored: [...new Set(Object.values(release.later_packs))].map((pack) => site + pack) });
  root.dataset.stored = "";
  frame.contentDocument?.defaultView?.dispatchEvent(new Event("pocketchange"));
}

/** Keeps trying until this release can do without the network. A newer one can wait for another day. */
async function storeTheRest() {
  await storeNewest().catch(() => {});
  if (stopped || "stored" in root.dataset) return;
  if (await isStored()) markStored();
  else setTimeout(storeTheRest, 10 * RETRY_MS);
}

async function open() {
  root.lang = language(new URLSearchParams(location.search).get("lang"));
  // These came in the releases that Pyodide needs, or in the one before.
  const newEnough = "DecompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!newEnough) return stop("too-old");
  if (!isSecureContext) return stop("insecure");
  let stored;
  try {
    await takeTheLock();
    if (await giveWay()) return location.reload();
    [stored] = await Promise.all([isStored(), restore(), comeUnderTheServiceWorker()]);
  } catch (error) {
    console.error(error);
    return stop("refused");
  }
  if (stopped) return;
  if (location.search.includes("lang=") && !location.hash) history.replaceState(null, "", `#/${location.search}`);
  keepCopying(() => note("full"));
  navigator.serviceWorker.onmessage = async ({ data, ports }) => stopped || ports[0].postMessage(await answer(data));
  const shown = showPages();
  if (!stored) {
    note("downloading");
    await Promise.race([Promise.all([shown, storeTheRules()]), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
    await download();
  }
  if (stopped) return;
  const ready = startPython();
  if (stored) markStored();
  if (worker) handOver(worker);
  await ready;
  await storeTheRest();
}

/** What the pages reach as `top.pocket`. */
export const pocket = {
  fetch: fetchFromPython,
  openSocket: openFeed,
  restore,
  isStored: () => "stored" in root.dataset,
  /** The browser's offer to install, if it has made one. @type {(Event & {prompt?: () => unknown}) | null} */
  offer: null,
};
Object.assign(window, { pocket });

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  pocket.offer = offer;
  frame.contentDocument?.defaultView?.dispatchEvent(new Event("pocketchange"));
});
for (const button of document.querySelectorAll("button")) button.onclick = () => location.reload();
open();
