// The offer of a lesson, to a browser that has neither played nor had it.

import { find, mark } from "../page/dom.js";
import { hasLearnt, visits } from "../page/storage/identity.js";

const offer = () => mark(find("#newcomer"), { hidden: visits().length > 0 || hasLearnt("viuda-negra") });

addEventListener("pageshow", offer);
offer();
