// Choosing among the players of a deal: whose hands go to the judge, and who deals instead.

import { whenOpened } from "../../page/controls/dialog.js";
import { arrange, element, find, mark, refill } from "../../page/dom.js";
import { tableAddress } from "../../page/storage/identity.js";
import { inTheDeal } from "../../room/score-words.js";
import { seated } from "../people/seated.js";
import { can, onView, session } from "../session.js";
import { enter } from "./entries.js";
import { tapped } from "./seats.js";
import { counter } from "../../page/controls/avatar.js";
import { siteAddress } from "../../page/server/transport.js";

const FEWEST_HANDS = 2;

const dispute = find("#dispute", HTMLDialogElement);
const dealing = find("#dealing", HTMLDialogElement);
const go = find("#dispute-go");

let openedAt = -1;

function players() {
  const { view } = session;
  openedAt = view?.turn ?? -1;
  return view ? seated(view).filter(({ seat = -1 }) => inTheDeal(view).includes(seat)) : [];
}

const inDoubt = () =>
  [...dispute.querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value);

const drawGo = () => mark(go, { disabled: inDoubt().length < FEWEST_HANDS });

whenOpened(dispute, () => {
  const all = players();
  const switches = all.map(({ seat = -1, name }) => {
    const checked = tapped.has(seat) || all.length === FEWEST_HANDS;
    const input = element("input", { type: "checkbox", role: "switch", value: seat, checked });
    return element("label", { class: "switch" }, element("bdi", {}, name), input);
  });
  arrange(find("#dispute-players"), switches);
  drawGo();
});

dispute.addEventListener("change", drawGo);

go.addEventListener("click", () => {
  const table = session.view?.table ?? "";
  // What follows the # reaches no server's log. It also carries a token that could not be stored.
  const fields = new URLSearchParams(tableAddress(table).split("#")[1]);
  fields.set("table", table);
  fields.set("turn", String(openedAt));
  fields.set("seats", inDoubt().join("."));
  dispute.close();
  location.assign(siteAddress(`judge#${fields}`));
});

whenOpened(dealing, () => {
  const entries = players().map((someone) => {
    const words = element("span", {}, element("bdi", {}, someone.name));
    const attributes = { class: "entry", "data-key": someone.seat };
    const button = element("button", attributes, counter(someone), words);
    button.onclick = ({ currentTarget }) => {
      dealing.close();
      enter(/** @type {Element} */ (currentTarget), "dealer", { seat: someone.seat });
    };
    return button;
  });
  refill(find(".entries", HTMLElement, dealing), entries);
});

onView(({ turn }) => {
  if (can("paid") && turn === openedAt) return;
  dispute.close();
  dealing.close();
});
