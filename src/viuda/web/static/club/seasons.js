// Beginning and naming seasons, and how they are ranked.

import { readAmount, showNumber } from "../page/amounts.js";
import { element, mark } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { fillIn, textField } from "./form-dialog.js";
import { act } from "./session.js";
import { labelled, optionsOf } from "../page/controls/forms.js";

/** @import {ClubView} from "#views" */

/** @param {ClubView} view */
export function newSeason({ tonight }) {
  const [name, since] = [textField({ autocapitalize: "words" }), textField({ type: "date", max: tonight })];
  const words = _("Games from now on count in the new season. The old standings stay, and so does what is left to pay.");
  const fields = [labelled(_("Name"), name), labelled(_("Or from an earlier date (optional)"), since)];
  fillIn({ title: _("Begin a new season"), words, answer: _("Begin the season"), fields }, async () => {
    await act("new_season", { name: name.value, since: since.value || null });
  });
}

/** @param {ClubView} view */
export function renameSeason({ seasons }) {
  const latestFirst = [...seasons].reverse();
  const which = element("select", {}, ...optionsOf(latestFirst.map(({ period, name }) => [period, name])));
  const name = textField({ value: latestFirst[0].name, autocapitalize: "words" });
  which.onchange = () => (name.value = latestFirst[which.selectedIndex].name);
  const fields = [...(seasons.length > 1 ? [labelled(_("Which season"), which)] : []), labelled(_("Name"), name)];
  fillIn({ title: _("Rename a season"), answer: _("Save"), fields }, async () => {
    await act("rename_season", { name: name.value, period: which.value });
  });
}

/** @param {ClubView} view */
export function chooseRanking({ seasons }) {
  const present = seasons[seasons.length - 1];
  /** @type {[string, string][]} */
  const ways = [["money", _("By money")], ["wins", _("By wins")], ["points", _("By points")]];
  const by = element("select", {}, ...optionsOf(ways, present.ranks_by));
  const points = textField({ value: present.points.map(showNumber).join("  "), placeholder: "10  6  3  1" });
  const best = textField({ value: present.best ?? "", inputmode: "numeric" });
  const ofPoints = element(
    "div",
    { class: "stack", hidden: by.value !== "points" },
    element("p", { class: "soft small" }, _("A game gives one point, and one more for each person placed below you.")),
    labelled(_("Or your own points, from first place down"), points),
    labelled(_("How many of each person’s best games count (optional)"), best),
  );
  by.onchange = () => mark(ofPoints, { hidden: by.value !== "points" });
  const words = _("Seasons that are over keep their own way.");
  const fields = [labelled(present.name, by), ofPoints];
  fillIn({ title: _("How the season is ranked"), words, answer: _("Save"), fields }, async () => {
    // In 10,6,3 the commas part the places, and in 2,5 1 they do not.
    const typed = points.value.trim();
    const each = typed.split(/[\s;]/.test(typed) ? /,?[\s;]+/ : ",").filter(Boolean).map((worth) => readAmount(worth));
    if (each.some(Number.isNaN) || !/^\d*$/.test(best.value.trim())) return _("Type numbers, with spaces between them.");
    await act("set_club", { ranks_by: by.value, points: each, best: Number(best.value) });
  });
}
