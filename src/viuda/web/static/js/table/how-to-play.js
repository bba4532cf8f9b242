// The rules of the table's game, read without leaving the table.

import { fetchText } from "../api.js";
import { fillWhenOpened } from "./fetched.js";
import { get, session } from "./session.js";

fillWhenOpened("rules", async () => {
  const { game } = session.view ?? (await get(""));
  const article = await fetchText(`/rules/${encodeURIComponent(game)}?part=article`);
  // The server's own template, which holds nothing that a player wrote.
  return [document.createRange().createContextualFragment(article)];
});
