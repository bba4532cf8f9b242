// A club's page. Each part draws itself from the session.

import "./tables/bring-table.js";
import "./joining/join.js";
import "./house-rules.js";
import "./joining/invitation.js";
import "./ledger/champions.js";
import "./ledger/corrections.js";
import "./ledger/importing.js";
import "./ledger/results.js";
import "./ledger/plot.js";
import "./ledger/payments.js";
import "./ledger/standings.js";
import "./ledger/unbooked.js";
import "./members/members.js";
import "./news.js";
import "./tables/new-table.js";
import "./organising.js";
import "./joining/private-link.js";
import "./tables/tables.js";
import { connect } from "./session.js";

connect();
