// The front page: the ways to a table or a club.

import "./clubs.js";
import "./room-code.js";
import "./new-club.js";
import "./play.js";
import "./real-cards.js";
import "./recent-tables.js";
