// The final counts of a game that was played with real chips.

import { showChips } from "../../board/scene.js";
import { readChips, showMoney } from "../../page/amounts.js";
import { whenOpened } from "../../page/controls/dialog.js";
import { arrange, element, find, mark, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { balance, notACount, seatsToList } from "../../room/score-words.js";
import { act, can, onView, session } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";

const dialog = find("#counting", HTMLDialogElement);
const problem = find("#counting-problem");
const save = find("#counting-save");
const share = find("#counting-share");

/** What is typed stays while the dialog is shut, as for a late buy-in. By person. */
const fields = new Map(/** @type {[unknown, {label: HTMLElement, input: HTMLInputElement, stored: number | null}][]} */ ([]));

/** @param {HTMLInputElement} input */
const read = ({ value }) => (value.trim() ? readChips(value, session.view?.hundredths_of) : null);

/** @param {number | null} chips */
const typed = (chips) =>
  chips === null ? "" : showMoney(session.view?.hundredths_of ? chips / 100 : chips);

const inputs = () => [...dialog.querySelectorAll("input")];

/**
 * @param {import("../../board/scene.js").Seat} seat
 * @param {number | null} stored
 */
function fieldFor({ person, name }, stored) {
  let field = fields.get(person);
  if (!field) {
    const input = element("input", { inputmode: "decimal", autocomplete: "off", enterkeyhint: "next" });
    field = { label: element("label", { class: "count" }, element("bdi", {}, name), input), input, stored: null };
    fields.set(person, field);
  }
  // Somebody may count their own chips on their own phone meanwhile.
  if (stored !== field.stored) field.input.value = typed(stored);
  field.stored = stored;
  return field;
}

function draw() {
  const { view } = session;
  if (!view?.score) return;
  const { counted, kept } = view.score;
  const labels = seatsToList(view).map((seat) => fieldFor(view.seats[seat], counted[seat]).label);
  arrange(find("#counting-fields"), labels);
  const counts = inputs().map(read);
  const all = [...counts.map((count) => count || 0), ...kept];
  const bought = view.seats.reduce((sum, { chips }) => sum + chips, 0);
  setText(find("#counting-sum"), balance(all, bought, (chips) => showChips(chips, view)));
  setText(save, counts.includes(null) ? _("Save the counts so far") : _("End the game"));
}

function withdrawRefusal() {
  setText(problem, "");
  mark(share, { hidden: true });
}

whenOpened(dialog, () => {
  withdrawRefusal();
  draw();
  inputs().find(({ value }) => !value)?.focus();
});

dialog.addEventListener("input", ({ target }) => {
  if (target instanceof Element) mark(target, { "aria-invalid": null });
  withdrawRefusal();
  draw();
});

dialog.addEventListener("keydown", (event) => {
  const next = inputs().find((_input, at, all) => all[at - 1] === event.target);
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
});

/** @param {boolean} sharing Whether to share a difference. */
function submit(sharing) {
  const { view } = session;
  if (!view) return;
  const mistyped = inputs().find((input) => !Number.isInteger(read(input) ?? 0));
  if (mistyped) {
    setText(problem, notACount(view));
    mark(mistyped, { "aria-invalid": true });
    return mistyped.focus();
  }
  const chips = view.seats.map((seat, number) => read(fieldFor(seat, view.score?.counted[number] ?? null).input));
  const work = async () => {
    await act("counts", { chips, leaving: false, share: sharing, turn: view.turn });
    dialog.close();
  };
  attempt(sharing ? share : save, work, ({ code, message }) => {
    setText(problem, message);
    mark(share, { hidden: sharing || code !== "miscounted" || chips.includes(null) });
  });
}

share.addEventListener("click", () => submit(true));
dialog.addEventListener("submit", () => submit(false));

let game = 0;

onView((view) => {
  // After an undo the counts are still there to correct, but not in the next game.
  if (view.hand !== game) fields.clear();
  game = view.hand;
  if (!can("counts")) dialog.close();
  if (dialog.open) draw();
});
