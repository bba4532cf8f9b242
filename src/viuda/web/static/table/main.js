// The table page. Each part draws itself from the session.

import "./playing/playing.js";
import "./feeds/feeds.js";
import "./club-link.js";
import "./controls.js";
import "./lobby/bots.js";
import "./feeds/chat.js";
import "./house-rules/house-rules.js";
import "./house-rules/how-to-play.js";
import "./lobby/invitation.js";
import "./history/ledger.js";
import "./lobby/lobby.js";
import "./feeds/log.js";
import "./history/past-hands.js";
import "./people/people.js";
import "./joining/requests.js";
import "./history/review.js";
import "./score/score.js";
import "./joining/seat-link.js";
import "./playing/wake-lock.js";
import "./sharing/adding.js";
import "./sharing/device.js";
import "./sharing/look.js";
import "./tournament/moving.js";
import "./tournament/tournament.js";
import { containersReady } from "../page/fallbacks/containers.js";
import { connect } from "./session.js";

containersReady.finally(connect);
