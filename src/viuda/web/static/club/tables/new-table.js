// Opening a table under the club's house rules. With real cards, one member names all the players.

import { whenOpened } from "../../page/controls/dialog.js";
import { arrange, element, find, mark, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { choiceField } from "../../room/house-rules/fields.js";
import { belongs, byName } from "../members/people.js";
import { call, onView, session } from "../session.js";
import { stakeInWords, tableAddress } from "./tables.js";
import { onSubmit } from "../../page/controls/forms.js";

const dialog = find("#opening", HTMLDialogElement);
const players = find("#opening-players");
const problem = find("#opening-problem");
const real = find('[name="cards"][value="real"]', HTMLInputElement);

let chosenGame = () => "";
/** In the order of play. @type {number[]} */
let named = [];

/** @param {import("#views").MemberView} someone */
function nameButton({ member, name }) {
  const place = named.indexOf(member) + 1;
  const onclick = () => {
    named = named.includes(member) ? named.filter((each) => each !== member) : [...named, member];
    setText(problem, "");
    draw();
  };
  return element(
    "button",
    { class: "button", "aria-pressed": place > 0, "data-key": member, onclick },
    element("span", { class: place ? "badge gold" : "badge" }, place || ""),
    element("bdi", {}, name),
  );
}

function draw() {
  const members = byName(session.view?.members.filter(belongs) ?? []);
  named = named.filter((who) => members.some(({ member }) => member === who));
  mark(players, { hidden: !real.checked });
  refill(find("div", HTMLElement, players), members.map(nameButton));
  const rules = session.view?.rules[chosenGame()];
  setText(find("#opening-stake"), rules ? stakeInWords(rules) : "");
}

whenOpened(dialog, () => {
  const { view, offer } = session;
  if (!view || !offer) return;
  const choices = Object.fromEntries(offer.games.map(({ name, title }) => [name, title]));
  const { node, read } = choiceField({ name: "game", question: _("Game"), choices }, view.game);
  chosenGame = read;
  arrange(find("#opening-game"), [node]);
  const usual = view.rules[view.game].real_cards ? "real" : "dealt";
  find(`[name="cards"][value="${usual}"]`, HTMLInputElement).checked = true;
  named = [view.me.member];
  setText(problem, "");
  draw();
});

dialog.addEventListener("change", draw);
onSubmit(dialog, async () => {
  const game = session.offer?.games.find(({ name }) => name === chosenGame());
  const members = real.checked ? named : [];
  if (!game) return;
  if (members.length > game.most_with_real_cards)
    return _("{game} has only {most} seats.", { game: game.title, most: game.most_with_real_cards });
  const watch = real.checked && !named.includes(session.view?.me.member ?? 0);
  const { table } = await call("tables", { game: game.name, options: { real_cards: real.checked }, members, watch });
  location.assign(tableAddress(table));
});

onView(() => dialog.open && draw());
