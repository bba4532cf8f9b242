// Keeping the screen lit, in browsers that allow it.

/**
 * @param {() => boolean} wanted
 * @returns {() => void} To be called whenever `wanted` may have changed.
 */
export function keepAwake(wanted) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  /** WebKit refuses before the first tap, and a phone that is saving its battery at any time. */
  let lost = false;

  /** @param {WakeLock} locks */
  async function request(locks) {
    lost = false;
    const held = await locks.request("screen").catch(() => null);
    lost = !held;
    held?.addEventListener("release", () => (lost = true));
    return held;
  }

  function release() {
    lock?.then((held) => held?.release());
    lock = null;
  }

  function reconsider() {
    if (!("wakeLock" in navigator)) return;
    if (!document.hidden && wanted()) lock ??= request(navigator.wakeLock);
    else release();
  }

  function askAgain() {
    if (lost) release();
    reconsider();
  }

  document.addEventListener("visibilitychange", reconsider);
  for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, askAgain);
  return reconsider;
}
