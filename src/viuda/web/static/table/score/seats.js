// The players on the scoreboard: a plate each, with their chips.

import { showChips } from "../../board/scene.js";
import { kindAt } from "../../board/widow/spare-chips.js";
import { chip } from "../../page/cards/card.js";
import { element, iconButton } from "../../page/dom.js";
import { _, ngettext, pgettext } from "../../page/i18n.js";
import { ask } from "../../page/controls/confirm.js";
import { isACrowd, seatsToList } from "../../room/score-words.js";
import { seatName } from "../../tournament/words.js";
import { can, changed, session } from "../session.js";
import { enter } from "./entries.js";
import { askAmounts } from "../buy-in-dialog.js";

/** @typedef {import("#views").TableView} View */

// More than these are not counted at a glance.
const MOST_DRAWN = 5;

/** The seats that have been tapped as this deal's losers. @type {Set<number>} */
export const tapped = new Set();

/** @param {number} seat */
function tap(seat) {
  if (!tapped.delete(seat)) tapped.add(seat);
  changed();
}

/** @param {string} name */
const named = (name) => element("bdi", { class: "score-name" }, name);

/**
 * @param {View} view
 * @param {number} seat
 */
function inADeal(view, seat) {
  const { name, chips, dealt_in } = view.seats[seat];
  const dealing = view.to_act === null;
  const role =
    (dealing && seat === view.dealer && pgettext("seat", "deals")) ||
    (dealing && seat === view.score?.cutter && pgettext("seat", "cuts")) ||
    (!dealt_in && pgettext("seat", "out"));
  const one = () => chip(kindAt(view, seat));
  const pile = chips > MOST_DRAWN ? [one(), `× ${chips}`] : Array.from({ length: chips }, one);
  const label = ngettext("{n} chip", "{n} chips", chips);
  const parts = [
    named(name),
    element("span", { class: "chips score-holding", role: "img", "aria-label": label }, ...pile),
    role && element("span", { class: seat === view.dealer ? "badge gold" : "badge" }, role),
  ];
  const state = { class: "score-plate", "data-out": !dealt_in, "data-asked": seat === view.to_act };
  if (!dealt_in || !can("paid")) return element("div", state, ...parts);
  const button = { "data-key": seat, "aria-pressed": tapped.has(seat) };
  return element("button", { ...state, ...button, onclick: () => tap(seat) }, ...parts);
}

/**
 * @param {Element} button
 * @param {number} seat
 */
async function buyIn(button, seat) {
  const { view } = session;
  if (!view) return;
  const { name, person } = view.seats[seat];
  const entry = { person, turn: view.turn };
  if (view.buy_ins) {
    const amounts = await askAmounts(view, [{ name }], _("It goes in the ledger."), _("Buy in"));
    if (amounts) await enter(button, "rebuy", { ...entry, amount: amounts[0] });
    return;
  }
  const cost = _("It costs one more stake, which goes in the ledger.");
  if (await ask(_("More chips for {name}?", { name }), cost, _("Pay a stake")))
    await enter(button, "rebuy", entry);
}

/**
 * @param {View} view
 * @param {number} seat
 */
function withBuyIns(view, seat) {
  const { name, person, chips, leaving } = view.seats[seat];
  const kept = view.score?.kept[seat] ?? 0;
  const table = view.score?.tables.findIndex((seats) => seats.includes(seat)) ?? -1;
  const [stakes, counted] = [view.score?.stakes[seat] ?? 0, view.score?.counted[seat] ?? null];
  const mine = [view.me, ...view.sharing].some((one) => one?.person === person);
  const buys = can("counts") && !leaving && (mine || view.me?.person === view.host);
  const words = [
    `${ngettext("{n} buy-in", "{n} buy-ins", stakes)}: ${showChips(chips, view)}`,
    kept > 0 && _("Cashed out earlier: {chips}", { chips: showChips(kept, view) }),
    counted !== null && _("Counted: {chips}", { chips: showChips(counted, view) }),
    leaving && _("Has left"),
    table >= 0 && counted === null && seatName(table + 1, 1 + Number(view.score?.tables[table].indexOf(seat))).replace(/ /g, "\u00a0"),
  ];
  const onclick = (/** @type {Event} */ { currentTarget }) => currentTarget instanceof Element && buyIn(currentTarget, seat);
  const holding = element("span", { class: "score-holding" }, words.filter(Boolean).join(" · "));
  return element(
    "div",
    { class: "score-plate", "data-out": leaving || counted !== null },
    named(name),
    holding,
    buys && iconButton("plus", _("More chips for {name}?", { name }), { class: "button round", "data-key": seat, onclick }),
  );
}

/**
 * In order of play. On a wide screen they sit along both sides of the table, and so go round it.
 * @param {View} view
 */
export function plates(view) {
  if (isACrowd(view)) return seatsToList(view).map((seat) => element("li", {}, withBuyIns(view, seat)));
  const near = Math.ceil(view.seats.length / 2);
  return view.seats.map((_place, seat) => {
    const item = element("li", {}, (view.score?.keeps === "deals" ? inADeal : withBuyIns)(view, seat));
    const far = seat >= near;
    // A short far side is moved in by half a plate.
    const along = far ? 2 * (view.seats.length - 1 - seat) + (view.seats.length % 2) : 2 * seat;
    item.style.setProperty("--side", far ? "1" : "3");
    item.style.setProperty("--along", String(1 + (view.clockwise ? 2 * near - 2 - along : along)));
    return item;
  });
}
