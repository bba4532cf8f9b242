// Under the scoreboard: what it waits for, and the buttons that answer.

import { showChips } from "../../board/scene.js";
import { rebuyOffer } from "../../board/widow/choices.js";
import { showMoney } from "../../page/amounts.js";
import { element, find, icon, refill, setText } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { losersAmong, paying } from "../../room/score-words.js";
import { can, move, session, tv } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";
import { enter, justChanged } from "./entries.js";
import { tapped } from "./seats.js";

/** @typedef {import("#views").TableView} View */

/**
 * @typedef {object} Offer
 * @property {string} key
 * @property {string} words
 * @property {string} [symbol]
 * @property {boolean} [primary]
 * @property {string} [opens] A dialog.
 * @property {(button: Element) => unknown} [press]
 */

/** @typedef {{prompt: string, answers: (Offer | false)[], tools?: (Offer | false)[]}} Foot */

const MOST_NAMED = 5;

/** @param {View} view */
const losers = (view) => losersAmong(view, [...tapped].sort((one, other) => one - other));

/**
 * @param {View} view
 * @returns {Foot}
 */
function afterADeal(view) {
  const last = view.result && `${paying(view, view.result.losers)}.`;
  if (!can("paid")) return { prompt: last || (view.waits_for?.text ?? ""), answers: [] };
  /** @param {Element} button */
  const press = (button) => session.view && enter(button, "paid", { seats: losers(session.view) });
  return {
    prompt: tapped.size ? _("If others tie with them, tap those too.") : _("Who lost? Tap their name."),
    answers: [{ key: "paid", words: paying(view, losers(view)), primary: tapped.size > 0, press }],
    tools: [
      { key: "dispute", words: _("Ask the judge"), symbol: "scales", opens: "dispute" },
      !view.score?.undo && { key: "dealer", words: _("Another dealer"), symbol: "round", opens: "dealing" },
    ],
  };
}

/**
 * @param {View} view
 * @param {number} seat
 * @returns {Foot}
 */
function aRebuy(view, seat) {
  const prompt = _("{name}: {question}", { name: view.seats[seat].name, question: rebuyOffer(view) });
  if (!view.legal.length && !can("decline_rebuy")) return { prompt, answers: [] };
  /**
   * The host answers for somebody whose own phone is in their pocket.
   * @param {string} own
   * @param {string} hosts
   */
  const answer = (own, hosts) => (/** @type {Element} */ button) => {
    const now = session.view;
    return now?.legal.length ? attempt(button, () => move(now.turn, own)) : enter(button, hosts);
  };
  const yes = view.rebuy_stakes ? _("Rebuy") : _("Take a spare life");
  return {
    prompt,
    answers: [
      { key: "leave", words: _("No, thanks"), press: answer("leave", "decline_rebuy") },
      { key: "rebuy", words: yes, primary: true, press: answer("rebuy", "rebuy") },
    ],
  };
}

/**
 * @param {View} view
 * @returns {Foot}
 */
function buyIns(view) {
  if (!can("counts")) return { prompt: view.waits_for?.text ?? "", answers: [] };
  return {
    prompt: _("Enter each buy-in, and count the chips when you stop."),
    answers: [
      { key: "cash-out", words: _("Cash out"), opens: "cashing-out" },
      { key: "counts", words: _("Count the chips"), primary: true, opens: "counting" },
    ],
    tools: [{ key: "people", words: _("Add a player"), symbol: "plus", opens: "sharing" }],
  };
}

/** @param {View} view */
function nextStakes({ score, options }) {
  const payers = (score?.next_stakes ?? []).filter(({ amount }) => amount);
  const stakes = [...new Set(payers.map(({ amount }) => amount))].map((amount) => {
    const names = payers.filter((each) => each.amount === amount).map(({ name }) => name);
    const few = names.length > MOST_NAMED ? [ngettext("{n} player", "{n} players", names.length)] : names;
    const said = { names: listing(few), amount: showMoney(amount, false, options.currency) };
    return ngettext("{names} pays {amount}", "{names} pay {amount} each", names.length, said);
  });
  return stakes.length ? _("To play again: {stakes}.", { stakes: stakes.join("; ") }) : "";
}

/**
 * @param {View} view
 * @returns {Foot}
 */
function theEnd(view) {
  /** @param {string} action */
  const press = (action) => (/** @type {Element} */ button) => enter(button, action);
  const shared = Math.abs((view.score?.shared ?? []).reduce((sum, each) => sum + each, 0));
  const miscount = shared > 0 && _("A difference of {chips} was shared.", { chips: showChips(shared, view) });
  const next = !tv && (can("rematch") ? nextStakes(view) : view.waits_for?.text);
  return {
    prompt: [miscount, next].filter(Boolean).join(" "),
    answers: [
      !tv && { key: "ledger", words: _("Settle up"), opens: "ledger" },
      can("rematch") && { key: "rematch", words: _("Play again"), primary: true, press: press("rematch") },
    ],
    tools: [can("lobby") && { key: "lobby", words: _("Change the game"), symbol: "sliders", press: press("lobby") }],
  };
}

/**
 * @param {View} view
 * @returns {Foot}
 */
function footOf(view) {
  if (view.finished) return theEnd(view);
  if (view.score?.keeps === "counts") return buyIns(view);
  return view.to_act === null ? afterADeal(view) : aRebuy(view, view.to_act);
}

/** @param {View} view */
export function drawFoot(view) {
  const { prompt, answers, tools = [] } = footOf(view);
  const deaf = justChanged(view);
  const entry = view.score?.undo ?? "";
  /** @type {Offer | false} */
  const undo = can("undo") && {
    key: "undo",
    words: _("Undo: {entry}", { entry }),
    symbol: "undo",
    press: (button) => enter(button, "undo"),
  };

  /** @param {Offer | false} offer */
  function draw(offer) {
    if (!offer) return false;
    const { key, words, symbol, primary, opens, press } = offer;
    return element(
      "button",
      {
        class: symbol ? "button quiet" : primary ? "button large primary" : "button large",
        "data-key": key,
        "data-opens": deaf ? null : opens,
        "aria-haspopup": opens && "dialog",
        "aria-disabled": deaf,
        onclick: ({ currentTarget }) => deaf || press?.(/** @type {HTMLElement} */ (currentTarget)),
      },
      symbol && icon(symbol),
      element("span", {}, words),
    );
  }

  setText(find("#score-prompt"), prompt);
  refill(find("#score-answers"), answers.map(draw));
  refill(find("#score-tools"), [undo, ...tools].map(draw));
}
