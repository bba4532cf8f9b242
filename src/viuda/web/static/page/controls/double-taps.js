// A double tap is worth one tap, on every screen. Browsers count only quick ones that hardly move,
// and none that begins in a frame, so this goes by the clock and by distance.

import { mark } from "../dom.js";

const DOUBLE_TAP_MS = 750;
/** In pixels, how far a finger strays between its two taps. */
const REACH = 36;
const CONTROLS = "button, a, label, summary, [type=checkbox], [type=radio]";
const FIELDS = "textarea, select, input:not([type=checkbox]):not([type=radio])";

/**
 * Without a `place`, no tap counts anywhere. `neighbours` are the other controls that were there,
 * and how each looked: a quick tap on one of those is meant.
 * @typedef {{until: number, place?: {x: number, y: number}, neighbours: WeakMap<Element, string>}} Tap
 */

/** A look and the page under it share one finger. @type {Window & {lastTap?: Tap}} */
const home = frameElement ? parent : window;

/** When the finger came down, until its click. */
let touched = 0;
let frame = 0;
/** @type {Element[]} */
let deaf = [];

/** The last tap, if the next may still be its second half. */
const recent = (now = Date.now()) => (home.lastTap && now < home.lastTap.until ? home.lastTap : null);

/** @param {Element} control */
function looks(control) {
  const { x, y, width } = control.getBoundingClientRect();
  return [Math.round(x), Math.round(y), Math.round(width), control.textContent].join();
}

/** A point of this page, in the outermost one. @param {number} x @param {number} y */
function outermost(x, y) {
  const { left = 0, top = 0 } = frameElement?.getBoundingClientRect() ?? {};
  return { x: x + left, y: y + top };
}

/** @param {Tap} tap @param {number} x @param {number} y */
function within({ place }, x, y) {
  const point = outermost(x, y);
  return !place || Math.hypot(point.x - place.x, point.y - place.y) <= REACH;
}

/** @param {Tap} tap @param {Element | null} control */
const wasThere = (tap, control) => !!control && tap.neighbours.get(control) === looks(control);

/** @param {Tap} tap @param {Element} control */
function underTheFinger(tap, control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  if (!width || !tap.place) return width > 0;
  const corner = outermost(x, y);
  const [across, down] = [tap.place.x - corner.x, tap.place.y - corner.y];
  const covers = across >= 0 && across <= width && down >= 0 && down <= height;
  return covers || within(tap, x + width / 2, y + height / 2);
}

/** What would ignore a tap does not light up under one, or take the focus. */
function showWhatIsDeaf() {
  const tap = recent();
  const controls = tap ? [...document.querySelectorAll(CONTROLS)] : [];
  const now = controls.filter((each) => tap && underTheFinger(tap, each) && !wasThere(tap, each));
  for (const control of new Set([...deaf, ...now])) mark(control, { "data-deaf": now.includes(control) });
  deaf = now;
  cancelAnimationFrame(frame);
  if (tap) frame = requestAnimationFrame(showWhatIsDeaf);
}

/** @param {Tap} tap */
function note(tap) {
  home.lastTap = tap;
  home.dispatchEvent(new Event("tapped"));
  if (home !== window) showWhatIsDeaf();
}

/** For when the whole screen has changed under a finger that may be on its way. */
export const holdTaps = () => note({ until: Date.now() + DOUBLE_TAP_MS, neighbours: new WeakMap() });

/** @param {MouseEvent} click */
function judge(click) {
  const { target, clientX, clientY, detail } = click;
  const tap = recent(touched || undefined);
  const fresh = touched > 0;
  touched = 0;
  // A key or a script makes a click that lies nowhere.
  if (!(target instanceof Element) || target.matches(FIELDS) || (!detail && (!tap || tap.place))) return;
  // A label passes its click on to its box.
  if (!fresh && target.matches("input")) return;
  const control = target.closest(CONTROLS);
  if (tap && within(tap, clientX, clientY) && !wasThere(tap, control)) {
    click.preventDefault();
    return click.stopImmediatePropagation();
  }
  const layer = target.closest("dialog") ?? document;
  const others = [...layer.querySelectorAll(CONTROLS)].filter((each) => each !== control);
  const neighbours = new WeakMap(others.map((each) => [each, looks(each)]));
  // After a tap on a tab, what it brings up is tapped at once.
  const until = target.closest("[data-tab]") ? 0 : Date.now() + DOUBLE_TAP_MS;
  note({ until, place: outermost(clientX, clientY), neighbours });
}

addEventListener("pointerdown", () => (touched = Date.now()), { capture: true });
addEventListener("pointercancel", () => (touched = 0), { capture: true });
addEventListener("click", judge, { capture: true });
addEventListener("tapped", showWhatIsDeaf);
const keepUp = () => recent() && showWhatIsDeaf();
addEventListener("pointermove", keepUp, { capture: true });
new MutationObserver(keepUp).observe(document, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
showWhatIsDeaf();
