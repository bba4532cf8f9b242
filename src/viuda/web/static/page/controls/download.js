// Saving a file that needs a token.

import { element, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { attempting } from "./toasts.js";

const DOWNLOAD_KEPT_MS = 60_000;

/**
 * @param {BlobPart} content
 * @param {string} download The file's name.
 */
export function saveFile(content, download) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}

/**
 * A plain link would not carry the token, so the file is fetched first.
 * @param {string} words
 * @param {() => Promise<string>} load
 * @param {(day: string) => string} fileName
 */
export function downloadButton(words, load, fileName) {
  const save = async () => {
    const text = await load();
    const download = fileName(new Date().toLocaleDateString("sv"));
    // Decoding drops the byte order mark, without which a spreadsheet misreads accents.
    saveFile(download.endsWith(".csv") ? `\ufeff${text}` : text, download);
  };
  return element("button", { class: "button", onclick: attempting(save) }, icon("download"), words);
}

/**
 * The server goes by the browser's region, which need not be the spreadsheet's.
 * @param {(separator?: string) => Promise<string>} load
 * @param {(day: string) => string} fileName
 */
export function spreadsheetButtons(load, fileName) {
  return [
    downloadButton(_("Download for a spreadsheet"), load, fileName),
    element(
      "details",
      {},
      element("summary", {}, _("Did it open in one column?")),
      element(
        "div",
        { class: "answers" },
        downloadButton(_("With commas"), () => load("comma"), fileName),
        downloadButton(_("With semicolons"), () => load("semicolon"), fileName),
      ),
    ),
  ];
}
