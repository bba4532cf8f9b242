// One game's drill: a position, a verdict, and the next position.

import { api, ApiError } from "../page/server/api.js";
import { find, refill, setText } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { createPractice } from "../practice/practice.js";
import { tell } from "../table/history/event-lines.js";
import { afterAnswer, keepProgress, progressIn, scoreIn, scoreWords, whatNext, without } from "./progress.js";
import { containersReady } from "../board/board.js";

/** @import {Position} from "#views" */

const root = find("#main");
const game = root.dataset.game ?? "";
const titles = new Map([...find("#topics").querySelectorAll("option")].map((one) => [one.value, one.text]));
const chosen = new URLSearchParams(location.search).get("topic") ?? "";
const topics = titles.has(chosen) ? [chosen] : [...titles.keys()];
let topic = topics[0];

/** @param {Position} body */
const post = (body) => api(`api/drills/${game}/moves`, { body });

/** @param {string} [news] */
function drawHeading(news) {
  setText(find("#drill-topic"), titles.get(topic) ?? "");
  setText(find("#drill-score"), news ?? scoreWords(scoreIn(progressIn(game), topic)));
}

/** @returns {Promise<import("#views").Played>} */
async function fetchPosition() {
  const { topic: wanted, missed } = whatNext(progressIn(game), topics, Math.random());
  try {
    const played = await (missed
      ? post({ seed: missed.seed, moves: missed.moves })
      : api(`api/drills/${game}`, { body: { topic: wanted } }));
    topic = wanted;
    drawHeading(missed && _("You missed this one before"));
    return played;
  } catch (problem) {
    // A later release may deal other cards from the same seed.
    if (!missed || !(problem instanceof ApiError) || problem.status !== 422) throw problem;
    keepProgress(game, without(progressIn(game), missed));
    return fetchPosition();
  }
}

const next = () => practice.deal(fetchPosition);

const practice = createPractice(root, {
  post,
  ways: () => [{ key: "next", label: _("Next position"), tone: "primary", press: next }],
  graded({ mistake }, position) {
    keepProgress(game, afterAnswer(progressIn(game), topic, position, !mistake));
    drawHeading();
  },
  shown: ({ events, result }) => refill(find("#story-lines"), tell(events, result)),
});

containersReady.finally(next);
