// The first of each season that is over.

import { element, find, icon, mark, refill } from "../../page/dom.js";
import { listing } from "../../page/i18n.js";
import { load, onBooks, showScore } from "./books.js";
import { entryRow } from "../../page/controls/action-list.js";

/** @param {import("#views").Champions} season */
function line(season) {
  const { period, name, score, champions } = season;
  const facts = element("small", { class: "soft" }, `${name} · ${showScore(score, season)}`);
  const words = element("span", {}, element("strong", {}, listing(champions.map((each) => each.name))), facts);
  const onclick = async () => {
    await load({ period, currency: undefined, entryPages: 1 });
    find("#period").scrollIntoView();
  };
  return entryRow({ "data-key": period, onclick }, icon("cup"), words);
}

onBooks(({ champions }) => {
  refill(find("#champions ul"), champions.map(line));
  mark(find("#champions"), { hidden: !champions.length });
});
