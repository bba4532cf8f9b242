// Keeping the screen lit during a game, in browsers that allow it.

import { onChange, session, tv } from "./session.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function keepAwake() {
  const { view } = session;
  const wanted = !document.hidden && view !== null && (tv || view.phase === "playing");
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
