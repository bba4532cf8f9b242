// The progress page: for each game, its cost over time, the costliest habits, and mistakes to practise.

import { all, element, find, mark, refill, setText } from "../page/dom.js";
import { _, locale, ngettext } from "../page/i18n.js";
import { bar } from "./bars.js";
import { costliestHabits, costOfTen, journalOf, keepJournal, readJournal, RECENT_GAMES } from "./journal.js";
import { awaitedReviews, catchUp } from "./reviews.js";

/** @import {Entry} from "./journal.js" */

const COMPARED = 5;
const figures = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const days = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });
const panels = all("[data-game]").map((node) => ({ node, game: node.dataset.game ?? "" }));
const habitNames = new Map(
  [...find("#habits").querySelectorAll("option")].map(({ value, text }) => [value, text]),
);

/** @param {Entry[]} games */
function columns(games) {
  const tallest = Math.max(...games.map((game) => costOfTen([game]))) || 1;
  return games.map((game) => {
    const cost = costOfTen([game]);
    const words = `${days.format(game.at)}: ${figures.format(cost)}`;
    const column = element("li", { title: words }, element("span", { class: "visually-hidden" }, words));
    column.style.setProperty("height", `${(100 * cost) / tallest}%`);
    return column;
  });
}

/** @param {Entry[]} games */
function trend(games) {
  const count = Math.min(COMPARED, Math.ceil(games.length / 2));
  const before = games.slice(-2 * count, -count);
  const now = ngettext("Your last game: {cost}.", "Your last {n} games: {cost}.", count, {
    cost: figures.format(costOfTen(games.slice(-count))),
  });
  return before.length ? `${now} ${_("Before that: {cost}.", { cost: figures.format(costOfTen(before)) })}` : now;
}

/** @param {ReturnType<typeof costliestHabits>} habits */
const habitBars = (habits) =>
  habits.map(({ habit, count, cost }) => {
    const times = element("span", { class: "soft" }, ngettext("once", "{n} times", count));
    const label = [element("strong", {}, habitNames.get(habit) ?? habit), " ", times];
    return element("li", {}, bar(label, figures.format(cost), "bad", cost / habits[0].cost));
  });

function draw() {
  for (const { node, game } of panels) {
    const part = (/** @type {string} */ name) => find(`[data-part=${name}]`, HTMLElement, node);
    const journal = journalOf(game);
    const games = journal.games.slice(-RECENT_GAMES);
    mark(part("none"), { hidden: games.length > 0 });
    mark(part("some"), { hidden: !games.length });
    if (!games.length) continue;
    const habits = costliestHabits(journal);
    const { length } = journal.mistakes;
    refill(part("columns"), columns(games));
    setText(part("first"), days.format(games[0].at));
    setText(part("last"), games.length > 1 ? days.format(games[games.length - 1].at) : "");
    setText(part("trend"), trend(games));
    refill(part("habits"), habitBars(habits));
    mark(part("flawless"), { hidden: habits.length > 0 });
    mark(part("mistakes"), { hidden: !length });
    setText(part("mistakes"), ngettext("Practise your own mistake", "Practise {n} of your own mistakes", length));
  }
  mark(find("#reviewing"), { hidden: !awaitedReviews().length });
  mark(find("#start-over"), { hidden: panels.every(({ game }) => !journalOf(game).games.length) });
}

find("#forget").onclick = () => {
  for (const { game } of panels) keepJournal(game, readJournal(null));
  draw();
};

addEventListener("pageshow", draw);
for (const table of awaitedReviews()) catchUp(table).then(draw);
draw();
