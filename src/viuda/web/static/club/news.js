// What has happened in the club, the latest first.

import { all, element, find, mark, refill } from "../page/dom.js";
import { showMoment } from "./dates.js";
import { onView } from "./session.js";

const IN_SIGHT = 4;

onView(({ news }) => {
  const lines = [...news]
    .reverse()
    .map(({ at, text }) => element("li", {}, text, element("small", { class: "soft" }, showMoment(at))));
  const [latest, earlier] = all("#news ol");
  refill(latest, lines.slice(0, IN_SIGHT));
  refill(earlier, lines.slice(IN_SIGHT));
  mark(find("#news", HTMLElement), { hidden: !news.length });
  mark(find("#news details", HTMLElement), { hidden: news.length <= IN_SIGHT });
});
