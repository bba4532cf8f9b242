// What every page loads: the guard on taps, cards that draw themselves, dialogs and the settings.

import "./controls/double-taps.js";
import "./fallbacks/basics.js";
import "./cards/card.js";
import "./controls/dialog.js";
import "./settings.js";
