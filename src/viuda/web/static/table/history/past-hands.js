// Every finished hand, in words and with the way to its replay.

import { withCards } from "../../page/cards/card.js";
import { element, icon, mark } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { downloadButton } from "../../page/controls/download.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { openReplay } from "./replay.js";
import { get, getText, session } from "../session.js";
import { tell, withheld } from "./event-lines.js";
import { attempting } from "../../page/controls/toasts.js";

/** @typedef {import("#views").HandView} PastHand */

/** @param {PastHand} past */
function pastHand({ hand, events, result }) {
  const title = element("h3", { id: `hand-${hand}` }, _("Hand {number}", { number: hand }));
  const onclick = attempting(() => openReplay(hand));
  const replay = element("button", { class: "button", "aria-describedby": title.id, onclick }, icon("play"), _("Replay"));
  const story = element("details", {}, element("summary", {}, _("Read it move by move")));
  story.addEventListener(
    "toggle",
    () => story.append(element("div", { class: "told" }, ...tell(events, result))),
    { once: true },
  );
  const outcome = result.why.join(" ") || (events.filter(({ text }) => text).pop()?.text ?? "");
  return element(
    "li",
    {},
    element("header", { class: "row" }, title, replay),
    element("p", {}, ...withCards(outcome)),
    story,
  );
}

fillWhenOpened("hands", async () => {
  const list = element("ol", { class: "past" });
  const earlier = element("button", { class: "button" }, _("Earlier hands"));
  let oldest = 0;

  async function more() {
    /** @type {{hands: PastHand[]}} */
    const { hands } = await get(oldest ? `hands?before=${oldest}` : "hands");
    const items = hands.map(pastHand);
    list.append(...items);
    if (oldest) items[0]?.querySelector("button")?.focus();
    oldest = hands.at(-1)?.hand ?? 0;
    mark(earlier, { hidden: oldest <= 1 });
  }

  earlier.onclick = attempting(more);
  await more();
  if (!oldest)
    return [element("p", { class: "soft" }, _("No hand has been played to its end yet."))];
  return [
    withheld(session.view),
    downloadButton(_("Download the record"), () => getText("record"), (day) => `viuda-${day}.phhs`),
    list,
    earlier,
  ];
});
