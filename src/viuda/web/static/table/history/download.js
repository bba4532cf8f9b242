// Saving one of the table's files.

import { element, icon } from "../../page/dom.js";
import { getText } from "../session.js";
import { attempt } from "../toasts.js";

const DOWNLOAD_KEPT_MS = 60_000;

/**
 * A plain link would not carry the token, so the file is fetched first.
 * @param {string} words
 * @param {string} path
 * @param {(day: string) => string} fileName
 */
export function downloadButton(words, path, fileName) {
  const button = element("button", { type: "button", class: "button" }, icon("download"), words);
  const save = async () => {
    const text = await getText(path);
    // Decoding drops the byte order mark, without which a spreadsheet misreads accents.
    const file = new Blob([path.includes(".csv") ? "\ufeff" : "", text], {
      type: "application/octet-stream",
    });
    const href = URL.createObjectURL(file);
    element("a", { href, download: fileName(new Date().toLocaleDateString("sv")) }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  };
  button.onclick = () => attempt(button, save);
  return button;
}
