// The bar of a shared device: a curtain on the public table, and the way back to it from a look.

import { _, fill, language as pageLanguage } from "../../page/i18n.js";
import { moverOf } from "../scene.js";
import { shortName } from "../cloth/short-names.js";

/** @import {Control, Question} from "./bar.js" */
/** @import {Me} from "#views" */
/** @import {Scene} from "../scene.js" */
/** @typedef {(person?: number, opens?: string) => void} Lift */

/** What needs a person's own page while they hold no cards. */
const OWN_ACTIONS = ["show", "rebuy", "sit_in", "sit", "return"];

/**
 * "I am Bo", in Bo's own language.
 * @param {Me} who
 * @param {"name" | "cards"} words
 */
export function asReader({ name, language }, words) {
  const lang = language ?? pageLanguage;
  const all = JSON.parse(document.getElementById("greetings")?.textContent ?? "");
  return { lang, label: fill(all[lang][words], { name }) };
}

/**
 * @param {Scene} scene
 * @param {Me} mover
 * @param {string | null | undefined} alarm
 * @param {Lift} look
 * @returns {Question}
 */
function curtain(scene, mover, alarm, look) {
  const name = shortName(scene, mover.seat ?? 0);
  const shown = scene.result?.hand === scene.hand;
  const words = asReader({ ...mover, name }, shown ? "name" : "cards");
  return {
    topic: `curtain ${scene.turn}`,
    title: _("Pass it to {name}", { name }),
    detail: shown ? _("There is a rebuy to decide.") : (alarm ?? ""),
    urgent: true,
    curtain: true,
    controls: [
      { key: "look", label: _("Someone else"), press: () => look() },
      { key: "lift", ...words, tone: "primary", press: () => look(mover.person) },
    ],
  };
}

/**
 * What a device with one person would be asked, made fit for one with several.
 * @param {Question} asked
 * @param {Scene} scene
 * @param {string | null | undefined} alarm
 * @param {Lift} look
 * @param {() => void} [hide] Drops the curtain, on the board that is behind it.
 * @returns {Question}
 */
export function whenShared(asked, scene, alarm, look, hide) {
  const { sharing = [], seats, finished, hand_over } = scene;
  const waiting = !!asked.offTurn;
  if (hide) {
    /** @type {Control} */
    const done = { key: "hide", label: _("Hide my cards"), tone: "primary", local: true, press: hide };
    // A choice made ahead would be lost with the look.
    const others = asked.controls.filter(({ pressed }) => pressed === undefined);
    // "It is Bo's turn" would have them hand Bo a phone with their cards on it.
    const first = moverOf(scene) && { title: _("Hide your cards first"), detail: asked.title };
    const detail = others.length < asked.controls.length ? "" : asked.detail;
    return waiting ? { ...asked, detail, ...first, controls: [...others, done] } : asked;
  }
  if (!sharing.length) return asked;
  const mover = moverOf(scene);
  if (mover && waiting) return curtain(scene, mover, alarm, look);
  if (asked.topic === "finished" && sharing.some(({ can }) => can.includes("review"))) {
    const review = { key: "review", label: _("Review"), press: () => look(undefined, "review") };
    const [first, ...rest] = asked.controls;
    return { ...asked, controls: [first, review, ...rest] };
  }
  if (finished || !(waiting || scene.paused || /^(over|stuck) /.test(asked.topic))) return asked;
  const holding = !hand_over && sharing.some(({ seat }) => seat !== null && seats[seat].dealt_in);
  if (!holding && !sharing.some(({ can }) => can.some((name) => OWN_ACTIONS.includes(name)))) return asked;
  const own = { key: "look", label: holding ? _("See my cards") : _("My seat"), press: () => look() };
  return { ...asked, controls: [own, ...asked.controls] };
}
