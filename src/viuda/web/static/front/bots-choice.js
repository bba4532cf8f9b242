// Beside "Play now": how many bots, how good, and the offer of better ones.

import { all, find, mark } from "../page/dom.js";
import { earnedLevel, keepLadder, ladderIn } from "../page/storage/bot-levels.js";

for (const panel of all("[data-game]")) {
  const game = panel.dataset.game ?? "";
  const count = find("[name=count]", HTMLSelectElement, panel);
  const level = find("[name=level]", HTMLSelectElement, panel);
  const offers = [...panel.querySelectorAll("[data-earned]")];

  const draw = () => {
    const ladder = ladderIn(game);
    if (ladder.count) count.value = String(ladder.count);
    level.value = ladder.level;
    for (const offer of offers) mark(offer, { hidden: offer.getAttribute("data-earned") !== earnedLevel(ladder) });
  };
  const keep = () => {
    keepLadder(game, { ...ladderIn(game), count: Number(count.value), level: level.value });
    draw();
  };

  count.onchange = level.onchange = keep;
  for (const offer of offers) {
    offer.addEventListener("click", () => {
      level.value = offer.getAttribute("data-earned") ?? "";
      keep();
      find("[data-company=bots]", HTMLElement, panel).click();
    });
  }
  addEventListener("pageshow", draw);
  draw();
}
