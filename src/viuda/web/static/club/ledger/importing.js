// An organiser brings a spreadsheet, sees what was understood, and enters all of it or nothing.

import { showMoney } from "../../page/amounts.js";
import { ask } from "../../page/controls/confirm.js";
import { whenOpened } from "../../page/controls/dialog.js";
import { attempt, attempting, toast } from "../../page/controls/toasts.js";
import { element, find, icon, mark, refill, setText } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { call, onView, session } from "../session.js";
import { load, usualCurrency } from "./books.js";
import { showMoment, showNight } from "../../page/dates.js";
import { entryRow } from "../../page/controls/action-list.js";

/** @import {ImportedGame, ImportView, PastImport} from "#views" */

const MOST_SHOWN = 200;

const dialog = find("#importing", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const file = find("#import-file", HTMLInputElement);
const pasted = find("textarea", HTMLTextAreaElement, dialog);
const currency = find("#import-currency", HTMLInputElement);
const order = find("select", HTMLSelectElement, dialog);
const paid = find("[name=paid]", HTMLInputElement, dialog);
const go = find("#import-go");
const problem = find("#import-problem");
const understood = find("#understood");

/** What the preview on the page was made of, if it can be entered. @type {Uint8Array | null} */
let ready = null;
let edits = 0;

/** @param {number} count */
const gamesIn = (count) => ngettext("{n} game", "{n} games", count);

/**
 * @param {string} summary
 * @param {ImportedGame[]} games
 */
function gameList(summary, games) {
  const lines = games.slice(-MOST_SHOWN).reverse().map(({ night, amounts, currency: code }) => {
    const nets = Object.entries(amounts).map(([name, net]) => element("span", {}, element("bdi", {}, name), ` ${showMoney(net, true, code)}`));
    return element("li", {}, element("strong", {}, showNight(night)), element("p", { class: "sums" }, ...nets.flatMap((net, at) => [at > 0 && ", ", net])));
  });
  const more = games.length > MOST_SHOWN && element("li", {}, "…");
  return games.length > 0 && element("details", {}, element("summary", {}, summary), element("ul", { class: "stack" }, ...lines, more));
}

/** @param {ImportView} preview */
function describe({ games, skipped, new_members, problems, remarks }) {
  const wrong = problems.slice(0, MOST_SHOWN).map(({ message }) => element("li", { class: "notice problem" }, message));
  const span = games.length > 0 && `${showNight(games[0].night)} → ${showNight(games[games.length - 1].night)}`;
  const onlyAsks = problems[0]?.code === "ambiguous_dates";
  return [
    wrong.length > 0 && !onlyAsks && element("p", {}, _("Nothing is entered until these rows are mended.")),
    wrong.length > 0 && element("ul", { class: "stack" }, ...wrong),
    ...remarks.map((remark) => element("p", { class: "notice" }, remark)),
    !wrong.length && !games.length && element("p", {}, _("There is nothing new in it.")),
    gameList(`${gamesIn(games.length)}: ${span}`, games),
    gameList(_("Skipped, as entered before: {games}", { games: gamesIn(skipped.length) }), skipped),
    new_members.length > 0 && element("p", {}, _("New names: {names}", { names: listing(new_members) })),
  ];
}

/**
 * @param {Uint8Array} content
 * @param {boolean} commit
 * @returns {Promise<ImportView>}
 */
function send(content, commit) {
  const query = { currency: currency.value.trim(), dates: order.value, paid: `${paid.checked}`, commit: `${commit}` };
  return call(`imports?${new URLSearchParams(query)}`, content);
}

async function look() {
  const [chosen, mine] = [file.files?.[0], edits];
  if (!chosen && !pasted.value.trim()) return setText(problem, _("Choose a file, or paste its cells."));
  // A browser refuses a file that has been saved again since it was chosen.
  const content = await new Response(chosen ?? pasted.value).arrayBuffer().catch(() => null);
  if (!content) return setText(problem, _("That file has changed. Choose it again."));
  const preview = await send(new Uint8Array(content), false);
  if (mine !== edits) return;
  refill(understood, describe(preview));
  if (preview.problems[0]?.code === "ambiguous_dates") mark(order.parentElement ?? order, { hidden: false });
  if (preview.games.length && !preview.problems.length) {
    ready = new Uint8Array(content);
    setText(go, _("Enter {games}", { games: gamesIn(preview.games.length) }));
  }
  understood.scrollIntoView({ block: "nearest" });
}

/** @param {Uint8Array} content */
async function enter(content) {
  const { games } = await send(content, true);
  dialog.close();
  file.value = pasted.value = "";
  toast(_("Entered: {games}.", { games: gamesIn(games.length) }));
  await load({ period: "all", currency: undefined, entryPages: 1 });
}

function forget() {
  [ready, edits] = [null, edits + 1];
  refill(understood, []);
  setText(problem, "");
  setText(go, _("Show what it holds"));
}

const submit = () => attempt(go, () => (ready ? enter(ready) : look()), ({ message }) => setText(problem, message));

form.oninput = ({ target }) => {
  if (target === paid) return;
  forget();
  if (target !== file && target !== pasted) return;
  (target === file ? pasted : file).value = order.value = "";
  mark(order.parentElement ?? order, { hidden: true });
};
form.onsubmit = file.onchange = order.onchange = submit;
// Or the same file, once it is mended, could not be chosen again.
file.onclick = () => {
  file.value = "";
  forget();
};

whenOpened(dialog, () => {
  forget();
  paid.checked = true;
  if (session.view) currency.value = usualCurrency(session.view);
});

/** @param {PastImport} past */
function pastLine({ id, at, by, games }) {
  const about = `${gamesIn(games)} · ${showMoment(at)} · ${by}`;
  const onclick = attempting(async () => {
    const cost = _("Its games leave the ledger, and so do the names that only it brought.");
    if (!(await ask(_("Take this import back?"), `${about}. ${cost}`, _("Take back")))) return;
    await call(`imports/${id}`, undefined, "DELETE");
    forget();
    await load();
  });
  return entryRow({ "aria-label": `${_("Take back")}: ${about}`, "data-key": id, onclick }, element("span", {}, about), icon("undo"));
}

onView(({ imports }) => {
  refill(find("#past-imports ul"), imports.map(pastLine));
  mark(find("#past-imports"), { hidden: !imports.length });
});
