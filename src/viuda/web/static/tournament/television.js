// A tournament on a TV. Any of its tables leads here, even one that has been broken up.

import { find, mark, setText } from "../page/dom.js";
import { keepAwake } from "../page/wake-lock.js";
import { createPanel } from "./panel.js";
import { siteAddress } from "../page/server/transport.js";

const { table } = find("#main").dataset;

// A browser makes no sound until somebody has touched the page.
for (const gesture of ["click", "keydown"])
  document.addEventListener(gesture, () => mark(find("#sound-on"), { hidden: true }));

keepAwake(() => true)();
createPanel({
  source: () => ({ path: `api/tables/${table}/tournament`, token: null }),
  address: (other) => siteAddress(`t/${other}/tv`),
  heard: ({ title }) => setText(find("#club-title"), title),
}).ask();
