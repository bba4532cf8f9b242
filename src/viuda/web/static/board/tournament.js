// What the board says differently at a tournament's table.

import { _ } from "../page/i18n.js";
import { movedTo } from "./scene.js";

/** @import {Control, Question} from "./bar/bar.js" */
/** @import {Scene} from "./scene.js" */

/**
 * @param {Question} asked What any other table would ask.
 * @param {Scene} scene
 * @param {() => void} open Shows the whole tournament.
 * @returns {Question}
 */
export function inATournament(asked, scene, open) {
  const { tournament, me, finished, paused, waits_for: wait } = scene;
  if (!tournament || asked.topic === "turning") return asked;
  /** @type {Control} */
  const whole = { key: "tournament", label: _("Tournament"), local: true, press: open };
  if (movedTo(scene)) {
    const detail = _("Your phone follows in a moment.");
    return { topic: "moving", title: _("You move to another table."), detail, urgent: true, controls: [] };
  }
  if (asked.topic.startsWith("behind") && !finished) return asked;
  const place = tournament.places.find(({ person }) => person === me?.person)?.place;
  const result = place ? _("You finish in place {place}.", { place }) : "";
  if (finished) {
    const brokenUp = !scene.seats.some(({ person }) => person && !tournament.places.some((each) => each.person === person));
    const won = tournament.places.some((each) => each.place === 1);
    const title = result || (brokenUp && !won ? _("This table has closed.") : _("The tournament is over."));
    const onward = asked.topic.startsWith("behind") ? asked.controls : [];
    const results = { ...whole, label: _("Results"), ...(!onward.length && { tone: "primary" }) };
    return { topic: "finished", title, controls: [/** @type {Control} */ (results), ...onward] };
  }
  if (paused) return { topic: "paused", title: _("The tournament is paused."), controls: [whole] };
  if (result) {
    const onward = asked.controls.filter(({ key }) => key === "continue");
    const words = onward.length ? { title: result, detail: "" } : { detail: result };
    return { ...asked, ...words, controls: [whole, ...onward] };
  }
  if (wait?.reason !== "tournament" || !tournament.hold) return asked;
  const own = asked.controls.filter(({ key }) => key === "show" || key === "sit_in");
  return { topic: `held ${scene.hand}`, title: "", detail: wait.text, controls: [...own, whole] };
}
