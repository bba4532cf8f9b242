// The way back to the clubs that this browser is in.

import { api, ApiError } from "../page/server/api.js";
import { arrange, element, find, icon, mark, setText } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { clubAddress, forgetClub, memberships } from "../page/storage/memberships.js";

const section = find("#clubs");
const list = find("ul", HTMLElement, section);

/** @param {import("../page/storage/memberships.js").Membership} membership */
function signpost({ club, token, title }) {
  const heading = element("strong", {}, title || _("Our page"));
  const news = element("span", {}, "\u00a0");
  const words = element("span", {}, heading, news);
  const link = element("a", { class: "panel signpost", href: clubAddress(club) }, icon("club"), words, icon("forward"));
  const item = element("li", {}, link);
  api(`api/clubs/${encodeURIComponent(club)}`, { token }).then(
    (/** @type {{title: string, tables?: {phase: string}[]}} */ view) => {
      const open = view.tables?.filter(({ phase }) => phase !== "finished").length;
      const tonight = open ? ngettext("{n} table is open.", "{n} tables are open.", open) : _("Nobody is playing yet.");
      setText(heading, view.title);
      setText(news, view.tables ? tonight : _("Waiting to be let in"));
    },
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      // The club's page forgets a dead token, so the reason stands here until it has been read.
      if (error.code === "bad_token") setText(news, error.message);
      if (error.code !== "no_such_club") return;
      forgetClub(club);
      item.remove();
      mark(section, { hidden: !list.firstChild });
    },
  );
  return item;
}

function show() {
  arrange(list, memberships().map(signpost));
  mark(section, { hidden: !list.firstChild });
}

addEventListener("pageshow", ({ persisted }) => persisted && show());
show();
