// The ways to bring someone in: the QR code, the room code, the link, and the TV.

import { all, element, find } from "../dom.js";
import { _ } from "../i18n.js";
import { setText } from "../nodes.js";
import { nextChance } from "./company.js";
import { redraw } from "./redraw.js";
import { onView, session } from "./session.js";
import { toast } from "./toasts.js";

const dialog = find("#invite", HTMLDialogElement);
const link = find("input", HTMLInputElement, dialog);

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // Over plain HTTP there is no clipboard object, and the old command is the only way.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(field.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  toast(
    copied
      ? _("The link is copied. Paste it into a message.")
      : _("The link is selected. Copy it from there."),
  );
}

async function share() {
  const { view } = session;
  if (!view) return;
  if (navigator.share) {
    try {
      return await navigator.share({
        text: _("Come and play {game}!", { game: view.title }),
        url: view.url,
      });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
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
  redraw(place, sentence, () =>
    after === undefined ? [sentence] : [before, element("b", {}, part), after],
  );
}

for (const button of all("[data-share]")) button.onclick = share;
for (const button of all("[data-copy]")) {
  button.onclick = () => copy(find("input", HTMLInputElement, button.parentElement ?? document));
}

onView((view) => {
  const address = new URL(view.url).host;
  const code = view.code ?? "";
  const directions = code
    ? _("Scan this, or go to {address} and type", { address })
    : _("Scan this to join.");
  for (const place of all("[data-directions]")) stress(place, directions, address);
  for (const place of all("[data-code]")) setText(place, code);
  if (link.value !== view.url) link.value = view.url;
  setText(find("#invite-next", HTMLElement), nextChance(view));
  stress(
    find("#television-address", HTMLElement),
    _("In the TV’s browser, go to {address}.", { address }),
    address,
  );
  stress(
    find("#television-code", HTMLElement),
    _("Type the room code {code}.", { code }),
    code || "?",
  );
});
