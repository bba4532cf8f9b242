// Picking a face. A device of one's own remembers it, and asks for it at the next table.

import { drawFace } from "../../page/controls/avatar.js";
import { attempting } from "../../page/controls/toasts.js";
import { all, element, find, mark, refill, setText } from "../../page/dom.js";
import { _, pgettext } from "../../page/i18n.js";
import { ApiError } from "../../page/server/api.js";
import { whenOpened } from "../../page/controls/dialog.js";
import { act, can, changed, onView, sharers } from "../session.js";
import { seated } from "./seated.js";
import { lastFace, rememberFace } from "../../page/storage/identity.js";

/** @import {TableView} from "#views" */
/** @import {Someone} from "./seated.js" */

const FACES = {
  grandmother: pgettext("face", "Grandmother"),
  grandfather: pgettext("face", "Grandfather"),
  rose: pgettext("face", "Woman with a rose"),
  beard: pgettext("face", "Man with a red beard"),
  curls: pgettext("face", "Woman with curls"),
  cap: pgettext("face", "Boy in a cap"),
  plaits: pgettext("face", "Girl with plaits"),
  hat: pgettext("face", "Man in a straw hat"),
  bob: pgettext("face", "Woman with a fringe"),
  glasses: pgettext("face", "Man with glasses"),
  scarf: pgettext("face", "Woman in a headscarf"),
  sailor: pgettext("face", "Sea captain"),
  fox: pgettext("face", "Fox"),
  cat: pgettext("face", "Cat"),
  owl: pgettext("face", "Owl"),
  bear: pgettext("face", "Bear"),
  frog: pgettext("face", "Frog"),
  rabbit: pgettext("face", "Rabbit"),
  panda: pgettext("face", "Panda"),
  lion: pgettext("face", "Lion"),
  pig: pgettext("face", "Pig"),
  penguin: pgettext("face", "Penguin"),
  dog: pgettext("face", "Dog"),
  bull: pgettext("face", "Bull"),
};

const dialog = find("#faces", HTMLDialogElement);
/** Whose face is being picked, on a shared device. @type {number | undefined} */
let chosen;
let recalled = false;

/** Those who play on this device. @param {TableView} view */
function wearers(view) {
  const here = (sharers().length ? sharers() : [view.me]).map((each) => each?.person);
  return can("settings") ? seated(view).filter(({ person }) => here.includes(person)) : [];
}

/**
 * @param {string} face
 * @param {Someone} wearer
 * @param {TableView} view
 */
async function pick(face, { person }, view) {
  await act("settings", { face }, sharers().length ? person : undefined);
  if (!view.sharing.length) rememberFace(face);
  if (!sharers().length) dialog.close();
}

/**
 * @param {Someone} wearer
 * @param {TableView} view
 */
function choices(wearer, view) {
  return Object.entries(FACES).map(([face, words]) => {
    const owner = seated(view).find((each) => each.face === face);
    const own = owner?.person === wearer.person;
    return element(
      "button",
      {
        "data-key": face,
        "aria-label": owner ? `${words}, ${owner.name}` : words,
        "aria-pressed": own,
        disabled: owner && !own,
        onclick: attempting(() => pick(face, wearer, view)),
      },
      drawFace(face),
      owner && element("bdi", { class: "one-line" }, owner.name),
    );
  });
}

/**
 * @param {Someone} someone
 * @param {boolean} pressed
 */
function wearerButton({ person, name }, pressed) {
  const onclick = () => ((chosen = person), changed());
  const dress = { class: "button pickable", "aria-pressed": pressed, "data-key": person };
  return element("button", { ...dress, "data-tab": true, onclick }, element("bdi", {}, name));
}

/** @param {TableView} view */
function recall(view) {
  const face = lastFace();
  recalled = true;
  if (view.sharing.length || !(face in FACES) || view.seats.some((seat) => seat.face === face)) return;
  // Somebody else may get there first, and then the face that the table gave will do.
  act("settings", { face }).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

whenOpened(dialog, changed);

onView((view) => {
  const people = wearers(view);
  const wearer = people.find(({ person }) => person === chosen) ?? people[0];
  for (const opener of all('[data-opens="faces"]')) {
    mark(opener, { hidden: !wearer });
    const words = people.length > 1 ? _("Pick faces") : _("Pick your face");
    refill(opener, [wearer?.face && drawFace(wearer.face), words]);
  }
  if (!wearer) return dialog.close();
  if (!recalled) recall(view);
  if (!dialog.open) return;
  setText(find("h2", HTMLElement, dialog), people.length > 1 ? _("Pick faces") : _("Pick your face"));
  refill(find("#face-wearers"), people.length > 1 ? people.map((each) => wearerButton(each, each === wearer)) : []);
  refill(find("#face-choices"), choices(wearer, view));
});
