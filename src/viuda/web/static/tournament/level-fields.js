// A blind schedule that the organiser can change, a row for each level.

import { readAmount, showNumber } from "../page/amounts.js";
import { arrange, element, iconButton } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { Mistyped } from "../room/house-rules/fields.js";
import { blindsOf } from "./words.js";

/** @import {LevelView} from "#views" */

/**
 * @param {HTMLElement} list
 * @param {() => void} edited
 */
export function createLevelFields(list, edited) {
  /**
   * @param {string} name
   * @param {number | undefined} value
   * @param {string} [placeholder]
   */
  const field = (name, value, placeholder) =>
    element("input", {
      "aria-label": name,
      inputmode: "decimal",
      autocomplete: "off",
      value: value ? showNumber(value) : "",
      placeholder,
      oninput: edited,
    });

  /** @param {LevelView} level */
  function row({ blinds, minutes }) {
    function remove() {
      made.remove();
      edited();
    }
    const made = element(
      "li",
      { class: "level-fields" },
      field(_("Small blind"), blinds?.[0], blindsOf({ blinds: null })),
      field(_("Big blind"), blinds?.[1]),
      field(_("Minutes"), minutes),
      iconButton("close", _("Remove this level"), { onclick: remove }),
    );
    return made;
  }

  /** @param {HTMLInputElement} input */
  function amount(input) {
    const read = readAmount(input.value);
    if (read > 0) return read;
    throw new Mistyped(input, _("A level needs its minutes, and both blinds or neither."));
  }

  /** @returns {LevelView[]} */
  const read = () =>
    [...list.children].map((level) => {
      const [small, big, minutes] = level.querySelectorAll("input");
      const blinds = (small.value + big.value).trim() ? [small, big].map(amount) : null;
      return { blinds, minutes: amount(minutes) };
    });

  return {
    read,

    /** @param {LevelView[]} levels */
    show: (levels) => arrange(list, levels.map(row)),

    /** With twice the blinds of the last. */
    add() {
      const last = [...(list.lastElementChild?.querySelectorAll("input") ?? [])];
      const [small, big, minutes] = last.map(({ value }) => readAmount(value));
      arrange(list, [...list.children, row({ blinds: [2 * small, 2 * big], minutes })]);
      edited();
    },
  };
}
