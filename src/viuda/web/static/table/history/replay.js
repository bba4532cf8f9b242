// A past hand on a board of its own, one move at a time.

import { createBoard } from "../../board/board.js";
import { find, mark, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { get, session } from "../session.js";
import { tryAgain } from "./retry.js";
import { sentence, tell } from "./event-lines.js";

const dialog = find("#replay", HTMLDialogElement);
const slider = find("#replay-step", HTMLInputElement);
const back = find("#replay-back");
const next = find("#replay-next");
const retry = find("#replay-retry");
const words = find("#replay-words");

/** @type {ReturnType<typeof createBoard> | undefined} */
let board;
/** @type {import("#views").Replay | undefined} */
let replay;
/** @type {{step: number, text: string, reason: string} | undefined} */
let comment;

/** @param {number} wanted */
function show(wanted) {
  if (!replay) return;
  const { steps, clockwise, hand, result } = replay;
  const last = steps.length - 1;
  const step = Math.max(0, Math.min(wanted, last));
  // Only the events so far tell which cards were dealt face down.
  const events = steps.slice(0, step + 1).flatMap((each) => each.events);
  const faceOf = (/** @type {string} */ name) => session.view?.seats.find((seat) => seat.name === name)?.face;
  const seats = steps[step].seats.map((seat) => ({ ...seat, face: faceOf(seat.name) }));
  board?.update({ ...steps[step], seats, events, clockwise, hand, ...(step === last && { result }) });

  slider.max = String(last);
  slider.value = String(step);
  const spoken = _("Step {step} of {steps}", { step: step + 1, steps: steps.length });
  mark(slider, { "aria-valuetext": spoken });
  setText(find("#replay-count"), `${step + 1}/${steps.length}`);
  // It keeps its room at the other steps, so that nothing moves under a thumb.
  const ownMove = steps[step].legal.length > 0 && !steps[step].legal.includes("rebuy");
  mark(retry, { hidden: !comment, disabled: !ownMove });
  mark(back, { "aria-disabled": step === 0 });
  mark(next, { "aria-disabled": step === last });
  const coach = step === comment?.step ? [sentence(comment.reason, "verdict"), sentence(comment.text)] : [];
  refill(words, [...coach, ...tell(steps[step].events)]);
  words.scrollTop = 0;
}

/** @param {number} by */
const stepBy = (by) => show(slider.valueAsNumber + by);

/**
 * @param {number} hand
 * @param {{step: number, text: string, reason: string}} [decision] Opens at this step, with the coach's words.
 */
export async function openReplay(hand, decision) {
  replay = await get(`hands/${hand}`);
  comment = decision;
  mark(words, { "data-coached": !!decision });
  setText(find("h2", HTMLElement, dialog), _("Replay of hand {number}", { number: hand }));
  dialog.showModal();
  board = createBoard(find("#replay-board"), { mode: "replay" });
  show(decision?.step ?? 0);
}

mark(dialog, { "aria-describedby": words.id });
retry.onclick = () => replay && tryAgain(replay.hand, slider.valueAsNumber);
back.onclick = () => stepBy(-1);
next.onclick = () => stepBy(1);
slider.oninput = () => stepBy(0);
dialog.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider && !event.altKey && !event.metaKey) stepBy(by);
});
