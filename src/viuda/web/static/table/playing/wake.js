// Keeping the screen lit from the lobby to the end of a game, in browsers that allow it.

import { currentScreen } from "../screens.js";
import { onChange, session, tv } from "../session.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function keepAwake() {
  const screen = currentScreen();
  const wanted =
    !document.hidden && (screen === "board" ? tv || !session.view?.finished : screen === "lobby");
  if (wanted) {
    // A phone that is saving its battery refuses, and the game goes on without.
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

if ("wakeLock" in navigator) {
  onChange(keepAwake);
  document.addEventListener("visibilitychange", keepAwake);
}
