// An organiser's question: is the one who asks to come back really that member?

import { answersTo, wishOf } from "../../room/joining/let-in.js";
import { api } from "../../page/server/api.js";
import { element, find } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { refill } from "../../page/nodes.js";
import { act, onView, session } from "../session.js";

/** @import {ClubRequest, ClubView, TableRequest} from "#views" */

/**
 * @param {string} id
 * @param {string} wish
 * @param {string[]} notes
 * @param {Parameters<typeof answersTo>[1]} send
 */
function question(id, wish, notes, send) {
  const words = element("p", { id }, element("strong", {}, wish), ` ${notes.join(" ")}`);
  return element("div", { class: "panel stack" }, words, answersTo(words, send));
}

/** @param {number} number */
const onlyIf = (number) => _("Only if their screen shows “Request {number}”.", { number });

/**
 * @param {ClubRequest} asked
 * @param {ClubView} view
 */
function atTheClub({ request, member, name }, { me }) {
  const cost =
    member === me.member
      ? _("That is you. If you let it in, this device loses its place.")
      : _("Their old device then stops working.");
  const wish = _("{name} asks to come back on a new device.", { name });
  return question(`request-${request}`, wish, [onlyIf(request), cost], (action) => act(action, { request }));
}

/** @param {TableRequest} asked */
function atATable(asked) {
  const { table, request } = asked;
  const notes = [_("That is at a table whose host is away."), onlyIf(request)];
  return question(`request-${table}-${request}`, wishOf(asked), notes, (action) =>
    api(`api/tables/${table}/actions`, { token: session.token, body: { action, request } }),
  );
}

onView((view) =>
  refill(find("#applicants", HTMLElement), [
    ...view.requests.map((each) => atTheClub(each, view)),
    ...view.table_requests.map(atATable),
  ]),
);
