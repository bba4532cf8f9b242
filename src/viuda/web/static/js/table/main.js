// The table page. Each part draws itself from the session.

import "./screens.js";
import "./lobby.js";
import { connect } from "./session.js";

connect();
