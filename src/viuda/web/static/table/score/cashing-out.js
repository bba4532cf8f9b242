// One person's count, as they leave a game with real chips that goes on.

import { readChips } from "../../page/amounts.js";
import { whenOpened } from "../../page/controls/dialog.js";
import { arrange, find, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { notACount, seatsToList } from "../../room/score-words.js";
import { act, can, onView, session } from "../session.js";
import { onSubmit, optionsOf } from "../../page/controls/forms.js";

const dialog = find("#cashing-out", HTMLDialogElement);
const who = find("select", HTMLSelectElement, dialog);
const count = find("input", HTMLInputElement, dialog);
const problem = find("#cashing-out-problem");

whenOpened(dialog, () => {
  const { view } = session;
  if (!view) return;
  const playing = seatsToList(view).filter((seat) => view.score?.counted[seat] === null);
  arrange(who, optionsOf([["", ""], ...new Map(playing.map((seat) => [seat, view.seats[seat].name]))]));
  count.value = "";
  setText(problem, "");
});

onSubmit(dialog, async () => {
  const { view } = session;
  if (!view?.score) return;
  const typed = readChips(count.value, view.hundredths_of);
  if (!who.value) return _("Who is leaving the game?");
  if (!Number.isInteger(typed)) return notACount(view);
  const chips = view.score.counted.map((each, seat) => (seat === Number(who.value) ? typed : each));
  await act("counts", { chips, leaving: true, turn: view.turn });
});

onView(() => can("counts") || dialog.close());
