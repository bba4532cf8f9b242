// Each person's running total. A line is known by the name that it leads to, and not by its colour.

import { element, find, mark, refill, shape } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { byName } from "../members/people.js";
import { money, onBooks, redraw } from "./books.js";
import { END, lastOf, named, pointsOf, scaleOf } from "./curves.js";
import { showNight } from "../../page/dates.js";
import { optionsOf } from "../../page/controls/forms.js";

/** @import {PlotLine} from "#views" */

const MOST_NAMES = 12;
const DASHES = ["none", "7 4", "2 3", "10 3 2 3"];
const INKS = ["ink-green", "ink-blue", "ink-red"];

const section = find("#running");
const whose = find("select", HTMLSelectElement, section);

/** @type {number | null} */
let picked = null;

/**
 * @param {PlotLine[]} lines
 * @param {PlotLine} chosen
 * @param {string[]} nights
 */
function picture(lines, chosen, nights) {
  const { low, high, y } = scaleOf(lines);
  const labelled = named(lines, chosen.member, MOST_NAMES);
  /** @param {PlotLine} line */
  const ink = (line) => (line === chosen ? "ink-chosen" : INKS[labelled.indexOf(line) % INKS.length]);
  /** @param {PlotLine} line */
  function curve(line) {
    const row = labelled.indexOf(line);
    if (row < 0) return [shape("polyline", { class: "ink-faint", points: pointsOf(line, y) })];
    const dashes = line === chosen ? "none" : DASHES[row % DASHES.length];
    const lead = `${END},${y(lastOf(line))} 100,${(100 * (row + 0.5)) / labelled.length}`;
    return [
      shape("polyline", { class: ink(line), "stroke-dasharray": dashes, points: pointsOf(line, y) }),
      shape("polyline", { class: "lead", points: lead }),
    ];
  }
  const drawing = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    shape("rect", { width: END, height: 100 }),
    shape("polyline", { class: "lead", points: `0,${y(0)} ${END},${y(0)}` }),
    ...[...lines.filter((line) => line !== chosen), chosen].flatMap(curve),
  );
  const names = labelled.map((line) => element("li", { class: `one-line ${ink(line)}` }, element("bdi", {}, line.name)));
  const [first, last] = [nights[0], nights[nights.length - 1]].map(showNight);
  return [
    element("p", {}, money(high, true)),
    element("div", { class: "curves" }, drawing),
    element("ol", {}, ...names),
    element("p", {}, money(low, true)),
    element("p", { class: "soft" }, first === last ? first : `${first} → ${last}`),
  ];
}

/** @param {PlotLine} line */
function inWords(line) {
  const { low, high } = scaleOf([line]);
  const amounts = { last: money(lastOf(line), true), high: money(high, true), low: money(low, true) };
  return element("li", {}, _("{name} ends at {last}, and has been between {low} and {high}.", { name: line.name, ...amounts }));
}

/**
 * @param {PlotLine} line
 * @param {string[]} nights
 */
function figures({ name, totals }, nights) {
  const heads = [_("When"), name].map((words) => element("th", { scope: "col" }, words));
  const rows = totals.map((total, at) =>
    element("tr", {}, element("td", {}, showNight(nights[at])), element("td", {}, money(total, true))),
  );
  return [element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...rows)];
}

whose.onchange = () => {
  picked = Number(whose.value);
  redraw();
};

onBooks(({ ledger: { plot } }, { me }) => {
  const { nights, lines } = plot ?? { nights: [], lines: [] };
  mark(section, { hidden: !nights.length || !lines.length });
  if (section.hidden) return;
  const chosen = [picked, me.member].flatMap((who) => lines.filter(({ member }) => member === who))[0] ?? lines[0];
  refill(whose, optionsOf(byName(lines).map(({ member, name }) => [member, name])));
  if (whose.value !== String(chosen.member)) whose.value = String(chosen.member);
  refill(find("#plot"), picture(lines, chosen, nights));
  refill(find("#plot-words"), named(lines, chosen.member, lines.length).map(inWords));
  refill(find("#plot-figures"), figures(chosen, nights));
});
