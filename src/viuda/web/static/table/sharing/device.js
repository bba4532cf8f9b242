// The page of a device that is shared, or has just begun or ceased to be.

import { asReader } from "../../board/bar/curtain.js";
import { ownSeat } from "../../board/scene.js";
import { find } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { noteSharing, wasShared } from "../../page/storage/identity.js";
import { mark, setText } from "../../page/nodes.js";
import { adoptSettings, ownTextSize, showTextSize } from "../../page/settings.js";
import { changed, connect, reconnect, session } from "../session.js";

/** @import {TableView} from "#views" */

/** Each does these in their own look, where it is plain who is meant. */
const PERSONAL = "sit leave sit_out sit_in rebuy return show move_device unshare".split(" ");
// Any larger, and nobody could see the whole table at once.
const LARGEST_COMMON_TEXT = 150;

const handover = find("#handover button", HTMLElement);

/**
 * @param {TableView} view
 * @param {(view: TableView) => void} accept
 */
function filter(view, accept) {
  const { me, sharing, table } = view;
  if (!me) return accept(view);
  const shared = sharing.length > 0;
  if (!shared && wasShared(table) && ownSeat(view)?.cards.length) return holdFor(me);
  noteSharing(table, shared);
  session.held = false;
  if (!shared) {
    adoptSettings(me.language, me.text_size);
    return accept(view);
  }
  // Until now the page was one person's, and their cards are in its log and its dialogs.
  if (session.view?.me && !session.view.sharing.length && view.hand) return location.reload();
  const readers = view.phase === "lobby" ? [] : sharing;
  const largest = Math.max(0, ...readers.map(({ text_size }) => text_size ?? 0));
  showTextSize(Math.max(ownTextSize(), Math.min(largest, LARGEST_COMMON_TEXT)));
  accept({ ...view, me: { ...me, can: me.can.filter((name) => !PERSONAL.includes(name)) } });
}

/**
 * The last of its people is sent their cards unasked, perhaps while another still holds it.
 * @param {NonNullable<TableView["me"]>} me
 */
function holdFor(me) {
  const { label, lang } = asReader(me, "cards");
  setText(find("#handover h2", HTMLElement), _("Pass it to {name}", { name: me.name }));
  setText(handover, label);
  mark(handover, { lang });
  Object.assign(session, { held: true, view: null, online: true });
  changed();
}

handover.onclick = () => {
  noteSharing(find("#room", HTMLElement).dataset.table ?? "", false);
  reconnect();
};

connect(filter);
