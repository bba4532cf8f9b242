// The rules of the table's game, read without leaving the table.

import { fetchText } from "../api.js";
import { find } from "../dom.js";
import { fillWhenOpened } from "./fetched.js";
import { get, session } from "./session.js";

fillWhenOpened("rules", async () => {
  const { game } = session.view ?? (await get(""));
  const article = await fetchText(`/rules/${encodeURIComponent(game)}?part=article`);
  // The server's own template, which holds nothing that a player wrote.
  return [document.createRange().createContextualFragment(article)];
});

// A jump within the rules leaves the address alone, since people share it from the browser's bar.
find("#rules", HTMLElement).addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  const section = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!section) return;
  event.preventDefault();
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
  section.scrollIntoView();
});
