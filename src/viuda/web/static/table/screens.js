// Which of the page's screens is up. It loads ahead of main.js, so that a newcomer can type a name
// while the rest is on its way: keep its imports few.

import { all, find, mark, setText } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { inAddress } from "../page/storage/identity.js";
import { atTheDoor } from "./joining/join.js";
import { overtaken } from "./playing/ending.js";
import { arrived, load, loadingProblem, partOfGame } from "./parts.js";
import { inLook, onChange, session, tv } from "./session.js";

const heading = find("#table-title");

/** Where the log and the chat may lie beside the board, it would move as they came. */
export const wide = matchMedia("(min-width: 64em) and (min-height: 30em)");
const wideAtFirst = wide.matches || tv;

export const keyInAddress = () => (tv ? null : inAddress("key"));

function wantedScreen() {
  const { view, deleted } = session;
  if (deleted) return "gone";
  if (keyInAddress()) return "link";
  if (atTheDoor()) return "door";
  if (session.held && !view) return "handover";
  if (!view) return "arriving";
  if (view.asking) return "asking";
  return view.phase === "lobby" && !overtaken() ? "lobby" : "board";
}

/** The late parts without which a screen cannot be drawn. @param {string} screen */
function partsFor(screen) {
  const { view } = session;
  if (screen === "handover") return ["sharing"];
  if (!view || screen !== "board") return ["lobby", "link", "asking"].includes(screen) ? ["offer", "controls"] : [];
  const drawn = view.score ? ["offer", "score"] : [partOfGame(view.game), ...(inLook || view.sharing.length ? ["sharing"] : [])];
  return wideAtFirst ? [...drawn, "feeds"] : drawn;
}

export function currentScreen() {
  const screen = wantedScreen();
  return partsFor(screen).every((part) => arrived.has(part) && arrived.has("board")) ? screen : "arriving";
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
  if (screen === "door") find("#door-name").focus();
  else if (before && !document.activeElement?.closest("dialog[open], #side"))
    find("#main").focus();
}

onChange(() => {
  const { view, online, refusal } = session;
  if (view) load(partOfGame(view.game));
  // Other parts leave the line to the board.
  if (arrived.has("board")) partsFor(wantedScreen()).forEach(load);
  turnTo(currentScreen());
  const problem = online ? loadingProblem() : refusal || _("No connection. Trying again…");
  setText(find("#connection"), problem);
  if (view && view.title !== heading.textContent) {
    setText(heading, view.title);
    document.title = `${view.title} · Viuda`;
  }
});

turnTo(currentScreen());
load(partOfGame(find("#room").dataset.game ?? ""));
