// Whoever is given a seat in a tournament is taken to it, unless they are busy in a dialog.

import { onView } from "../session.js";
import { tableAddress } from "./tables.js";

let waited = false;

onView(({ tables, me }) => {
  const seat = tables.find(({ tournament, players }) => tournament && players.some(({ member }) => member === me.member));
  if (seat && waited && !document.querySelector("dialog[open]")) location.assign(tableAddress(seat.table));
  waited = !seat;
});
