// The scoreboard of a game with real cards, while it is the screen that is up.

import { isLearning } from "../../board/scene.js";
import { createWinner } from "../../board/results/winner.js";
import { chip } from "../../page/cards/card.js";
import { arrange, element, find, mark, refill, setText } from "../../page/dom.js";
import { _, ngettext } from "../../page/i18n.js";
import { facts, isACrowd } from "../../room/score-words.js";
import { currentScreen } from "../screens.js";
import { can, changed, get, onChange, session } from "../session.js";
import { attempt, toast } from "../../page/controls/toasts.js";
import "./cashing-out.js";
import "./counting.js";
import "./players.js";
import { enter } from "./entries.js";
import { drawFoot } from "./foot.js";
import { plates, tapped } from "./seats.js";

/** @typedef {import("#views").TableView} View */

// Keeping track of the wild rank is part of the game, so the answer does not stay up.
const WILD_MS = 8_000;

/** @param {string} name */
const part = (name) => find(`#score-${name}`);

const [table, ask, drawSeats] = [part("table"), part("ask"), part("draw")];
const winner = createWinner((...lines) => toast(lines.join(" "), "visually-hidden"));
const [heading, centre, factsLine, wildLine, wildWords, seats] = [
  ...["heading", "centre", "facts", "wild-line", "wild", "seats"].map(part),
];

let turn = -1;
/** What the server has said is wild at this turn. */
let wild = "";
let forgetting = 0;

/** @param {boolean} forGood As in learning mode. */
async function askWhatIsWild(forGood) {
  const answer = await get("wild");
  if (answer.turn !== turn) return;
  wild = answer.text;
  clearTimeout(forgetting);
  if (!forGood) {
    forgetting = window.setTimeout(() => {
      wild = "";
      changed();
    }, WILD_MS);
  }
  changed();
}

ask.addEventListener("click", () => attempt(ask, () => askWhatIsWild(false)));
drawSeats.addEventListener("click", () => enter(drawSeats, "draw_seats"));

/** @param {View} view */
function whoDeals({ seats, dealer, score, to_act }) {
  if (dealer === null) return [_("Buy-ins")];
  const cutter = score?.cutter ?? null;
  const offered = to_act !== null && _("{name} is out of chips.", { name: seats[to_act].name });
  const cuts = cutter !== null && !offered && _("{name} cuts", { name: seats[cutter].name });
  return [offered || _("{name} deals", { name: seats[dealer].name }), " ", cuts && element("small", {}, cuts)];
}

/** @param {View} view */
function drawMiddle(view) {
  const { centre: count, options, to_act } = view;
  refill(heading, whoDeals(view));
  refill(centre, [
    !!count && element("span", { class: "chips" }, ...Array.from({ length: Math.min(count, 13) }, () => chip())),
    count !== undefined &&
      element("span", {}, ngettext("{n} chip in the centre", "{n} chips in the centre", count)),
  ]);
  setText(factsLine, facts(view).join(" · "));
  mark(wildLine, { hidden: !options.wilds, "data-idle": to_act !== null });
  mark(ask, { "data-answered": !!wild });
  setText(wildWords, wild);
  mark(drawSeats, { hidden: !can("draw_seats") || !isACrowd(view) });
}

onChange(() => {
  const { view } = session;
  const up = currentScreen() === "board" && !!view?.score;
  mark(find("#score"), { hidden: !up, "data-crowd": !!view && isACrowd(view) });
  mark(document.body, { "data-keeps": view?.score?.keeps });
  if (!up) return;
  if (view.turn !== turn) {
    [turn, wild] = [view.turn, ""];
    tapped.clear();
    // Where the plates do not all fit, who deals is what matters next.
    if (view.score?.keeps === "deals") part("cloth").scrollTop = 0;
    if (isLearning(view) && view.options.wilds && !view.finished)
      askWhatIsWild(true).catch(() => {});
  }
  arrange(part("cloth"), [view.finished ? winner.node : table]);
  winner.draw(view, view.finished);
  drawMiddle(view);
  table.style.setProperty("--across", String(Math.ceil(view.seats.length / 2)));
  refill(seats, plates(view));
  drawFoot(view);
});
