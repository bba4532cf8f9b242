// The guard against mistaps: a tap counts only for the buttons that were there when the thumb set out.

const SETTLE_MS = 350;
const AFTER_A_PRESS_MS = 650;

/**
 * @param {HTMLElement} buttons
 * @param {() => void} armed Called when taps count again.
 */
export function createGuard(buttons, armed) {
  let meaning = "";
  let touched = 0;
  let closed = false;
  let opens = 0;
  let timer = 0;

  /** @param {number} wait */
  function close(wait) {
    opens = Math.max(opens, performance.now() + wait);
    closed = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      closed = false;
      armed();
    }, opens - performance.now());
  }

  buttons.addEventListener("pointerdown", ({ timeStamp }) => (touched = timeStamp));
  buttons.addEventListener("keydown", (event) => {
    if (!event.repeat) touched = event.timeStamp;
    else if (event.key === "Enter") event.preventDefault();
  });

  const overtaken = () => closed || touched < opens;

  return {
    closed: () => closed,
    overtaken,

    /**
     * @param {string} now What the buttons mean.
     * @param {number} [settle] How long a reader needs to notice that this is new.
     */
    watch(now, settle = SETTLE_MS) {
      if (now === meaning) return;
      meaning = now;
      close(settle);
    },

    /**
     * @param {MouseEvent} click
     * @returns {"meant" | "overtaken"}
     */
    judge(click) {
      // A screen reader's click comes with no touch before it.
      touched ||= click.timeStamp;
      const early = overtaken();
      touched = 0;
      if (early) close(SETTLE_MS);
      return early ? "overtaken" : "meant";
    },

    acted: () => close(AFTER_A_PRESS_MS),
  };
}
