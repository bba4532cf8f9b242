// Bringing a table that this browser hosts into the club, with its people matched to members.

import { api, ApiError } from "../../page/server/api.js";
import { element, find, icon } from "../../page/dom.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { _, listing } from "../../page/i18n.js";
import { visits } from "../../page/storage/identity.js";
import { toast } from "../../page/controls/toasts.js";
import { fillIn, textField } from "../form-dialog.js";
import { belongs, byName, namesake } from "../members/people.js";
import { act, call, session } from "../session.js";
import { showMoment } from "../../page/dates.js";
import { labelled, optionsOf } from "../../page/controls/forms.js";
import { entryRow } from "../../page/controls/action-list.js";

/** @import {Visit} from "../../page/storage/identity.js" */
/** @import {ClubView} from "#views" */
/** @typedef {{person: number, name: string}} Guest */
/** @typedef {Visit & {title: string, host: number, currency: string | null, guests: Guest[]}} Hosted */

const MOST_TABLES = 20;

/**
 * The table of a visit, if it can be brought in, with everybody who is there or in its ledger.
 * @param {Visit} visit
 * @returns {Promise<Hosted[]>}
 */
async function hosted(visit) {
  const address = `api/tables/${encodeURIComponent(visit.table)}`;
  try {
    const { me, owner, club, title, seats, watchers, options } = await api(address, { token: visit.token });
    if (club || me?.person !== owner) return [];
    const { people } = await api(`${address}/ledger`, { token: visit.token });
    const humans = [...people, ...seats, ...watchers].filter(({ person, bot }) => person && !bot);
    const guests = [...new Map(humans.map((each) => [each.person, each])).values()];
    return [{ ...visit, title, host: owner, currency: options.currency ?? null, guests }];
  } catch (error) {
    if (error instanceof ApiError && (error.status === 401 || error.status === 404)) return [];
    throw error;
  }
}

/**
 * @param {Hosted} table
 * @param {ClubView} view
 */
function match({ table, token, title, host, currency, guests }, { members, me, rules, game }) {
  /** @type {[string | number, string][]} */
  const choices = [["", _("Stays a guest")], ["new", _("Becomes a new member")]];
  for (const { member, name } of byName(members.filter(belongs))) choices.push([member, _("Is the member {name}", { name })]);
  const lists = guests.map(({ person, name }) => {
    const guess = person === host ? me.member : namesake(name, members)?.member;
    return element("select", {}, ...optionsOf(choices, guess));
  });
  const fields = guests.map(({ name }, at) => labelled(name, lists[at]));
  const playedIn = textField({ value: currency ?? rules[game].currency ?? "", autocapitalize: "characters" });
  if (!currency) fields.push(labelled(_("Which currency was it played in? Such as EUR, or empty for none"), playedIn));
  const words = _("Say who is who. A member’s own device takes over their place at the table. This cannot be undone.");
  fillIn({ title, words, answer: _("Bring it in"), fields }, async () => {
    /** @type {Record<number, number>} */
    const people = {};
    for (const [at, list] of lists.entries()) {
      if (list.value === "new") {
        /** @type {ClubView} */
        const after = await act("add_member", { name: guests[at].name });
        const { member, name } = after.members[after.members.length - 1];
        // A second try, after a refusal further on, must not add them again.
        list.append(...optionsOf([[member, _("Is the member {name}", { name })]]));
        list.value = String(member);
      }
      if (list.value) people[guests[at].person] = Number(list.value);
    }
    await call(`tables/${table}`, { table_token: token, people, currency: playedIn.value }, "PUT");
    setTimeout(toast, 0, _("The table is now the club’s, and its games are in the ledger."));
  });
}

/** @param {Hosted} table */
function candidate(table) {
  const names = listing(table.guests.map(({ name }) => name));
  const words = element(
    "span",
    {},
    element("strong", {}, table.title),
    names,
    element("small", { class: "soft" }, showMoment(table.at / 1000)),
  );
  const onclick = () => {
    find("#bringing", HTMLDialogElement).close();
    if (session.view) match(table, session.view);
  };
  return entryRow({ "aria-haspopup": "dialog", "data-key": table.table, onclick }, words, icon("forward"));
}

fillWhenOpened("bringing", async () => {
  const tables = (await Promise.all(visits().slice(0, MOST_TABLES).map(hosted))).flat();
  return tables.length
    ? [element("ul", { class: "roster" }, ...tables.map(candidate))]
    : [element("p", {}, _("There is none. If somebody else hosts it, ask them to make you its host."))];
});
