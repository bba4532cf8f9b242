// The list of drills, with the reader's last answers in each.

import { all, element, find, mark, refill, setText } from "../page/dom.js";
import { ngettext } from "../page/i18n.js";
import { keepProgress, progressIn, readProgress, RECENT, scoreIn, scoreWords } from "./progress.js";

const games = all("[data-game]").map((node) => ({ node, game: node.dataset.game ?? "" }));

function draw() {
  for (const { node, game } of games) {
    for (const row of node.querySelectorAll("li")) {
      const score = scoreIn(progressIn(game), row.dataset.topic ?? "");
      const marks = Array.from({ length: RECENT }, (_nothing, at) =>
        element("i", { "data-sound": score.recent[at]?.toString() }),
      );
      refill(find(".marks", HTMLElement, row), marks);
      const inAll = score.tried > RECENT && ngettext("{n} in all", "{n} in all", score.tried);
      setText(find("small", HTMLElement, row), [scoreWords(score), inAll].filter(Boolean).join(" · "));
    }
  }
  const untouched = games.every(({ game }) => !progressIn(game).answered);
  mark(find("#start-over"), { hidden: untouched });
}

find("#forget").onclick = () => {
  for (const { game } of games) keepProgress(game, readProgress(null));
  draw();
};

// Back may bring the page out of the browser's memory, as it was before the drill.
addEventListener("pageshow", draw);
draw();
