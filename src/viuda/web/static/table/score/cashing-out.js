// One person's count, as they leave a game with real chips that goes on.

import { readChips } from "../../page/amounts.js";
import { whenOpened } from "../../page/controls/dialog.js";
import { attempt } from "../../page/controls/toasts.js";
import { arrange, element, find, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { notACount, seatsToList } from "../../room/score-words.js";
import { act, can, onView, session } from "../session.js";

const dialog = find("#cashing-out", HTMLDialogElement);
const who = find("select", HTMLSelectElement, dialog);
const count = find("input", HTMLInputElement, dialog);
const problem = find("#cashing-out-problem", HTMLElement);

whenOpened(dialog, () => {
  const { view } = session;
  if (!view) return;
  const playing = seatsToList(view).filter((seat) => view.score?.counted[seat] === null);
  const options = playing.map((seat) => element("option", { value: seat }, view.seats[seat].name));
  arrange(who, [element("option", { value: "" }), ...options]);
  count.value = "";
  setText(problem, "");
});

dialog.addEventListener("input", () => setText(problem, ""));

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  const { view } = session;
  if (!view?.score) return;
  const typed = readChips(count.value, view.hundredths_of);
  if (!who.value) return setText(problem, _("Who is leaving the game?"));
  if (!Number.isInteger(typed)) return setText(problem, notACount(view));
  const chips = view.score.counted.map((each, seat) => (seat === Number(who.value) ? typed : each));
  const work = async () => {
    await act("counts", { chips, leaving: true, turn: view.turn });
    dialog.close();
  };
  attempt(find("button.primary", HTMLElement, dialog), work, ({ message }) => setText(problem, message));
});

onView(() => can("counts") || dialog.close());
