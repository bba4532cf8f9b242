// The buttons that answer no turn. Each is shown only while the server offers its action.

import { all, find } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { setText } from "../nodes.js";
import { hasRoom } from "./company.js";
import { ask } from "./confirming.js";
import { expectToMove, watchUnnamed } from "./door.js";
import { showGrant } from "./grant.js";
import { currentScreen } from "./screens.js";
import { act, can, deleteTable, onChange, onView, session, tv } from "./session.js";
import { attempt } from "./toasts.js";

/** @typedef {import("./types.js").View} View */

const menu = find("#menu", HTMLDialogElement);
const strip = find("#watching", HTMLElement);
const takeSeat = find("button", HTMLElement, strip);

/** @param {View} view */
function costOfLeaving({ options, seats, you }) {
  if (options.open_ended)
    return _("You leave with your chips after this hand, and can stay to watch.");
  const chips = you === null ? 0 : seats[you].chips;
  if (!chips)
    return _(
      "You are out of this game for good, and your stake stays in the pot. You can stay to watch.",
    );
  return ngettext(
    "You forfeit your {n} chip, and your stake stays in the pot. You can stay to watch.",
    "You forfeit your {n} chips, and your stake stays in the pot. You can stay to watch.",
    chips,
  );
}

/** The question that comes before an action, if any does. @type {Record<string, (view: View) => Promise<boolean>>} */
const QUESTIONS = {
  leave: async (view) =>
    view.phase !== "playing" ||
    view.you === null ||
    ask(_("Give up your seat?"), costOfLeaving(view), _("Leave the game")),
  rebuy: () =>
    ask(
      _("Buy more chips?"),
      _("It costs one more stake, which goes in the ledger."),
      _("Pay a stake"),
    ),
  last_deal: () =>
    ask(
      _("Call the last deal?"),
      _("The game ends with this hand, and the pot is shared by chips held."),
      _("Last deal"),
    ),
  delete: () =>
    ask(
      _("Delete the table?"),
      _("Its hands, chat and ledger are erased for everyone, for good."),
      _("Delete"),
    ),
};

/** @param {string} action */
async function perform(action) {
  if (action === "sit" && !session.token) return watchUnnamed(false);
  if (!session.view || (action in QUESTIONS && !(await QUESTIONS[action](session.view)))) return;
  if (action === "delete") return deleteTable();
  const { grant } = await act(action);
  if (grant) {
    const directions = _(
      "Scan this with your other device, or open the link there. This one then lets go of the seat.",
    );
    showGrant(grant, _("Move to another device"), directions);
    expectToMove();
  }
}

/** Someone without a name may always ask for a seat, and is then asked for one. @param {string} action */
const offered = (action) => (action === "sit" && !session.token ? !tv : can(action));

menu.addEventListener(
  "click",
  ({ target }) =>
    target instanceof Element && target.closest("[data-opens], [data-action]") && menu.close(),
  { capture: true },
);

for (const button of all("[data-action]")) {
  button.onclick = () => attempt(button, () => perform(button.dataset.action ?? ""));
}
takeSeat.onclick = () => attempt(takeSeat, () => perform("sit"));

onChange(() => {
  const screen = currentScreen();
  // During a game the board speaks to every watcher who has a name.
  const unseated =
    screen === "lobby" ? session.view?.you === null : screen === "board" && !session.token;
  strip.hidden = tv || !unseated;
});

onView((view, game) => {
  for (const button of all("[data-action]")) button.hidden = !offered(button.dataset.action ?? "");
  for (const part of all("[data-needs]")) part.hidden = !can(part.dataset.needs ?? "");
  for (const group of all("#menu .entries"))
    group.hidden = !group.querySelector("button:not([hidden])");
  const full = view.phase === "lobby" && !hasRoom(view, game);
  setText(
    find("p", HTMLElement, strip),
    full ? _("Every seat is taken, so you are watching.") : _("You are watching."),
  );
  takeSeat.hidden = full;
});
