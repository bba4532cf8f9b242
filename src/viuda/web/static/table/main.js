// The table's page as far as a seat that can move. Each part draws itself from the session.

import "./playing/playing.js";
import "./feeds/feeds.js";
import { containersReady } from "../page/fallbacks/containers.js";
import { arrived, loadTheRest } from "./parts.js";
import { changed } from "./session.js";

containersReady.finally(() => {
  arrived.add("board");
  changed();
  loadTheRest();
});
