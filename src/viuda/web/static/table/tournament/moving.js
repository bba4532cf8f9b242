// Following a tournament to another table: one's own next seat, or the players of a closed table.

import { movedTo } from "../../board/tournament.js";
import { api, ApiError } from "../../page/api.js";
import { _ } from "../../page/i18n.js";
import { rememberTable, tableAddress } from "../../page/identity.js";
import { toast } from "../../page/toasts.js";
import { stillTurning } from "../playing/playing.js";
import { onView, session, tv } from "../session.js";

/** @import {View} from "../types.js" */

const READING_MS = 3_000;
const TRY_AGAIN_MS = 1_000;
const MOVED = "moved";

let timer = 0;
let first = true;

/** @param {View} view */
function nextTable(view) {
  const { tournament, finished, seats } = view;
  // Whoever is out sees the end of their own table, and is taken on only if the others were.
  const brokenUp = finished && !seats.some(({ person, chips }) => person && chips);
  return movedTo(view) ?? (brokenUp ? tournament?.moved.at(-1)?.table : undefined);
}

/** The other table hears of the move a moment after this one. */
async function go() {
  const { view, token } = session;
  const table = view && nextTable(view);
  timer = 0;
  if (!table) return;
  try {
    const there = await api(`/api/tables/${table}`, { token });
    const sentBack = movedTo(there) === view.table;
    const placed = there.tournament.places.some((/** @type {{person: number}} */ { person }) => person === there.me?.person);
    if (!movedTo(view) || (!sentBack && (there.you !== null || movedTo(there) || placed))) {
      if (token) rememberTable(table, token, view.game);
      const [path, hash = ""] = (tv ? `/t/${table}/tv` : tableAddress(table)).split("#");
      return location.replace(`${path}${movedTo(view) ? `?${MOVED}` : ""}${hash && `#${hash}`}`);
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  timer ||= setTimeout(go, TRY_AGAIN_MS);
}

/** @param {View} view */
function greet({ tournament, you }) {
  if (!new URLSearchParams(location.search).has(MOVED)) return;
  history.replaceState(history.state, "", location.pathname);
  if (!tournament || you === null) return;
  const { number } = tournament;
  toast(number ? _("You are now at table {number}.", { number }) : _("You are at the final table."));
}

onView((view) => {
  if (first) greet(view);
  // A phone that wakes up at its old table has nothing to read there.
  if (nextTable(view) && !stillTurning()) timer ||= setTimeout(go, first ? 0 : READING_MS);
  first = false;
});
