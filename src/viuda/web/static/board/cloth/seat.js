// One seat: its cards, its name plate, and a word on what it did last.

import { showNumber } from "../../page/amounts.js";
import { drawFace, initial, seatColour } from "../../page/controls/avatar.js";
import { chip } from "../../page/cards/card.js";
import { element, icon, mark, refill, setText } from "../../page/dom.js";
import { _, ngettext, pgettext } from "../../page/i18n.js";
import { cardRow } from "./card-row.js";

/** @import {Face, Picking} from "./card-row.js" */
/** @import {Place} from "../scene.js" */
/** @import {Seat} from "../scene.js" */

/** @typedef {{text: string, tone?: "alarm" | "gold"}} Tag */
/** @typedef {ReturnType<typeof seatNodes>} SeatNodes */

/**
 * What a game makes of a seat.
 * @typedef {object} SeatLook
 * @property {Face[]} faces
 * @property {Picking} [picking]
 * @property {Tag} [tag]
 * @property {string} [bet] As it is written.
 * @property {boolean} [dimmed]
 */

/**
 * What the board adds.
 * @typedef {object} SeatState
 * @property {Place} place
 * @property {Node} stack
 * @property {boolean} own
 * @property {boolean} acting
 * @property {boolean} dealer
 * @property {string} [handName]
 * @property {number} [shownAs] Its place in the order of a showdown.
 * @property {boolean} [lit] Its hand is the one that has just been turned over.
 * @property {"won" | "lost"} [fate]
 */

const BUBBLE_MS = 4500;

/**
 * A stack of chips, however it is drawn, is read out as its count.
 * @param {number} count
 * @param {(Node | string)[]} drawn
 */
export function chipCount(count, ...drawn) {
  const label = ngettext("{n} chip", "{n} chips", count, { n: showNumber(count) });
  return element("span", { class: "chips", role: "img", "aria-label": label }, ...drawn);
}

/** @param {Seat} seat */
function presence(seat) {
  if (seat.gone) return pgettext("seat", "Left");
  if (seat.stand_in) return _("Bot plays");
  if (seat.leaving) return pgettext("seat", "Leaving");
  return seat.absent ? pgettext("seat", "Away") : "";
}

/** @param {Seat} seat */
function whyNotDealt(seat) {
  if (seat.person === null) return _("Empty seat");
  if (seat.buying) return _("Buying chips");
  if (seat.kept) return _("Seat kept");
  if (seat.sitting_out) return _("Sitting out");
  if (seat.owes_blind && seat.chips) return pgettext("seat", "Awaits blind");
  return seat.chips ? pgettext("seat", "Next hand") : pgettext("seat", "Out");
}

/** @param {number} number */
export function seatNodes(number) {
  const row = cardRow();
  const avatar = element("span", { class: "avatar", "aria-hidden": true });
  const name = element("bdi", { class: "seat-name one-line" });
  const stack = element("span", { class: "seat-stack" });
  const away = element("span", { class: "seat-away one-line" });
  const button = element(
    "span",
    { class: "dealer-button", role: "img", "aria-label": _("Dealer"), title: _("Dealer") },
    pgettext("the dealer's initial", "D"),
  );
  const ready = element(
    "span",
    { class: "seat-ready", role: "img", "aria-label": _("Ready") },
    icon("check"),
  );
  const worth = element("span", { class: "seat-worth" }, stack, away);
  const plate = element("div", { class: "plate" }, avatar, name, worth, button, ready);
  const tag = element("span", { class: "tag" });
  const bet = element("span", { class: "bet" });
  const handName = element("span", { class: "hand-name" });
  const doing = element("div", { class: "doing" }, tag, bet);
  const bubble = element("p", { class: "bubble", "aria-hidden": true, hidden: true });
  const node = element(
    "div",
    { class: "seat", role: "group", "data-seat": number },
    plate,
    row.node,
    handName,
    doing,
    bubble,
  );
  node.style.setProperty("--seat-colour", seatColour(number));
  let bubbleTimer = 0;
  let worn = "";

  return {
    node,
    row,
    plate,
    doing,

    /**
     * @param {Seat} seat
     * @param {SeatLook & SeatState & {ready: boolean, helped: boolean}} look
     */
    draw(seat, look) {
      const { place, own } = look;
      mark(node, {
        // A replay knows only those who were dealt in.
        hidden: seat.person === undefined && !seat.dealt_in,
        "aria-label": own ? _("{name} (you)", { name: seat.name }) : seat.name,
        "aria-current": look.acting || null,
        "data-row": place.row,
        "data-side": place.side,
        "data-own": own,
        "data-dealer": look.dealer,
        "data-dimmed": look.dimmed ?? !seat.dealt_in,
        "data-shows": look.shownAs !== undefined,
        "data-fate": look.fate,
        "data-lit": !!look.lit,
      });
      node.style.setProperty("--across", String(place.across ?? 0));
      node.style.setProperty("--shown-as", String(look.shownAs ?? 0));

      // A browser looks a picture up again each time that it is named.
      const wears = [seat.stand_in, seat.face, seat.name].join();
      if (wears !== worn) refill(avatar, [seat.stand_in ? icon("bot") : seat.face ? drawFace(seat.face) : initial(seat.name)]);
      worn = wears;
      mark(name, { title: seat.name });
      refill(stack, [look.stack]);
      // There is room for one remark in words, and everybody must still see who has help.
      const [where, help] = [presence(seat), look.helped && _("Has help")];
      const bulb = help && element("span", { role: "img", "aria-label": help, title: help }, icon("hint"));
      refill(away, where ? [bulb, where] : [help]);
      mark(button, { hidden: !look.dealer });
      mark(ready, { hidden: !look.ready });

      const said =
        look.tag ?? (seat.dealt_in || look.faces.length ? undefined : { text: whyNotDealt(seat) });
      setText(tag, said?.text ?? "");
      mark(tag, { "data-tone": said?.tone });
      refill(bet, look.bet ? [chip(), new Text(look.bet)] : []);
      mark(bet, {
        role: look.bet ? "img" : null,
        "aria-label": look.bet ? _("Has bet {amount}", { amount: look.bet }) : null,
      });
      mark(doing, { "data-empty": !said?.text && !look.bet });
      setText(handName, look.handName ?? "");
      row.draw(look.faces, look.picking);
    },

    /**
     * @param {string} text
     * @param {string} kind
     */
    say(text, kind) {
      setText(bubble, text);
      mark(bubble, { hidden: false, "data-kind": kind });
      clearTimeout(bubbleTimer);
      bubbleTimer = setTimeout(() => mark(bubble, { hidden: true }), BUBBLE_MS);
    },
  };
}
