// The page of a device that is shared, or has just begun or ceased to be.

import { ownSeat } from "../../board/scene.js";
import { noteSharing, wasShared } from "../../page/storage/identity.js";
import { adoptSettings, ownTextSize, showTextSize } from "../../page/settings.js";
import { changed, connect, session } from "../session.js";

/** @import {TableView} from "#views" */

/** Each does these in their own look, where it is plain who is meant. */
const PERSONAL = "sit leave sit_out sit_in rebuy return show move_device unshare".split(" ");
// Any larger, and nobody could see the whole table at once.
const LARGEST_COMMON_TEXT = 150;

/**
 * @param {TableView} view
 * @param {(view: TableView) => void} accept
 */
function filter(view, accept) {
  const { me, sharing, table } = view;
  if (!me) return accept(view);
  const shared = sharing.length > 0;
  // The last of its people is sent their cards unasked, perhaps while another still holds it.
  if (!shared && wasShared(table) && ownSeat(view)?.cards.length) {
    Object.assign(session, { held: me, view: null, online: true });
    return changed();
  }
  noteSharing(table, shared);
  session.held = null;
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

connect(filter);
