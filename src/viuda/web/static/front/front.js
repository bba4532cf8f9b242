// The front page: the ways to a table or a club.

import "./clubs.js";
import "./code.js";
import "./founding.js";
import "./opening.js";
import "./scoring.js";
import "./visits.js";
