// The frame that shows the pages. The shell's address follows it, for reloads and bookmarks.

import { inside, language } from "./python.js";

export const frame = document.getElementsByTagName("iframe")[0];

const wanted = () => inside + location.hash.replace(/^#\/*/, "");

function follow() {
  const page = frame.contentDocument;
  if (!page?.URL.startsWith(inside)) return;
  const path = page.URL.slice(inside.length);
  const address = new URL(path ? `#/${path}` : "", location.origin + location.pathname).href;
  if (address !== location.href) history.replaceState(null, "", address);
  document.title = page.title;
  document.documentElement.lang = language();
}

/** @param {MouseEvent} click */
function stayInThisTab({ target }) {
  const link = /** @type {HTMLElement} */ (target).closest("a");
  if (link?.href.startsWith(inside)) link.target = "";
  setTimeout(follow);
}

/** Resolves when the first page has loaded. */
export function showPages() {
  frame.contentWindow?.location.replace(wanted());
  addEventListener("hashchange", () => {
    if (frame.contentDocument?.URL !== wanted()) frame.contentWindow?.location.replace(wanted());
  });
  return new Promise((resolve) => {
    frame.addEventListener("load", () => {
      const page = frame.contentDocument?.defaultView;
      if (!page?.location.href.startsWith(inside)) return;
      follow();
      page.addEventListener("click", stayInThisTab, { capture: true });
      page.addEventListener("hashchange", follow);
      page.focus();
      resolve(null);
    });
  });
}
