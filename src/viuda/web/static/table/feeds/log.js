// This hand in words, as far as the board has shown it.

import { eventsSoFar } from "../../board/results/reading.js";
import { find, refill } from "../../page/dom.js";
import { stillTurning } from "../playing/playing.js";
import { onView } from "../session.js";
import { tell } from "../history/event-lines.js";
import { keepingEndInSight } from "./feeds.js";

const feed = find("#log-lines");

onView(({ events = [], result }) => {
  const turning = stillTurning();
  const [shown, verdict] = turning ? [eventsSoFar(events, turning), null] : [events, result];
  // Drawn afresh, since a fold blanks the cards in lines that are already there.
  keepingEndInSight(feed, () => refill(feed, tell(shown, verdict)));
});
