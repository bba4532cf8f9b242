// The club's house rules, with which its new tables start, and what the organisers have to say.

import { element, find, refill, setText } from "../page/dom.js";
import { ruleLines } from "../room/house-rules/list.js";
import { _ } from "../page/i18n.js";
import { changeRules } from "../room/house-rules/form.js";
import { fillIn } from "./form-dialog.js";
import { act, onView, session } from "./session.js";
import { labelled } from "../page/controls/forms.js";

changeRules(() => {
  const { view, offer } = session;
  if (!view || !offer) return null;
  return {
    offer,
    game: view.game,
    values: view.rules[view.game],
    heading: _("At each table"),
    valuesFor: (game) => view.rules[game],
    warning: () => _("New tables start with this game and these rules. Open tables keep their own."),
    save: (game, options) => act("set_rules", { game, options }),
  };
}, true);

find("#write-notes").onclick = () => {
  const notes = element("textarea", { rows: 6 }, session.view?.notes);
  const fields = [labelled(_("For all members to read"), notes)];
  fillIn({ title: _("Write a notice"), answer: _("Save"), fields }, async () => {
    await act("set_rules", { notes: notes.value });
  });
};

onView(({ game, rules, notes }, offer) => {
  setText(find("#club-notes"), notes);
  const lists = offer.games.map(({ name, title }) =>
    element(
      "details",
      {},
      element("summary", {}, title, " ", name === game && element("span", { class: "badge" }, _("Usual game"))),
      element("dl", { class: "house-rules" }, ...ruleLines(offer, name, rules[name])),
    ),
  );
  refill(find("#club-rules"), lists);
});
