// The table page. Each part draws itself from the session.

import "./playing.js";
import "./feeds.js";
import "./controls.js";
import "./bots.js";
import "./chat.js";
import "./double-tap.js";
import "./house-rules.js";
import "./how-to-play.js";
import "./invitation.js";
import "./ledger.js";
import "./lobby.js";
import "./log.js";
import "./past-hands.js";
import "./people.js";
import "./requests.js";
import "./review.js";
import "./seat-link.js";
import "./wake.js";
import { containersReady } from "../fallbacks/containers.js";
import { connect } from "./session.js";

containersReady.finally(connect);
