// The buttons for table actions other than moves. Each is shown only while the server offers it.

import { ownSeat, showAmount, showChips } from "../board/scene.js";
import { inLine, joiningPrice, rebuyPrice } from "../board/bar/own-status.js";
import { all, find, mark, setText } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { asksForAmount } from "./buy-in.js";
import { ask } from "../page/controls/confirm.js";
import { callLastDeal } from "./last-deal.js";
import { isFull, watchUnnamed } from "./joining/join.js";
import { moveOn } from "./playing/ending.js";
import { showGrant } from "../room/joining/device-link.js";
import { currentScreen } from "./screens.js";
import { act, can, clubOfTable, deleteTable, onChange, onView, session, sharers, tv } from "./session.js";
import { attempting } from "../page/controls/toasts.js";
import { actWithAmount } from "./buy-in-dialog.js";
import { clubAddress } from "../page/storage/memberships.js";

/** @typedef {import("#views").TableView} View */

const menu = find("#menu", HTMLDialogElement);
const strip = find("#watching");
const takeSeat = find("button", HTMLElement, strip);

/** @param {View} view */
const holdsCards = (view) => !view.hand_over && !!ownSeat(view)?.dealt_in && !ownSeat(view)?.folded;

/** @param {View} view */
function costOfLeaving(view) {
  const { options, seats, you } = view;
  if (view.score?.keeps === "counts")
    return _("You keep your row until the chips are counted. Count yours before you go.");
  if (options.open_ended) {
    return holdsCards(view)
      ? _(
          "This hand is still yours to play. Then you leave with your chips, which you get back if you sit down again in this game.",
        )
      : _("You leave with your chips, which you get back if you sit down again in this game.");
  }
  const chips = you === null ? 0 : seats[you].chips;
  if (!chips)
    return _(
      "You are out of this game for good, and your stake stays in the pot. You can stay to watch.",
    );
  if (view.hundredths_of) {
    return _("You forfeit the {amount} that you have. You can stay to watch.", {
      amount: showChips(chips, view),
    });
  }
  return ngettext(
    "You forfeit your {n} chip, and your stake stays in the pot. You can stay to watch.",
    "You forfeit your {n} chips, and your stake stays in the pot. You can stay to watch.",
    chips,
  );
}

/** The words of the menu's entries that depend on how things stand. @param {View} view */
function labels(view) {
  const openEnded = view.phase === "playing" && !!view.options.open_ended && !view.score;
  const leave = openEnded && holdsCards(view) ? _("Leave after this hand") : _("Give up your seat");
  return {
    leave: inLine(view) ? _("Stop waiting for a seat") : leave,
    sit: openEnded && ownSeat(view)?.leaving ? _("Stay in the game") : _("Take a seat"),
    buy_in: _("Your buy-in: {amount}", { amount: showAmount(view.me?.buy_in ?? 0, view) }),
    sit_in: ownSeat(view)?.kept ? _("Deal me in") : _("Sit back in"),
  };
}

/** @param {ReturnType<typeof rebuyPrice>} price */
const askPrice = ({ title, detail, label }) => ask(title, detail, label);

/** The question that comes before an action, if any does. @type {Record<string, (view: View) => Promise<boolean>>} */
const QUESTIONS = {
  leave: async (view) =>
    view.phase !== "playing" ||
    view.you === null ||
    !!ownSeat(view)?.kept ||
    ask(_("Give up your seat?"), costOfLeaving(view), _("Leave the game")),
  async sit_out(view) {
    const cost = view.tournament
      ? _("You post your blinds, and check or fold until you sit back in.")
      : _(
          "You check or fold for the rest of this hand. If the big blind passes you meanwhile, you wait for it when you return.",
        );
    return !(holdsCards(view) || view.tournament) || ask(_("Sit out now?"), cost, _("Sit out"));
  },
  sit_in: async (view) => !ownSeat(view)?.kept || askPrice(joiningPrice()),
  rebuy: () => askPrice(rebuyPrice()),
  delete: () =>
    ask(
      _("Delete the table?"),
      session.view?.club
        ? _("Its hands and chat are erased for everyone. The ledger keeps its results, and a game in play counts as it stands.")
        : _("Its hands, chat and ledger are erased for everyone, for good."),
      _("Delete"),
    ),
};

/** @param {string} action */
async function perform(action) {
  if (action === "sit" && !session.token) return watchUnnamed(false);
  if (session.view && asksForAmount(session.view, action)) return actWithAmount(action);
  if (!session.view || (action in QUESTIONS && !(await QUESTIONS[action](session.view)))) return;
  if (action === "last_deal") return callLastDeal(session.view);
  if (action === "delete") return deleteTable();
  if (action === "lobby") moveOn();
  const { grant } = await act(action, action === "sit" ? { wait: true } : {});
  if (grant) {
    const directions = _(
      "Scan this with your other device, or open the link there. This one then lets go of the seat.",
    );
    showGrant(grant, _("Move to another device"), directions);
  }
}

/** Someone without a name may always ask for a seat, and is then asked for one. @param {string} action */
const offered = (action) => {
  // The scoreboard has its own buttons for this, beside the names.
  if (action === "rebuy" && session.view?.score) return false;
  // Nobody joins a tournament's table, and to leave one is to sit out.
  if (session.view?.tournament && (action === "sit" || action === "leave")) return false;
  // During a game the amount is asked for along with the chips.
  if (action === "buy_in" && session.view?.phase === "playing") return false;
  return action === "sit" && !session.token ? !tv : can(action);
};

menu.addEventListener(
  "click",
  ({ target }) =>
    target instanceof Element && target.closest("[data-opens], [data-action]") && menu.close(),
  { capture: true },
);

for (const button of all("[data-action]")) button.onclick = attempting(() => perform(button.dataset.action ?? ""));
takeSeat.onclick = attempting(() => perform(session.view && inLine(session.view) ? "leave" : "sit"));

onChange(() => {
  const screen = currentScreen();
  // During a game the board speaks to every watcher who has a name.
  const unseated =
    screen === "lobby" ? session.view?.you === null : screen === "board" && !session.token;
  mark(strip, { hidden: tv || !unseated || sharers().length > 0 || !!session.view?.tournament });
});

onView((view) => {
  for (const button of all("[data-action]"))
    mark(button, { hidden: !offered(button.dataset.action ?? "") });
  for (const part of all("[data-needs]")) mark(part, { hidden: !can(part.dataset.needs ?? "") });
  for (const group of all("#menu .entries"))
    mark(group, { hidden: !group.querySelector("button:not([hidden])") });
  for (const [action, words] of Object.entries(labels(view)))
    setText(find(`[data-action="${action}"] span`, HTMLElement, menu), words);
  setText(find("#menu-host"), view.host === view.owner ? _("As the host") : _("As the deputy"));

  setText(find('#lobby [data-action="buy_in"] span'), labels(view).buy_in);

  const full = isFull(view);
  const [words, button] = inLine(view)
    ? [_("You are in line for a seat."), _("Stop waiting")]
    : full
      ? [_("Every seat is taken, so you are watching."), _("Wait for a seat")]
      : [_("You are watching."), _("Take a seat")];
  setText(find("p", HTMLElement, strip), words);
  setText(takeSeat, button);
  mark(takeSeat, { class: inLine(view) ? "button" : "button primary" });
});

onChange(() => {
  const club = clubOfTable()?.club;
  for (const link of all("[data-to-club]")) mark(link, { hidden: !club, href: club && clubAddress(club) });
});
