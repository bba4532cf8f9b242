// Under the table: whose turn it is, and the buttons for what the reader may do.

import { arrange, element, mark, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { createGuard } from "./tap-guard.js";

/**
 * @typedef {object} Control
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} press
 * @property {"primary" | "danger"} [tone]
 * @property {number} [column] One of three, for a button that keeps its place without the others.
 * @property {string} [lang] Of its label, if that may not be the page's.
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {boolean} [local] It works without the server.
 * @property {{title: string, detail: string, label: string}} [confirm]
 */

/**
 * @typedef {object} Question
 * @property {string} topic A new topic is a new question, even under the same buttons.
 * @property {string} title
 * @property {string} [detail]
 * @property {Control[]} controls
 * @property {boolean} [urgent] The table is waiting for the reader's move.
 * @property {boolean} [offTurn] The hand is in play, and the move is another's.
 * @property {boolean} [curtain] A shared device is to be passed on.
 * @property {HTMLElement} [extra] Goes above the buttons.
 * @property {{kind: string, text: string}} [lesson] For a learner who has not met this kind.
 * @property {string} [tooSoon] Said to someone who taps before they can have read a price.
 */

const NEW_PRICE_MS = 800;

/**
 * @param {HTMLElement} clock
 * @param {(text: string) => void} warn
 */
export function createBar(clock, warn) {
  const title = element("strong", { class: "prompt-title" });
  const detail = element("span", { class: "prompt-detail" });
  const prompt = element("p", { class: "prompt", tabindex: -1 }, title, " ", detail);
  const extra = element("div", { class: "bar-extra" });
  const row = element("div", { class: "bar-buttons" });
  const node = element(
    "div",
    { class: "board-bar", role: "group", "aria-label": _("What you can do") },
    element("div", { class: "bar-words" }, prompt, clock),
    extra,
    row,
  );
  const guard = createGuard(row, paint);

  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  /** @type {Question} */
  let asked = { topic: "", title: "", controls: [] };
  /** @type {string | null} */
  let confirming = null;
  let answered = "";
  let reachable = true;

  /** @returns {Question} */
  function current() {
    const control = asked.controls.find(({ key }) => key === confirming);
    if (!control?.confirm) return asked;
    const { label, ...words } = control.confirm;
    return {
      ...words,
      topic: asked.topic,
      urgent: asked.urgent,
      controls: [
        { key: "confirm", label, tone: "danger", press: control.press },
        { key: "cancel", label: _("Cancel"), local: true, press: () => (confirming = null) },
      ],
    };
  }

  /** @param {Control} control */
  const barred = (control) => !!control.disabled || !(reachable || control.local);

  function askAgain() {
    // After a double tap, the first half has paid.
    if (asked.tooSoon && answered !== asked.topic) warn(asked.tooSoon);
  }

  /**
   * @param {string} key
   * @param {MouseEvent} click
   */
  function press(key, click) {
    const control = current().controls.find((one) => one.key === key);
    if (!control || barred(control)) return;
    const verdict = guard.judge(click);
    if (verdict === "overtaken") askAgain();
    if (verdict === "meant") {
      guard.acted();
      answered = asked.topic;
      if (control.confirm) confirming = key;
      else control.press();
    }
    paint();
  }

  // A thumb that came down on a button which has since gone makes no click.
  row.addEventListener("pointerup", () => guard.overtaken() && askAgain());

  /** @param {Control} control */
  function buttonFor(control) {
    let button = buttons.get(control.key);
    if (!button) {
      button = element("button", { "data-control": control.key });
      button.addEventListener("click", (click) => press(control.key, click));
      buttons.set(control.key, button);
    }
    setText(button, control.label);
    mark(button, {
      class: `button ${control.tone ?? ""}`,
      lang: control.lang,
      "data-column": control.column,
      "data-settling": guard.closed() && !barred(control),
      "aria-disabled": guard.closed() || barred(control),
      "aria-pressed": control.pressed,
    });
    return button;
  }

  function paint() {
    const question = current();
    const focused = node.contains(document.activeElement);
    const keys = question.controls.map(({ key }) => key);
    guard.watch([question.topic, ...keys].join(), question.tooSoon ? NEW_PRICE_MS : undefined);
    mark(node, {
      "data-urgent": !!question.urgent,
      "data-curtain": !!question.curtain,
      "data-extras": question.extra ? 1 : 0,
      "data-buttons": keys.length,
    });
    mark(row, { "data-columns": question.controls.some(({ column }) => column) });
    setText(title, question.title);
    setText(detail, question.detail ?? "");
    arrange(extra, question.extra ? [question.extra] : []);
    arrange(row, question.controls.map(buttonFor));
    if (focused && !node.contains(document.activeElement)) prompt.focus();
  }

  return {
    node,
    prompt,

    /**
     * @param {Question} question
     * @param {boolean} serverReady
     */
    ask(question, serverReady) {
      if (question.topic !== asked.topic) confirming = null;
      asked = question;
      reachable = serverReady;
      paint();
    },

    /** @param {string} key */
    focus: (key) => buttons.get(key)?.focus(),
  };
}
