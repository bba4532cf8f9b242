// The browser's Back closes an open dialog, and does not leave the table.
//
// A dialog lays one entry over the page's own in the history. It stays when the dialog is closed
// in another way, since taking it off would race with a link that was followed; Back then passes it.

import { whenOpened } from "../page/controls/dialog.js";
import { inLook } from "./session.js";

const dialogs = inLook ? [] : [...document.querySelectorAll("dialog")];

function layEntry() {
  if (history.state?.layer === "dialog") return;
  history.replaceState({ ...history.state, layer: "page" }, "");
  history.pushState({ ...history.state, layer: "dialog" }, "");
}

for (const dialog of dialogs) whenOpened(dialog, layEntry);

addEventListener("popstate", ({ state }) => {
  if (state?.layer !== "page") return;
  // Of two open dialogs, the upper is always the later in the page.
  const [upper, lower] = dialogs.filter(({ open }) => open).reverse();
  if (!upper) return history.back();
  upper.close();
  if (lower) layEntry();
});
