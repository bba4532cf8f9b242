// Inside a look: the server pushes the public table, and this page asks for its person's view of it.

import { ApiError } from "../../page/server/api.js";
import { find, setText } from "../../page/dom.js";
import { _, language } from "../../page/i18n.js";
import { settings, showTextSize } from "../../page/settings.js";
import { currentScreen } from "../screens.js";
import { connect, get, inLook, onView } from "../session.js";
import { endOfLook } from "./look-end.js";

/** @import {TableView} from "#views" */

const NEW_CARDS_SECONDS = 5;
const RETRY_MS = 1_000;

const busy = () => !!document.querySelector("dialog[open]");

/**
 * @param {number} seconds
 * @param {() => void} end
 */
function countDown(seconds, end) {
  if (!seconds) return end();
  setText(find("#look-closing"), _("Hiding your cards in {seconds}…", { seconds }));
  setTimeout(countDown, 1_000, seconds - 1, end);
}

/** @param {import("./curtain.js").Look} look */
function run({ person, opens, end }) {
  /** @type {TableView | undefined} */
  let last;
  let lingering = false;
  let begun = false;
  const dialog = opens && find(`#${opens}`, HTMLDialogElement);
  if (dialog) dialog.addEventListener("close", end);

  /** @param {(view: TableView) => void} accept */
  async function fetchOwn(accept) {
    try {
      accept(await get(""));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status >= 401 && error.status <= 404) end();
      else if (error.status) setTimeout(fetchOwn, RETRY_MS, accept);
    }
  }

  connect((view, accept) => {
    const stale = !!last && view.version < last.version;
    const why = last && !stale && endOfLook(last, view, person);
    if (!stale) last = view;
    if (why === "drew") {
      lingering = true;
      countDown(NEW_CARDS_SECONDS, end);
    } else if (why === "moved") return end();
    else if (why && !busy() && (!lingering || view.result?.hand === view.hand)) return end();
    fetchOwn(accept);
  });

  onView(({ me }) => {
    if (!begun && currentScreen() !== "arriving") {
      begun = true;
      if (dialog) dialog.showModal();
    }
    if (me?.text_size) showTextSize(me.text_size);
    if (!me?.language || me.language === language) return;
    const address = new URL(location.href);
    address.searchParams.set("lang", me.language);
    location.replace(address);
  });

  // The page underneath rings already.
  Object.assign(settings, { sound: false, vibration: false });
  find("#hide").onclick = end;
  addEventListener("keydown", ({ key }) => key === "Escape" && !busy() && end(), { capture: true });
}

if (inLook) run(inLook);
else location.replace(location.pathname.replace(/\/look$/, ""));
