// Who plays on this device, and adding one more.

import { whenOpened } from "../../page/controls/dialog.js";
import { arrange, element, find, mark, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { namesIn, takeLists } from "../../page/controls/name-list.js";
import { buyInField, outOfLimits } from "../buy-in.js";
import { everyone } from "../people/seated.js";
import { row } from "../people/people.js";
import { get, onView, post, session, sharers } from "../session.js";
import { attempt, toast } from "../../page/controls/toasts.js";
import { readingIn, showReading } from "./language.js";
import { nextChance } from "../joining/join.js";

/** @typedef {{person: number, name: string}} Namesake */

const dialog = find("#sharing", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const field = takeLists(find("#sharing-name", HTMLInputElement));
const problem = find("#sharing-problem");
const known = find("#sharing-known");
const buyIn = buyInField();
mark(buyIn.node, { hidden: true });
find(".name-and-add", HTMLElement, form).before(buyIn.node);

/** @param {string} [words] What is wrong. */
function backToTheName(words = "") {
  mark(known, { hidden: true });
  mark(form, { hidden: false });
  setText(problem, words);
  field.focus();
}

/** @param {{message: string}} refusal */
const complain = ({ message }) => backToTheName(message);

/** @type {(words: string, work: () => Promise<void>) => HTMLElement} */
const answer = (words, work) =>
  element("button", { class: "button primary", onclick: () => attempt(known, work, complain) }, words);

/** @param {object} who */
async function add(who) {
  const added = await post("seats", { ...who, share: true });
  field.value = namesIn(field.value).slice(1).join(", ");
  if (!field.value) showReading(form);
  backToTheName();
  return added;
}

/** @param {Namesake} namesake */
async function bringOver({ person, name }) {
  const { token } = await add({ person });
  // Any other token stands for a request.
  if (token !== session.token) toast(_("The host is being asked to let {name} play here.", { name }));
}

/**
 * @param {Namesake[]} people
 * @param {() => Promise<void>} asNewcomer
 */
function askWhether(people, asNewcomer) {
  const here = [session.view?.me, ...sharers()].map((each) => each?.person);
  const answers = people
    .filter(({ person }) => !here.includes(person))
    .map((namesake) => answer(_("Move {name} to this phone", { name: namesake.name }), () => bringOver(namesake)));
  offer(_("This table already has a {name}.", { name: people[0].name }), answers, asNewcomer);
}

/**
 * @param {{guest: number, name: string}[]} guests
 * @param {(guest?: number) => Promise<void>} asNewcomer
 */
function askWhetherGuest(guests, asNewcomer) {
  const answers = guests.map(({ guest, name }) => answer(_("Yes, it is {name}", { name }), () => asNewcomer(guest)));
  offer(_("Has {name} been a guest here before?", { name: guests[0].name }), answers, asNewcomer);
}

/**
 * @param {string} words
 * @param {HTMLElement[]} answers
 * @param {() => Promise<void>} asNewcomer
 */
function offer(words, answers, asNewcomer) {
  const heading = find("h3", HTMLElement, known);
  setText(heading, words);
  arrange(find("#sharing-namesakes"), answers);
  find("#sharing-another").onclick = () => attempt(known, () => asNewcomer(), complain);
  mark(form, { hidden: true });
  mark(known, { hidden: false });
  heading.focus();
}

form.addEventListener("submit", () => {
  const names = namesIn(field.value);
  if (!names.length) return backToTheName(_("Type their name first."));
  const amount = buyIn.node.hidden ? undefined : buyIn.read();
  if (amount === null) {
    setText(problem, outOfLimits());
    return buyIn.input.focus();
  }
  // A question or a refusal stops the list, and the rest of it stays in the field.
  const work = async () => {
    for (const name of names) {
      /** @param {number} [guest] */
      const asNewcomer = (guest) => add({ name, amount, guest, wait: true, ...readingIn(form) });
      const { people, guests = [] } = await get(`people?name=${encodeURIComponent(name)}`);
      if (people.length) return askWhether(people, asNewcomer);
      if (guests.length) return askWhetherGuest(guests, asNewcomer);
      await asNewcomer();
    }
  };
  attempt(form, work, complain);
});
find("#sharing-back").onclick = () => backToTheName();

whenOpened(dialog, () => {
  showReading(form);
  if (!sharers().length || known.hidden === false) backToTheName();
});

onView((view) => {
  buyIn.follow(view, { name: _("Their buy-in") });
  mark(buyIn.node, { hidden: !view.buy_ins });
  const people = everyone(view).filter(({ person }) =>
    view.sharing.some((each) => each.person === person),
  );
  refill(find("#sharing-people"), people.map((someone) => row(someone, view)));
  mark(find("#sharing-words"), { hidden: people.length > 0 || !!view.options.real_cards });
  setText(find("#sharing-next"), nextChance(view));
});
