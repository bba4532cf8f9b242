// Being let back in: the wait on the device that asks, and the question on the host's.
// The club's own questions, and a call to a tournament, come in the same place.

import { allAtOnce, answersTo, wishOf } from "../../room/joining/let-in.js";
import { createClubCalls } from "../../room/joining/club-requests.js";
import { stillTurning } from "../playing/playing.js";
import { all, element, find, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { nameOf } from "../people/seated.js";
import { act, call, changed, clubOfTable, giveUp, onChange, onView, session } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";
import { movedTo } from "../../board/scene.js";

/** @import {RequestView, TableView, TournamentAtClub} from "#views" */

const stop = find("#asking button");
const prompt = find("#requests");

stop.onclick = () => attempt(stop, () => giveUp(() => call("request", undefined, "DELETE")));

/**
 * @param {RequestView} asking
 * @param {TableView} view
 */
function prospects({ person, name }, view) {
  const host = nameOf(view, view.host);
  const asked =
    person === null
      ? _("{host} is being asked whether you may join. This page goes on by itself.", { host })
      : person === view.host
        ? _("{name} is the host, so answer on your other device.", { name })
        : _("{host} is being asked whether you are {name}. This page goes on by itself.", { host, name });
  const otherwise = view.club
    ? _("If the host is away, a player who is here soon takes over, or an organiser can let you in.")
    : view.options.real_cards
      ? _("If no player’s phone is on, you are let in after five minutes.")
      : _("If the host is away, a player who is here soon takes over. Or open this table on the computer that runs Viuda.");
  return `${asked} ${otherwise}`;
}

onView((view) => {
  if (!view.asking) return;
  const { request, person } = view.asking;
  const host = nameOf(view, view.host);
  setText(
    find("#asking h2"),
    person === view.host ? _("Waiting to be let in") : _("Waiting for {host} to let you in", { host }),
  );
  setText(find("#asking-words"), prospects(view.asking, view));
  setText(find("#asking-number"), _("Request {number}", { number: request }));
});

/**
 * @param {RequestView} asked
 * @param {TableView} view
 */
function costOf({ request, person, beside }, view) {
  const rivals = view.requests.filter((other) => other.person === person).length > 1;
  if (rivals && !beside) return _("Only if their screen shows “Request {number}”.", { number: request });
  if (person === null) return _("You are asked because one of the regulars has been removed.");
  if (view.sharing.some((each) => each.person === person)) return _("They then stop playing on this device.");
  return person === view.me?.person
    ? _("That is you. If you let it in, this device loses its place.")
    : _("Their old device then stops working.");
}

/**
 * @param {RequestView} asked
 * @param {TableView} view
 */
function question(asked, view) {
  const { request } = asked;
  const [wish, cost] = [element("strong", {}, wishOf(asked)), element("small", {}, costOf(asked, view))];
  const words = element("p", { id: `request-${request}` }, wish, " ", cost);
  return element("div", { class: "request panel" }, words, answersTo(words, (action) => act(action, { request })));
}

/** An open dialog silences all that is outside it, so the question follows the host into each. */
function follow() {
  const place = (prompt.firstChild && all("dialog[open]").pop()) || document.body;
  if (prompt.parentNode !== place) place.append(prompt);
}

const opening = new MutationObserver(follow);
for (const dialog of all("dialog")) opening.observe(dialog, { attributeFilter: ["open"] });

/**
 * A tournament's own table sends its players on, once it has shown how their hand ended.
 * @param {TournamentAtClub} tournament
 * @param {TableView} view
 */
function saidHere({ tournament, own }, view) {
  if (view.tournament?.tournament !== tournament) return false;
  const out = view.tournament.places.some(({ person }) => person === view.me?.person);
  return own?.table === view.table || !!movedTo(view) || !!stillTurning() || (view.you !== null && !out);
}

const calls = createClubCalls(changed);

onChange(() => {
  const { view } = session;
  const membership = clubOfTable();
  calls.follow(membership?.club, membership?.token ?? null);
  refill(
    prompt,
    view
      ? [
          allAtOnce("here", view.requests, (requests) => act("let_in", { requests })),
          ...view.requests.map((each) => question(each, view)),
          ...calls.requests(view.table),
          ...calls.seats((each) => saidHere(each, view)),
        ]
      : [],
  );
  follow();
});
