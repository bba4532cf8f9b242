// What every page loads: the guard on taps, cards that draw themselves, dialogs and the settings.

import "./taps.js";
import "./fallbacks/basics.js";
import "./card.js";
import "./dialog.js";
import "./settings.js";
