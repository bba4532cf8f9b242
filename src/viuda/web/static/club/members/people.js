// Who is who in a club.

import { language } from "../../page/i18n.js";

/** @import {MemberView} from "#views" */

const order = new Intl.Collator(language, { numeric: true });
const alike = new Intl.Collator("en", { sensitivity: "base" });

/** @param {MemberView} someone */
export const belongs = ({ role }) => role === "member" || role === "organiser";

/**
 * @template {{name: string}} Named
 * @param {Named[]} people
 */
export const byName = (people) => [...people].sort((one, other) => order.compare(one.name, other.name));

/**
 * Of two names for one person, the one that stays comes first: a member's, and else the older.
 * @param {MemberView[]} pair
 */
export const keptFirst = (pair) =>
  [...pair].sort((one, other) => Number(belongs(other)) - Number(belongs(one)) || one.member - other.member);

/**
 * The member who has this name, accents and capitals aside, if there is no doubt.
 * @param {string} name
 * @param {MemberView[]} members
 */
export function namesake(name, members) {
  const found = members.filter((each) => belongs(each) && alike.compare(each.name, name) === 0);
  return found.length === 1 ? found[0] : found.find((each) => each.name === name);
}
