// An organiser's question: is the one who asks to come back really that member?

import { element, find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { mark, refill } from "../page/nodes.js";
import { attempt } from "../page/toasts.js";
import { act, onView } from "./session.js";

/** @import {Club, Request} from "./types.js" */

// It comes unasked, perhaps under a thumb that was on its way to something else.
const DEAF_MS = 700;

/**
 * @param {Request} asked
 * @param {Club} view
 */
function question({ request, member, name }, { me }) {
  const cost =
    member === me.member
      ? _("That is you. If you let it in, this device loses its place.")
      : _("Their old device then stops working.");
  const words = element(
    "p",
    { id: `request-${request}` },
    element("strong", {}, _("{name} asks to come back on a new device.", { name })),
    ` ${_("Only if their screen shows “Request {number}”.", { number: request })} ${cost}`,
  );
  /**
   * @param {string} action
   * @param {string} label
   * @param {string} tone
   */
  const answer = (action, label, tone) => {
    const dress = { type: "button", class: tone, "aria-describedby": words.id, disabled: true };
    const button = element("button", dress, label);
    setTimeout(() => mark(button, { disabled: false }), DEAF_MS);
    button.onclick = () => attempt(button, () => act(action, { request }));
    return button;
  };
  const answers = [answer("turn_away", _("Turn away"), "button"), answer("let_in", _("Let in"), "button primary")];
  return element("div", { class: "panel stack" }, words, element("div", { class: "answers" }, ...answers));
}

onView((view) => refill(find("#applicants", HTMLElement), view.requests.map((each) => question(each, view))));
