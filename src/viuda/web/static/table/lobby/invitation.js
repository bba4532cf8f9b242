// The ways to bring someone in: the QR code, the room code, the link, and the TV.

import { all, element, find, mark, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { copy, onServersComputer, passOn } from "../../room/joining/share-link.js";
import { followNetwork } from "../../room/joining/network.js";
import { changed, onView, session } from "../session.js";
import { nextChance } from "../joining/join.js";

const dialog = find("#invite", HTMLDialogElement);
const link = find("input", HTMLInputElement, dialog);

// On the server's own computer the address can change with no change at the table.
let home = "";
if (onServersComputer) {
  followNetwork((url) => {
    if (url === home) return;
    home = url;
    changed();
  });
}

/** @param {{url: string}} view */
const invitation = ({ url }) => (home ? home + new URL(url).pathname : url);

let drawnFor = "";
let tries = 0;
// A picture that the signal dropped is asked for again with the next view.
for (const qr of all(".invitation .qr")) {
  if (qr instanceof HTMLImageElement && qr.complete && !qr.naturalWidth) drawnFor = "nothing";
  qr.addEventListener("error", () => (drawnFor = "nothing"));
}

/** @param {string} url */
function drawCodes(url) {
  if (drawnFor && url !== drawnFor) {
    for (const qr of all(".invitation .qr")) {
      const path = qr.getAttribute("src")?.split("?")[0];
      mark(qr, { src: `${path}?for=${encodeURIComponent(url)}&try=${++tries}` });
    }
  }
  drawnFor = url;
}

async function share() {
  const { view } = session;
  if (!view) return;
  if (await passOn(_("Come and play {game}!", { game: view.title }), invitation(view))) return;
  if (!dialog.open) dialog.showModal();
  await copy(link);
}

/**
 * A sentence with one part that stands out.
 * @param {Element} place
 * @param {string} sentence
 * @param {string} part
 */
function stress(place, sentence, part) {
  const [before, after] = sentence.split(part);
  // An address that is too long for its line breaks before its port, and not inside it.
  const [name, port] = part.split(/(?=:\d+$)/);
  const stressed = element("b", {}, name, element("wbr"), port);
  refill(place, after === undefined ? [sentence] : [before, stressed, after]);
}

for (const button of all("[data-share]")) button.onclick = share;

onView((view) => {
  const url = invitation(view);
  drawCodes(url);
  const address = new URL(url).host;
  const code = view.code ?? "";
  const how = code ? _("Scan this, or go to {address} and type", { address }) : _("Scan this to join.");
  const directions = view.closed ? nextChance(view) : how;
  for (const place of all("[data-directions]")) stress(place, directions, address);
  for (const place of all("[data-code]")) setText(place, code);
  if (link.value !== url) link.value = url;
  setText(find("#invite-next"), view.closed ? "" : nextChance(view));
  stress(find("#television-address"), _("In the TV’s browser, go to {address}.", { address }), address);
  stress(find("#television-code"), _("Type the room code {code}.", { code }), code || "?");
});
