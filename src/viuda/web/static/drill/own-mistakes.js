// A player's own mistakes as a drill: the same cards, with those that they had not seen drawn afresh.

import { find, refill, setText } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { api, ApiError } from "../page/server/api.js";
import { tokenFor } from "../page/storage/identity.js";
import { createPractice, freshStart } from "../practice/practice.js";
import { afterRetry, journalOf, keepJournal } from "../progress/journal.js";
import { tell } from "../table/history/event-lines.js";
import { containersReady } from "../board/board.js";
import { BEYOND_REACH } from "../progress/reviews.js";
import { siteAddress } from "../page/server/transport.js";

const root = find("#main");
const game = root.dataset.game ?? "";
const left = () => journalOf(game).mistakes;
let [mistake] = left();

/** @param {import("#views").Position} body */
async function post(body) {
  const { table, hand, step } = mistake;
  const [address, token] = [`api/tables/${encodeURIComponent(table)}`, tokenFor(table)];
  // Mistakes are kept only while a device is one person's, who is its first if it has been shared since.
  /** @type {import("#views").TableView} */
  const { me } = await api(address, { token });
  return api(`${address}/hands/${hand}/practice${me ? `?as=${me.person}` : ""}`, { token, body: { ...body, step } });
}

/** @param {boolean} done */
function tried(done) {
  keepJournal(game, afterRetry(journalOf(game), mistake, done));
  drawHeading();
}

function drawHeading() {
  setText(find("#drill-score"), ngettext("{n} to put right", "{n} to put right", left().length));
}

/** @returns {Promise<import("#views").Played>} */
async function fetchPosition() {
  [mistake] = left();
  if (!mistake) return new Promise(() => location.replace(siteAddress("progress")));
  try {
    return await post(freshStart());
  } catch (problem) {
    const gone = problem instanceof ApiError && problem.code !== "bad_answer" && BEYOND_REACH.includes(problem.status);
    if (!gone) throw problem;
    tried(true);
    return fetchPosition();
  }
}

const next = () => practice.deal(fetchPosition);

const practice = createPractice(root, {
  post,
  ways: () => [
    { key: "next", label: left().length ? _("Next position") : _("Your progress"), tone: "primary", press: next },
  ],
  graded: (verdict) => tried(!verdict.mistake),
  shown: ({ events, result }) => refill(find("#story-lines"), tell(events, result)),
});

drawHeading();
containersReady.finally(next);
