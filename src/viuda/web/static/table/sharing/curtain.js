// Lifting the curtain of a shared device for one of its people, and dropping it again.

import { asReader, whenShared } from "../../board/bar/curtain.js";
import { element, find, mark, refill, setText } from "../../page/dom.js";
import { _, language } from "../../page/i18n.js";
import { ownTextSize } from "../../page/settings.js";
import { holdTaps } from "../../page/controls/double-taps.js";
import { inLook, onChange, reconnect, session, sharers, table } from "../session.js";
import { rewordings } from "../playing/playing.js";
import { noteSharing } from "../../page/storage/identity.js";
import { siteAddress } from "../../page/server/transport.js";

/**
 * A look is the table's page for one person, in a frame that the shared page lays over itself. The
 * shared page is never sent a card, and when the frame goes so does all that it was sent.
 * @typedef {object} Look
 * @property {number} person
 * @property {string | null} token
 * @property {string} [opens] The dialog that they came for.
 * @property {() => void} end
 */

const dialog = find("#look", HTMLDialogElement);
const place = find("#look-place");
const handover = find("#handover button");
const chooser = find("#who-looks", HTMLDialogElement);

/** @type {number | undefined} */
let lookingPerson;
/** @type {string | undefined} */
let wanted;

function drop() {
  // The next player's button lies under the one that hides the cards.
  if (lookingPerson) holdTaps();
  lookingPerson = undefined;
  refill(place, []);
  dialog.close();
}

/**
 * @param {number} person
 * @param {string} [opens]
 */
function lift(person, opens) {
  const who = sharers().find((each) => each.person === person);
  if (!who || dialog.open) return;
  const reading = { lang: who.language ?? language, text: String(who.text_size ?? ownTextSize()) };
  const frame = element("iframe", {
    src: siteAddress(`t/${table}/look?${new URLSearchParams(reading)}`),
    title: _("The cards of {name}", { name: who.name }),
  });
  /** @type {Look} */
  const look = { person, token: session.token, opens, end: drop };
  lookingPerson = person;
  refill(place, [Object.assign(frame, { look })]);
  frame.addEventListener("load", () => {
    // While the server is down, the frame holds only the browser's own complaint.
    const loaded = !!frame.contentDocument?.querySelector("#hide");
    mark(frame, { "data-loaded": loaded });
    if (loaded) frame.focus();
    else drop();
  });
  dialog.showModal();
}

/**
 * @param {number} [person] Without one, it asks who.
 * @param {string} [opens] The dialog to open for them.
 */
function look(person, opens) {
  if (person) return lift(person, opens);
  wanted = opens;
  drawChooser();
  chooser.showModal();
}

function drawChooser() {
  const people = sharers().filter(({ can }) => !wanted || can.includes(wanted));
  const buttons = people.map((who) => {
    const onclick = () => {
      chooser.close();
      lift(who.person, wanted);
    };
    const { label, lang } = asReader(who, "name");
    return element("button", { class: "button large", "data-key": who.person, lang, onclick }, label);
  });
  refill(find("#who-looks-names"), buttons);
}

// A phone that is put down or put away must not wake with somebody's cards on it.
document.addEventListener("visibilitychange", drop);
addEventListener("pagehide", drop);
dialog.addEventListener("close", () => dialog.open || drop());

rewordings.push((usual, scene, alarm) => whenShared(usual, scene, alarm, look, inLook?.end));

handover.onclick = () => {
  noteSharing(table, false);
  reconnect();
};

onChange(() => {
  if (session.held) {
    const { label, lang } = asReader(session.held, "cards");
    setText(find("#handover h2"), _("Pass it to {name}", { name: session.held.name }));
    setText(handover, label);
    mark(handover, { lang });
  }
  if (lookingPerson && !sharers().some(({ person }) => person === lookingPerson)) drop();
  if (chooser.open) drawChooser();
});
