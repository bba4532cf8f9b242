// The table's page as far as a seat that can move. Each part draws itself from the session.

import "./playing/playing.js";
import { arrive, loadTheRest } from "./parts.js";
import { containersReady } from "../board/board.js";

containersReady.finally(() => {
  arrive("board");
  loadTheRest();
});
