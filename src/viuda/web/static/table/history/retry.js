// A decision from the review, played again against bots with the hidden cards drawn afresh.

import { find } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { createPractice, freshStart } from "../../practice/practice.js";
import { post } from "../session.js";

const dialog = find("#retry", HTMLDialogElement);
let moment = { hand: 0, step: 0 };

/** @param {import("#views").Position} body */
const send = (body) => post(`hands/${moment.hand}/practice`, { ...body, step: moment.step });

const deal = () => practice.deal(() => send(freshStart()));

const practice = createPractice(find("#retry-board"), {
  post: send,
  ways: (over) =>
    over
      ? [
          { key: "done", label: _("Close"), press: () => dialog.close() },
          { key: "again", label: _("Try again"), tone: "primary", press: deal },
        ]
      : [{ key: "again", label: _("Try another move"), press: deal }],
});

/**
 * @param {number} hand
 * @param {number} step Of its replay.
 */
export function tryAgain(hand, step) {
  moment = { hand, step };
  dialog.showModal();
  deal();
}

dialog.addEventListener("close", practice.clear);
