// The clubs that this browser is in. A member's token works at the club and at each of its tables.

import { api } from "../server/api.js";
import { takeTokenFromAddress } from "./identity.js";
import { isUnstored, namesAfter, readJson, write } from "./storage.js";
import { siteAddress } from "../server/transport.js";

/** @typedef {{club: string, token: string, title: string, tag: string, at: number}} Membership */

const CLUB = "viuda:club:";

/**
 * @param {string} club
 * @returns {Membership | null}
 */
function membership(club) {
  const { token, title = "", tag = "", at = 0 } = readJson(CLUB + club);
  return typeof token === "string" ? { club, token, title, tag, at } : null;
}

/** @param {string} club */
export const clubToken = (club) => membership(club)?.token ?? null;

/**
 * @param {string} club
 * @param {string} token
 * @param {{title: string, tag: string}} [names] Given once the token is known to be a member's.
 */
export function rememberClub(club, token, names) {
  write(CLUB + club, JSON.stringify({ token, title: names?.title, tag: names?.tag, at: Date.now() }));
}

/** @param {string} club */
export const forgetClub = (club) => write(CLUB + club, null);

/**
 * The token for one of a club's own pages: the one kept, or else the one after `#token=`, or else
 * the one in the server's cookie, which outlives the storage that Safari clears after a week.
 * @param {string} club
 */
export async function recallClub(club) {
  const offered = takeTokenFromAddress();
  if (membership(club)?.tag) return clubToken(club);
  const address = `api/clubs/${encodeURIComponent(club)}`;
  const token = clubToken(club) ?? offered ?? (await api(`${address}/device`).catch(() => null))?.token;
  const view = token && (await api(address, { token }).catch(() => null));
  if (token) rememberClub(club, token, view?.me ? view : undefined);
  return clubToken(club);
}

/**
 * The way to a page of a club, or to one of its tables. A token that could not be stored goes after
 * the #, which no server sees.
 * @param {string} club
 * @param {string} [path]
 */
export function clubAddress(club, path = `c/${encodeURIComponent(club)}`) {
  const token = isUnstored(CLUB + club) && clubToken(club);
  return siteAddress(token ? `${path}#${new URLSearchParams({ token })}` : path);
}

/** The latest first. */
export function memberships() {
  return namesAfter(CLUB)
    .flatMap((club) => membership(club) ?? [])
    .sort((one, other) => other.at - one.at);
}

/**
 * A table names its club only by a tag, since a club's id may be its invitation.
 * @param {string | undefined} tag
 */
export const membershipByTag = (tag) => (tag && memberships().find((each) => each.tag === tag)) || null;
