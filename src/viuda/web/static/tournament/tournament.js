// A tournament's page, for the club's members.

import { api } from "../page/server/api.js";
import { find, mark, refill, setText } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { clubAddress, recallClub } from "../page/storage/memberships.js";
import { attempt } from "../page/controls/toasts.js";
import { keepAwake } from "../page/wake-lock.js";
import { createClubCalls } from "../room/joining/club-requests.js";
import { createPanel } from "./panel.js";
import { tableName } from "./words.js";
import { siteAddress } from "../page/server/transport.js";

/** @import {ClubView, TournamentView} from "#views" */

const { club = "", tournament: key } = find("#main").dataset;
const ownTable = find("#own-table");
const television = find("#on-a-tv");

/** @param {string} table */
const address = (table) => clubAddress(club, `t/${table}`);

/** @type {TournamentView | undefined} */
let latest;
// A sleeping phone keeps the time, but cannot sound a new level.
const reconsiderWaking = keepAwake(() => !!latest?.options.real_cards && latest.clock.running);

/** Whoever was waiting here for a seat on the phones is taken to it. @param {TournamentView} tournament */
function heard(tournament) {
  const { tables, title, options } = tournament;
  const [before, seat] = [latest, tournament].map((each) => {
    const own = each?.players.find(({ member }) => member === each.me?.member);
    return options.real_cards ? undefined : each?.tables.find(({ table }) => table === own?.table);
  });
  setText(find("#club-title"), title);
  mark(ownTable, { hidden: !seat, href: seat && address(seat.table) });
  if (seat) setText(ownTable, _("Go to your seat: {table}", { table: tableName(seat.number) }));
  mark(find("#for-a-tv"), { hidden: !tables.length });
  mark(television, { href: siteAddress(`t/${tables[0]?.table}/tournament`) });
  if (seat && latest && !before) location.assign(address(seat.table));
  latest = tournament;
  reconsiderWaking();
}

find("#for-a-tv").addEventListener("toggle", async () => {
  const { code = "" } = await api(`api/tables/${latest?.tables[0]?.table}`).catch(() => ({}));
  setText(find("#tv-code"), code);
});

recallClub(club).then((token) => {
  mark(find("#to-the-club"), { href: clubAddress(club) });
  const { ask, askAndAct } = createPanel({
    source: () => ({ path: `api/clubs/${club}/tournaments/${key}`, token }),
    address,
    heard,
    // The club's page lets a stranger in, and tells a removed member why not.
    troubled({ status }) {
      if ([401, 403, 404].includes(status)) location.replace(clubAddress(club));
    },
  });
  const calls = createClubCalls(() => refill(find("#requests"), calls.requests()));
  calls.follow(club, token);

  /** @param {string} name */
  async function addMember(name) {
    /** @type {ClubView} */
    const { members } = await api(`api/clubs/${club}/actions`, { token, body: { action: "add_member", name } });
    return members.reduce((newest, each) => (each.member > newest.member ? each : newest));
  }

  const [form, field] = [find("#newcomer"), find("#newcomer input", HTMLInputElement)];
  form.addEventListener("submit", () => {
    const name = field.value.trim();
    const known = [...(latest?.others ?? []), ...(latest?.players ?? [])].find(
      (each) => !each.name.localeCompare(name, undefined, { sensitivity: "base" }),
    );
    attempt(form, async () => {
      const member = known ?? (await addMember(name));
      field.value = "";
      await askAndAct("enter", member);
    });
  });
  ask();
});
