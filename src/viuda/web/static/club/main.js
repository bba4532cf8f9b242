// A club's page. Each part draws itself from the session.

import "./applicants.js";
import "./bringing.js";
import "./door.js";
import "./following.js";
import "./house-rules.js";
import "./invitation.js";
import "./ledger/correcting.js";
import "./ledger/plot.js";
import "./ledger/settling.js";
import "./ledger/standings.js";
import "./ledger/unbooked.js";
import "./members.js";
import "./news.js";
import "./opening.js";
import "./organising.js";
import "./private-link.js";
import "./tables.js";
import { connect } from "./session.js";

connect();
