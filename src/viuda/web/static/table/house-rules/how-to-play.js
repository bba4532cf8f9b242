// The game as this table plays it, read without leaving the table.

import { fetchText } from "../../page/server/api.js";
import { find, mark } from "../../page/dom.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { onView, table } from "../session.js";

const reload = fillWhenOpened("rules", async () => {
  const article = await fetchText(`t/${encodeURIComponent(table)}/rules?part=article`);
  // The server's own template, which holds nothing that a player wrote.
  return [...document.createRange().createContextualFragment(article).childNodes];
});

let described = "";
onView(({ game, options }) => {
  const rules = JSON.stringify([game, options]);
  if (rules !== described) reload();
  described = rules;
});

// A jump within the rules leaves the address alone, since people share it from the browser's bar.
find("#rules").addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  const section = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!section) return;
  event.preventDefault();
  mark(section, { tabindex: -1 });
  section.focus({ preventScroll: true });
  section.scrollIntoView();
});
