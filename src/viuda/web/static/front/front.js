// The front page: the ways to a table.

import "./code.js";
import "./opening.js";
import "./scoring.js";
import "./visits.js";
