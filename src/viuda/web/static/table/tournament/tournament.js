// The whole tournament, in a dialog at one of its tables.

import { whenOpened } from "../../page/controls/dialog.js";
import { find } from "../../page/dom.js";
import { clubAddress } from "../../page/storage/memberships.js";
import { createPanel } from "../../tournament/panel.js";
import { clubOfTable, session } from "../session.js";
import { siteAddress } from "../../page/server/transport.js";

const dialog = find("#tournament", HTMLDialogElement);

const { ask } = createPanel({
  source() {
    const { view, token } = session;
    if (!dialog.open || !view?.tournament) return null;
    const club = clubOfTable()?.club;
    return club
      ? { path: `api/clubs/${club}/tournaments/${view.tournament.tournament}`, token }
      : { path: `api/tables/${view.table}/tournament`, token: null };
  },
  address(table) {
    const [club, path] = [clubOfTable()?.club, `t/${table}`];
    // A player who wandered off would miss their turn.
    const playing = session.view?.seats[session.view.you ?? -1]?.chips && !session.view.finished;
    if (table === session.view?.table || playing) return null;
    return club ? clubAddress(club, path) : siteAddress(path);
  },
});

whenOpened(dialog, ask);
