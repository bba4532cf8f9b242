// Being let back in: the wait on the device that asks, and the question on the host's.

import { all, element, find } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { mark, refill, setText } from "../../page/nodes.js";
import { nameOf } from "../people/company.js";
import { act, onChange, onView, session, withdraw } from "../session.js";
import { attempt } from "../../page/toasts.js";

/** @import {Request, View} from "../../board/types.js" */

// It comes unasked, perhaps under a thumb that was on its way to something else.
const DEAF_MS = 700;

const giveUp = find("#asking button", HTMLElement);
const prompt = find("#requests", HTMLElement);

giveUp.onclick = () => attempt(giveUp, withdraw);

onView((view) => {
  if (!view.asking) return;
  const { request, person, name } = view.asking;
  const host = nameOf(view, view.host);
  const own = person === view.host;
  setText(
    find("#asking h2", HTMLElement),
    own ? _("Waiting to be let in") : _("Waiting for {host} to let you in", { host }),
  );
  setText(
    find("#asking-words", HTMLElement),
    own
      ? _(
          "{name} is the host, so answer on your other device. If that stays off, a player soon becomes deputy and can let you in.",
          { name },
        )
      : _("{host} is being asked whether you are {name}. This page goes on by itself.", {
          host,
          name,
        }),
  );
  setText(find("#asking-number", HTMLElement), _("Request {number}", { number: request }));
});

/**
 * @param {Request} asked
 * @param {View} view
 */
function question({ request, person, name, beside }, view) {
  const rivals = view.requests.filter((other) => other.person === person).length > 1;
  const cost = view.sharing.some((each) => each.person === person)
    ? _("They then stop playing on this device.")
    : person === view.me?.person
      ? _("That is you. If you let it in, this device loses its place.")
      : _("Their old device then stops working.");
  const wish = beside
    ? _("{name} asks to play on the phone of {other}.", { name, other: beside })
    : _("{name} asks to come back on a new device.", { name });
  const words = element(
    "p",
    { id: `request-${request}` },
    element("strong", {}, wish),
    " ",
    element(
      "small",
      {},
      rivals && !beside ? _("Only if their screen shows “Request {number}”.", { number: request }) : cost,
    ),
  );
  /**
   * @param {string} action
   * @param {string} label
   * @param {string} tone
   */
  const answer = (action, label, tone) => {
    const button = element(
      "button",
      { type: "button", class: `button ${tone}`, "aria-describedby": words.id, disabled: true },
      label,
    );
    setTimeout(() => mark(button, { disabled: false }), DEAF_MS);
    button.onclick = () => attempt(button, () => act(action, { request }));
    return button;
  };
  const answers = [answer("turn_away", _("Turn away"), ""), answer("let_in", _("Let in"), "primary")];
  return element("div", { class: "request panel" }, words, element("div", { class: "answers" }, ...answers));
}

/** An open dialog silences all that is outside it, so the question follows the host into each. */
function follow() {
  const place = (prompt.firstChild && all("dialog[open]").pop()) || document.body;
  if (prompt.parentNode !== place) place.append(prompt);
}

const opening = new MutationObserver(follow);
for (const dialog of all("dialog")) opening.observe(dialog, { attributeFilter: ["open"] });

onChange(() => {
  const { view } = session;
  refill(prompt, view?.requests.map((each) => question(each, view)) ?? []);
  follow();
});
