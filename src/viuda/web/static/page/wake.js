// Keeping the screen lit, in browsers that allow it.

/**
 * @param {() => boolean} wanted
 * @returns {() => void} To be called whenever `wanted` may have changed.
 */
export function keepAwake(wanted) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;

  function reconsider() {
    if (!("wakeLock" in navigator)) return;
    if (!document.hidden && wanted()) {
      // A phone that is saving its battery refuses, and the game goes on without.
      lock ??= navigator.wakeLock.request("screen").catch(() => null);
    } else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  }

  document.addEventListener("visibilitychange", reconsider);
  return reconsider;
}
