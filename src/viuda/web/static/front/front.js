// The front page: the ways to a table or a club.

import "./bots-choice.js";
import "./clubs.js";
import "./newcomer.js";
import "./room-code.js";
import "./new-club.js";
import "./play.js";
import "./real-cards.js";
import "./recent-tables.js";
