// A tournament's page, for the club's members.

import { api } from "../page/server/api.js";
import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { clubAddress, recallClub } from "../page/storage/memberships.js";
import { mark, setText } from "../page/nodes.js";
import { siteAddress } from "../page/site.js";
import { createPanel } from "./panel.js";
import { tableName } from "./words.js";

/** @import {TournamentView} from "#views" */

const { club = "", tournament: key } = find("#main", HTMLElement).dataset;
const ownTable = find("#own-table", HTMLElement);
const television = find("#on-a-tv", HTMLElement);

/** @param {string} table */
const address = (table) => clubAddress(club, `t/${table}`);

/** @type {{member: number, name: string, role: string}[]} */
let members = [];
let waited = false;

/** Whoever was waiting here for the draw is taken to their seat. @param {TournamentView} tournament */
function heard({ stage, players, tables, me, title }) {
  const own = players.find(({ member }) => member === me?.member);
  const seat = tables.find(({ table }) => table === own?.table);
  setText(find("#club-title", HTMLElement), title);
  mark(ownTable, { hidden: !seat, href: seat && address(seat.table) });
  if (seat) setText(ownTable, _("Go to your seat: {table}", { table: tableName(seat.number) }));
  mark(television, { hidden: !tables.length, href: siteAddress(`t/${tables[0]?.table}/tournament`) });
  if (seat && waited) location.assign(address(seat.table));
  waited = stage === "open";
}

recallClub(club).then(async (token) => {
  mark(find("#to-the-club", HTMLElement), { href: clubAddress(club) });
  const { ask } = createPanel({
    source: () => ({ path: `api/clubs/${club}/tournaments/${key}`, token }),
    address,
    members: () => members.filter(({ role }) => role === "member" || role === "organiser"),
    heard,
    // The club's page lets a stranger in, and tells a removed member why not.
    troubled({ status }) {
      if ([401, 403, 404].includes(status)) location.replace(clubAddress(club));
    },
  });
  members = (await api(`api/clubs/${club}`, { token }).catch(() => null))?.members ?? [];
  ask();
});
