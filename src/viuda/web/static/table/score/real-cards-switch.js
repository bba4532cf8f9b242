// The lobby's switch between real cards and dealt ones.

import { find, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { act, onView, session } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";

const button = find("#lobby-cards");

button.addEventListener("click", () => {
  const options = { real_cards: !session.view?.options.real_cards };
  attempt(button, () => act("set_options", { options }));
});

onView(({ options }) => {
  const words = options.real_cards ? _("Deal the cards here") : _("Use real cards");
  setText(find("span", HTMLElement, button), words);
});
