// The club's invitation, which only organisers see.

import { element, find } from "../../page/dom.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { _ } from "../../page/i18n.js";
import { followNetwork } from "../../room/joining/network.js";
import { copy, onServersComputer, passOn } from "../../room/joining/share-link.js";
import { call, onView, session } from "../session.js";

const link = find("#inviting input", HTMLInputElement);

const reload = fillWhenOpened("inviting", async () => {
  link.value = "";
  const { url, qr } = await call("invitation");
  link.value = url;
  return [element("img", { class: "qr", src: qr, alt: _("QR code that opens the club") })];
});

find("#share-invitation").onclick = async () => {
  const words = _("Join {club}!", { club: session.view?.title ?? "" });
  if (link.value && !(await passOn(words, link.value))) await copy(link);
};

/** @type {string | null} */
let invitation = null;
let home = "";

onView(({ url }) => {
  if (!url || url === invitation) return;
  // On the server's own computer the address can change with no change at the club.
  if (onServersComputer && invitation === null) {
    followNetwork((address) => {
      if (address !== home) reload();
      home = address;
    });
  }
  invitation = url;
  reload();
});
