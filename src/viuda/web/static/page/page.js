// What every page loads: cards that draw themselves, dialogs and the player's settings.

import "./fallbacks/basics.js";
import "./card.js";
import "./dialog.js";
import "./settings.js";
