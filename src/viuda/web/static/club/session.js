// What a club adds to room/session.js: only a member has a view, and an applicant just their request.

import { find } from "../page/dom.js";
import { api } from "../page/server/api.js";
import { clubToken, forgetClub, recallClub, rememberClub } from "../page/storage/memberships.js";
import { createSession } from "../room/session.js";

/** @import {ClubRequest, ClubView, Offer} from "#views" */

const TRY_AGAIN_MS = 3_000;

export const club = find("#club").dataset.club ?? "";
const address = `api/clubs/${club}`;

const shared = createSession(
  {
    address,
    gone: "no_such_club",
    watchable: false,
    tokens: () => [clubToken(club)],
    remember: (token) => rememberClub(club, token),
    forget: () => forgetClub(club),
  },
  {
    /** Whether the browser's memory has been searched for a token. */
    recalled: false,
    /** What this device has asked, and with which token. */
    asking: /** @type {ClubRequest & {token: string | null} | null} */ (null),
  },
  /** @type {ClubView | null} */ (null),
);
export const { session, changed, onChange, call, getText, act, giveUp } = shared;

/** @param {(view: ClubView, offer: Offer) => void} draw Called after every change, for a member. */
export function onView(draw) {
  onChange(() => session.view && session.offer && draw(session.view, session.offer));
}

/** @param {{name?: string, member?: number, invitation?: string, key?: string}} request */
export const enter = async (request) => shared.keep((await api(`${address}/members`, { body: request })).token);

/** The undoing of a merge makes a token that was cut off good again, and its holder has no socket. */
async function tryCutOffToken() {
  const token = [...shared.refused].pop();
  if (!token || session.token || session.farewell?.reason !== "taken_over" || document.hidden) return;
  const view = await api(address, { token }).catch(() => null);
  if (view?.me && !session.token) shared.keep(token);
}

export async function connect() {
  setInterval(tryCutOffToken, TRY_AGAIN_MS);
  shared.learnOffer();
  shared.connect((/** @type {any} */ sent, accept) => {
    const { token, view } = session;
    session.asking = sent.asking && { ...sent.asking, token };
    if (!sent.me) return changed();
    if (token && view?.title !== sent.title) rememberClub(club, token, sent);
    accept(sent);
  });
  const token = await recallClub(club);
  session.recalled = true;
  shared.become(token);
}
