// An organiser's question: is the one who asks to come back really that member?

import { find, refill } from "../../page/dom.js";
import { requestsAt } from "../../room/joining/club-requests.js";
import { onView, session } from "../session.js";

onView((view) => refill(find("#applicants"), requestsAt(view, session.token)));
