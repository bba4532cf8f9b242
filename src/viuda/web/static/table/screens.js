// Which of the page's screens is up. It loads ahead of main.js, so that a newcomer can type a name
// while the rest is on its way: keep its imports few.

import { all, find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { mark, setText } from "../page/nodes.js";
import { inAddress } from "../page/storage/identity.js";
import { atTheDoor } from "./joining/join.js";
import { overtaken } from "./playing/ending.js";
import { arrived, load, loadingProblem } from "./parts.js";
import { onChange, session, tv } from "./session.js";

const heading = find("#table-title", HTMLElement);

export const keyInAddress = () => (tv ? null : inAddress("key"));

function wantedScreen() {
  const { view, offer, deleted } = session;
  if (deleted) return "gone";
  if (keyInAddress()) return "link";
  if (atTheDoor()) return "door";
  if (session.held && !view) return "handover";
  if (!view || !offer) return "arriving";
  if (view.asking) return "asking";
  return view.phase === "lobby" && !overtaken() ? "lobby" : "board";
}

/** The late part without which a screen cannot be drawn. @param {string} screen */
function partFor(screen) {
  const { view } = session;
  if (view && screen === "board") return view.score ? "score" : view.game;
  return ["lobby", "link", "asking"].includes(screen) ? "controls" : null;
}

export function currentScreen() {
  const screen = wantedScreen();
  const part = partFor(screen);
  return !part || (arrived.has(part) && arrived.has("board")) ? screen : "arriving";
}

/** @param {string} screen */
function turnTo(screen) {
  const before = document.body.dataset.screen;
  if (screen === before) return;
  mark(document.body, { "data-screen": screen });
  for (const one of all(".screen")) mark(one, { hidden: one.id !== screen });
  // Someone who is reading or writing as the game starts is left to finish.
  const spared =
    screen === "lobby" || screen === "board"
      ? "#chat, #rules, #settings, #grant, #question"
      : "#settings";
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.matches(spared)) dialog.close();
  if (screen === "door") find("#door-name", HTMLElement).focus();
  else if (before && !document.activeElement?.closest("dialog[open], #side"))
    find("#main", HTMLElement).focus();
}

onChange(() => {
  const { view, online, refusal } = session;
  if (view) load(view.game);
  // Other parts leave the line to the board.
  const part = partFor(wantedScreen());
  if (part && arrived.has("board")) load(part);
  turnTo(currentScreen());
  const problem = online ? loadingProblem() : refusal || _("No connection. Trying again…");
  setText(find("#connection", HTMLElement), problem);
  if (view && view.title !== heading.textContent) {
    setText(heading, view.title);
    document.title = `${view.title} · Viuda`;
  }
});

turnTo(currentScreen());
load(find("#room", HTMLElement).dataset.game ?? "");
