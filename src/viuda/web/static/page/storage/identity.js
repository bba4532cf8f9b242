// Who this browser is: a token for each table, the secrets in its address, and the name and face that it last used.

import { isUnstored, namesAfter, read, readJson, write } from "./storage.js";
import { siteAddress } from "../server/transport.js";

/** @typedef {{table: string, token: string, game?: string, at: number}} Visit */

const NAME = "viuda:name";
const FACE = "viuda.face";
const TABLE = "viuda:table:";
const SHARED = "viuda:shared:";

/**
 * @param {string} table
 * @returns {Visit | null}
 */
function visit(table) {
  const { token, game, at = 0 } = readJson(TABLE + table);
  return typeof token === "string" ? { table, token, game, at } : null;
}

export const lastFace = () => read(FACE) ?? "";

/** @param {string} face */
export const rememberFace = (face) => write(FACE, face);

export const lastName = () => read(NAME) ?? "";

/** @param {string} name */
export const rememberName = (name) => write(NAME, name);

/**
 * @param {string} table
 * @param {string} token
 * @param {string} [game]
 */
export function rememberTable(table, token, game = visit(table)?.game) {
  write(TABLE + table, JSON.stringify({ token, game, at: Date.now() }));
}

/** @param {string} table */
export function forgetTable(table) {
  write(TABLE + table, null);
  noteSharing(table, false);
}

/** Whether several people played on this browser when it last saw a table. @param {string} table */
export const wasShared = (table) => !!read(SHARED + table);

/**
 * @param {string} table
 * @param {boolean} shared
 */
export function noteSharing(table, shared) {
  if (shared !== wasShared(table)) write(SHARED + table, shared ? "yes" : null);
}

/**
 * A secret after the # of a link, less the full stop or bracket that a link in a message takes along.
 * No secret ends in one.
 * @param {string} name
 */
export const inAddress = (name) =>
  new URLSearchParams(location.hash.slice(1)).get(name)?.replace(/[^\w-]+$/, "") ?? null;

/** The token after `#token=` in the address, which is then wiped so that nobody shares it. */
export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) dropSecret();
  return token;
}

/**
 * This browser's token at a table. Only when it has none does one in the address count.
 * @param {string} table
 */
export function tokenFor(table) {
  const offered = takeTokenFromAddress();
  if (offered && !visit(table)) rememberTable(table, offered);
  return visit(table)?.token ?? null;
}

/**
 * The way to a table. A token that could not be stored goes after the #, which no server sees.
 * @param {string} table
 */
export function tableAddress(table) {
  const token = isUnstored(TABLE + table) && visit(table)?.token;
  return siteAddress(`t/${encodeURIComponent(table)}${token ? `#${new URLSearchParams({ token })}` : ""}`);
}

/** The tables that this browser has a token for, the latest first. */
export function visits() {
  return namesAfter(TABLE)
    .flatMap((table) => visit(table) ?? [])
    .sort((one, other) => other.at - one.at);
}

/** Takes what follows the # out of the address, so that nobody shares it. */
export const dropSecret = () => history.replaceState(history.state, "", location.pathname + location.search);

/** It has been through this lesson. @param {string} game */
export const markLearnt = (game) => write(`viuda:lesson:${game}`, "done");

/** @param {string} game */
export const hasLearnt = (game) => !!read(`viuda:lesson:${game}`);
