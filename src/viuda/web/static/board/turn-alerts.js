// Alerts for a player who is not looking: a sound, a buzz, the tab's title and a screen reader's words.

import { _ } from "../page/i18n.js";
import { settings } from "../page/settings.js";
import { cardName, splitAtCards } from "../page/cards/card.js";
import { element } from "../page/dom.js";

const TITLE_MARK = `● ${_("Your turn")} · `;

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sound only from a tap or a key on, and a phone forgets on sleeping. */
export function prepareSound() {
  for (const gesture of ["click", "keydown"]) {
    document.addEventListener(gesture, wake, { capture: true });
  }
  if (navigator.userActivation?.hasBeenActive) wake();
}

function wake() {
  if (!settings.sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {number} pitch
 * @param {number} after
 * @param {number} seconds
 * @param {number} loudness
 */
function tone(pitch, after, seconds, loudness) {
  if (!settings.sound || !audio) return;
  const start = audio.currentTime + after;
  const wave = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

export function ring() {
  tone(659, 0, 0.3, 0.2);
  tone(880, 0.13, 0.5, 0.2);
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.([90, 60, 90]);
  }
}

/** A tournament's new level, to be heard over a room's talk. */
export function soundLevel() {
  [523, 659, 784, 1047].forEach((pitch, at) => tone(pitch, 0.22 * at, 1.1, 0.5));
}

export function soundKnock() {
  tone(170, 0, 0.09, 0.8);
  tone(150, 0.19, 0.11, 0.8);
}

/** @param {boolean} ownTurn */
export function markTitle(ownTurn) {
  const title = (ownTurn ? TITLE_MARK : "") + document.title.replace(TITLE_MARK, "");
  if (title !== document.title) document.title = title;
}

const LINES_KEPT = 30;

/**
 * Left to itself, a screen reader says "Q black spade suit", or nothing at all.
 * @param {string} text
 */
function aloud(text) {
  return splitAtCards(text)
    .map(({ words, code }) => (code ? cardName(code) : words))
    .join("");
}

/** One region for events and turns alike, so that a turn is heard after the move that led to it. */
export function createVoice() {
  const node = element("div", {
    class: "visually-hidden board-voice",
    role: "log",
    "aria-live": "polite",
  });
  return {
    node,

    /** @param {(string | null | undefined)[]} lines */
    say(...lines) {
      for (const line of lines) if (line) node.append(element("p", {}, aloud(line)));
      while (node.children.length > LINES_KEPT) node.firstElementChild?.remove();
    },
  };
}
