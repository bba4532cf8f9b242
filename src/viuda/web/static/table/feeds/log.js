// This hand in words, as far as the board has shown it.

import { eventsSoFar } from "../../board/reading.js";
import { find } from "../../page/dom.js";
import { refill } from "../../page/nodes.js";
import { following } from "./following.js";
import { stillTurning } from "../playing/playing.js";
import { onView } from "../session.js";
import { tell } from "../history/telling.js";

const feed = find("#log-lines", HTMLElement);

onView(({ events = [], result }) => {
  const turning = stillTurning();
  const [shown, verdict] = turning ? [eventsSoFar(events, turning), null] : [events, result];
  // Drawn afresh, since a fold blanks the cards in lines that are already there.
  following(feed, () => refill(feed, tell(shown, verdict)));
});
