// What has happened in the club, the latest first.

import { all, element, find, mark, refill } from "../page/dom.js";
import { onView } from "./session.js";
import { showMoment } from "../page/dates.js";

const IN_SIGHT = 4;

onView(({ news }) => {
  const lines = [...news]
    .reverse()
    .map(({ at, text }) => element("li", {}, text, element("small", { class: "soft" }, showMoment(at))));
  const [latest, earlier] = all("#news ol");
  refill(latest, lines.slice(0, IN_SIGHT));
  refill(earlier, lines.slice(IN_SIGHT));
  mark(find("#news"), { hidden: !news.length });
  mark(find("#news details"), { hidden: news.length <= IN_SIGHT });
});
