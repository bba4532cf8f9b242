// The way back to the tables that this browser sat at.

import { api, ApiError } from "../page/server/api.js";
import { arrange, element, find, icon, mark, refill, setText } from "../page/dom.js";
import { _, language } from "../page/i18n.js";
import { forgetTable, tableAddress, visits } from "../page/storage/identity.js";

const AT_A_TIME = 3;

const section = find("#visits");
const list = find("ul", HTMLElement, section);
const more = find("button", HTMLElement, section);
const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {string | undefined} game */
function title(game) {
  const heading = document.getElementById(`${game}-title`);
  return heading?.textContent ?? _("A table");
}

/** @param {import("../page/storage/identity.js").Visit} visit */
function signpost({ table, token, game, at }) {
  const heading = element("strong", {}, title(game));
  const company = element("span", { class: "company one-line" }, "\u00a0");
  const words = element("span", {}, heading, company, element("small", { class: "soft" }, dates.format(at)));
  api(`api/tables/${encodeURIComponent(table)}`, { token }).then(
    (/** @type {{game: string, finished: boolean, seats: {name: string | null}[]}} */ view) => {
      const badge = view.finished && element("span", { class: "badge" }, _("Finished"));
      refill(heading, [title(view.game), badge && " ", badge]);
      const names = view.seats.flatMap(({ name }) => (name ? `\u2068${name}\u2069` : []));
      setText(company, names.join(", "));
    },
    (error) => {
      // Being offline, or a proxy's own 404, is no reason to give up a seat.
      if (!(error instanceof ApiError) || error.code === "bad_answer") return;
      if (error.status === 404 || error.status === 401) {
        forgetTable(table);
        show();
      }
    },
  );
  const link = element("a", { class: "panel signpost", href: tableAddress(table) }, words, icon("forward"));
  return element("li", {}, link);
}

/** @type {Map<string, HTMLElement>} */
const signposts = new Map();
let room = AT_A_TIME;

function show() {
  const all = visits();
  const shown = all.slice(0, room);
  const items = shown.map((visit) => {
    const item = signposts.get(visit.table) ?? signpost(visit);
    signposts.set(visit.table, item);
    return item;
  });
  arrange(list, items);
  mark(section, { hidden: all.length === 0 });
  mark(more, { hidden: shown.length === all.length });
}

more.addEventListener("click", () => {
  const first = room;
  room += AT_A_TIME;
  show();
  list.children[first]?.querySelector("a")?.focus();
});

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  signposts.clear();
  show();
});
show();
