// Copying or sharing a link. A button with data-copy copies the field beside it.

import { all, find } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { toast } from "../../page/controls/toasts.js";
import { homeHas } from "../../page/server/transport.js";

export const onServersComputer =
  homeHas("devices") && ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);

/** @param {HTMLInputElement} field */
export async function copy(field) {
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

/**
 * Offer a link to the device's other programs. False where the browser cannot.
 * @param {string} text
 * @param {string} url
 */
export async function passOn(text, url) {
  if (!navigator.share) return false;
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

for (const button of all("[data-copy]")) {
  button.onclick = () => copy(find("input", HTMLInputElement, button.parentElement ?? document));
}
