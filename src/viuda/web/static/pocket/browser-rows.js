// A copy on the shelf of what the pages keep in localStorage and in cookies. A browser writes those
// late and forgets them early, and without its token a table could not be opened again.

import { site } from "./releases.js";
import * as shelf from "./shelf.js";

const ROW = "browser/";
const COOKIE = "cookie:";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} name */
export const setting = (name) => document.cookie.match(`(?:^|; )viuda_${name}=([\\w-]*)`)?.[1];

/**
 * @param {string} name
 * @param {string | null} text
 */
const keep = (name, text) => shelf.write({}, [[ROW + name, ROW + name]], text === null ? {} : { [ROW + name]: text });

/** @param {{name: string, value: string}} chosen */
export const keepSetting = ({ name, value }) => keep(COOKIE + name, value);

export async function restore() {
  for (const [key, text] of await shelf.read(shelf.under(ROW))) {
    const name = key.slice(ROW.length);
    const cookie = `${name}=${text}`.match(/^cookie:(\w+=[\w-]+)$/)?.[1];
    if (cookie) document.cookie = `viuda_${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    else if (name.startsWith("viuda")) localStorage.setItem(name, text);
  }
}

/** @param {() => void} failed */
export function keepCopying(failed) {
  addEventListener("storage", ({ key, newValue, storageArea, url }) => {
    // Another pocket on this origin forgets the tables that it does not have.
    if (storageArea === localStorage && url.startsWith(`${site}in/`) && key?.startsWith("viuda")) keep(key, newValue).catch(failed);
  });
}
