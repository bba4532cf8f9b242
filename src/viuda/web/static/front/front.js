// The front page: three ways to a table.

import "./code.js";
import "./opening.js";
import "./visits.js";
