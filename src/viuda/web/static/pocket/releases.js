// Each release has a cache of its own, whose index.html is put there last. The service worker
// answers from the oldest that has a file, so a new release takes over when the old cache is deleted.

import * as shelf from "./shelf.js";

/**
 * As tools/pocket writes it into index.html. Paths are under the site.
 * @typedef {object} Release
 * @property {string} name
 * @property {Record<string, [hash: string, size: number]>} files
 * @property {string[]} first Those that Python starts with.
 * @property {string} python
 * @property {string} standard_library
 * @property {object} lock_file
 * @property {string[]} first_packs
 * @property {Record<string, string>} later_packs By the name that imports them.
 * @property {Record<string, string | undefined>} pages Those made beforehand, by language and path.
 * @property {string[]} languages
 */

export const site = new URL("../../../..", import.meta.url).href;

const PREFIX = `viuda:${site}:`;
// A browser opens six connections to a host, and the pages that are read meanwhile need some.
const AT_A_TIME = 4;
// Without it, Chromium reads the whole sheet of faces or icons again whenever one is drawn, and keeps each copy.
const FOR_GOOD = "max-age=31536000, immutable";
// A game that has stood still for longer holds up no release.
const EVENING_SECONDS = 12 * 3600;

/** @type {(page: Document) => Release} */
const releaseOf = (page) => JSON.parse(page.getElementById("release")?.textContent ?? "");

export const release = releaseOf(document);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} cacheName */
const isWhole = async (cacheName) => !!(await caches.match(site, { cacheName }));

export const isStored = () => isWhole(PREFIX + release.name);

/**
 * @param {Response | undefined} response
 * @param {string} hash
 * @param {(bytes: number) => void} [came]
 * @returns {Promise<Response | null>} Null unless it is the file that the release names.
 */
async function checked(response, hash, came) {
  if (!response?.ok || !response.body) return null;
  const parts = [];
  for (const reader = response.body.getReader(); ; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    came?.(value.length);
  }
  const file = new Blob(parts);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  const found = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const headers = { "Content-Type": response.headers.get("content-type") ?? "", "Cache-Control": FOR_GOOD };
  return found.startsWith(hash) ? new Response(file, { headers }) : null;
}

/**
 * @param {Release} wanted
 * @param {string[]} paths
 * @param {(share: number) => void} [progress]
 */
export async function store(wanted, paths, progress) {
  const cache = await caches.open(PREFIX + wanted.name);
  const have = new Set((await cache.keys()).map(({ url }) => url));
  const left = paths.filter((path) => !have.has(site + path));
  const total = left.reduce((sum, path) => sum + wanted.files[path][1], 0);
  let done = 0;
  /** @param {number} bytes */
  const came = (bytes) => progress?.((done += bytes) / total);
  async function work() {
    for (let path; (path = left.shift()); ) {
      const [hash] = wanted.files[path];
      const file =
        (await checked(await caches.match(site + path), hash)) ??
        (await checked(await fetch(site + path, { cache: "no-store", priority: "low" }), hash, came));
      if (!file) throw new Error(`${path} is not the file of release ${wanted.name}`);
      await cache.put(site + path, file);
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
}

/** Stores the whole of whichever release is published now. */
export async function storeNewest() {
  const response = await fetch(site, { cache: "no-store" });
  const page = await response.text();
  const newest = releaseOf(new DOMParser().parseFromString(page, "text/html"));
  if (await isWhole(PREFIX + newest.name)) return;
  await store(newest, Object.keys(newest.files));
  const cache = await caches.open(PREFIX + newest.name);
  await cache.put(site, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** True if a newer release has taken over, so that the page must be loaded again. */
export async function giveWay() {
  const names = await ownCaches();
  const wholes = await Promise.all(names.map(isWhole));
  const newest = names[wholes.lastIndexOf(true)];
  const older = names.slice(0, Math.max(names.indexOf(newest), 0));
  if (!older.length) return false;
  const lately = Date.now() / 1000 - EVENING_SECONDS;
  if ((await shelf.read(shelf.under("playing/"))).some(([, dealt]) => Number(dealt) > lately)) return false;
  await Promise.all(older.map((name) => caches.delete(name)));
  return newest !== PREFIX + release.name;
}
