// The way from a club's table back to the club, for its members.

import { all, mark } from "../page/dom.js";
import { clubAddress } from "../page/storage/memberships.js";
import { clubOfTable, onChange } from "./session.js";

onChange(() => {
  const club = clubOfTable()?.club;
  for (const link of all("[data-to-club]")) mark(link, { hidden: !club, href: club && clubAddress(club) });
});
