// The door of a table or a club: typing a name, and saying whether it is one that is known there.

import { attempt } from "../../page/controls/toasts.js";
import { arrange, element, find, mark, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { lastName, rememberName } from "../../page/storage/identity.js";

/**
 * @typedef {object} Namesake
 * @property {string} name
 * @property {string} question Whether the newcomer is this person.
 * @property {boolean} [atOnce] Nobody has to let them in.
 * @property {() => Promise<void>} enter
 */

export const form = find("#door form", HTMLFormElement);
export const field = find("#door-name", HTMLInputElement);
export const problem = find("#door-problem");
const known = find("#door-known");

function backToTheName() {
  if (known.hidden) return;
  mark(known, { hidden: true });
  mark(form, { hidden: false });
  field.focus();
}

/** @param {{message: string, status?: number}} refusal */
export function complain({ message, status }) {
  backToTheName();
  setText(problem, message);
  mark(field, { "aria-invalid": status === 422 || null });
  if (status === 422) field.focus();
}

/**
 * @param {(name: string) => Promise<Namesake[] | null>} namesakes Null if this device got in meanwhile.
 * @param {(name: string) => Promise<void>} asNewcomer
 * @param {Parameters<typeof attempt>[2]} [refused]
 */
export function joinByName(namesakes, asNewcomer, refused = complain) {
  const typed = field.value.trim();
  if (!typed) return complain({ message: _("Type your name, so that the others know who you are."), status: 422 });
  complain({ message: "" });

  /** @param {(name: string) => Promise<void>} how */
  async function enter(how) {
    await how(typed);
    rememberName(typed);
    backToTheName();
  }

  /** @param {Namesake[]} people */
  function askWhether(people) {
    const heading = find("h2", HTMLElement, known);
    setText(heading, people[0].question);
    mark(find("p", HTMLElement, known), { hidden: !!people[0].atOnce });
    const answers = people.map(({ name, enter: how }) => {
      const onclick = () => attempt(known, () => enter(how), refused);
      return element("button", { class: "button primary large", onclick }, _("Yes, I am {name}", { name }));
    });
    arrange(find("#door-namesakes"), answers);
    find("#door-another").onclick = () => attempt(known, () => enter(asNewcomer), refused);
    mark(form, { hidden: true });
    mark(known, { hidden: false });
    heading.focus();
  }

  const work = async () => {
    const people = await namesakes(typed);
    if (people?.length) askWhether(people);
    else if (people) await enter(asNewcomer);
  };
  attempt(form, work, refused);
}

field.value ||= lastName();
find("#door-back").onclick = backToTheName;
