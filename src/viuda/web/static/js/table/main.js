// The table page. Each part draws itself from the session.

import { find } from "../dom.js";
import "./screens.js";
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
import "./people.js";
import "./review.js";
import "./wake.js";
import { connect } from "./session.js";

document.addEventListener("viuda:open", (event) => {
  if (event instanceof CustomEvent) find(`#${event.detail}`, HTMLDialogElement).showModal();
});

connect();
