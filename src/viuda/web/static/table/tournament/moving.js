// A table of a tournament: its words, and moving on to one's next seat or after a closed table's players.

import { inATournament } from "../../board/tournament.js";
import { api, ApiError } from "../../page/server/api.js";
import { _ } from "../../page/i18n.js";
import { clubAddress } from "../../page/storage/memberships.js";
import { toast } from "../../page/controls/toasts.js";
import { rewordings, stillTurning } from "../playing/playing.js";
import { clubOfTable, onChange, onView, session, tv } from "../session.js";
import { movedTo } from "../../board/scene.js";
import { levelName, tableName } from "../../tournament/words.js";
import { find, setText } from "../../page/dom.js";
import { siteAddress } from "../../page/server/transport.js";

/** @import {TableView} from "#views" */

const READING_MS = 3_000;
const TRY_AGAIN_MS = 1_000;
const MOVED = "moved";

let timer = 0;
let first = true;

/** @param {TableView} view */
function nextTable(view) {
  const { tournament, finished, seats } = view;
  const brokenUp = finished && !seats.some(({ person, chips }) => person && chips);
  return movedTo(view) ?? (brokenUp ? tournament?.moved.at(-1)?.table : undefined);
}

/**
 * The other table hears of a move a moment after this one does.
 * @param {TableView} here
 * @param {TableView} there
 */
function expected(here, there) {
  if (!movedTo(here)) return true;
  const placed = there.tournament?.places.some(({ person }) => person === there.me?.person);
  return movedTo(there) ? movedTo(there) !== here.table : there.you !== null || !!placed;
}

/**
 * @param {TableView} view
 * @param {string} table
 */
function addressOf(view, table) {
  const [club, path] = [clubOfTable()?.club, `t/${table}${movedTo(view) ? `?${MOVED}` : ""}`];
  if (tv) return siteAddress(`t/${table}/tv`);
  if (club) return clubAddress(club, path);
  // A browser may hold a member's token for this table alone.
  const out = view.tournament?.places.some(({ person }) => person === view.me?.person);
  const token = (movedTo(view) || out) && session.token;
  return siteAddress(token ? `${path}#${new URLSearchParams({ token })}` : path);
}

async function go() {
  const { view } = session;
  const table = view && nextTable(view);
  if (!table) return void (timer = 0);
  try {
    const there = await api(`api/tables/${table}`, { token: movedTo(view) && session.token });
    if (expected(view, there)) return location.replace(addressOf(view, table));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  timer = setTimeout(go, TRY_AGAIN_MS);
}

/** @param {TableView} view */
function greet({ tournament, you }) {
  if (!new URLSearchParams(location.search).has(MOVED)) return;
  history.replaceState(history.state, "", location.pathname);
  if (!tournament || you === null) return;
  const { number } = tournament;
  toast(number ? _("You are now at table {number}.", { number }) : _("You are at the final table."));
}

const openPanel = () => find("#tournament", HTMLDialogElement).showModal();
rewordings.push((usual, scene) => inATournament(usual, scene, openPanel));

onChange(() => {
  const { tournament: at } = session.view ?? {};
  if (at) setText(find("#table-stage"), `${tableName(at.number)} · ${levelName(at.level)}`);
});

onView((view) => {
  if (first) greet(view);
  // A phone that wakes up at its old table has nothing to read there.
  if (nextTable(view) && !stillTurning()) timer ||= setTimeout(go, first ? 0 : READING_MS);
  first = false;
});
