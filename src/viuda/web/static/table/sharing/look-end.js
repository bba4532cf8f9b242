// When a look at one's cards on a shared device is over.

import { moverOf } from "../../board/scene.js";

/** @import {TableView} from "#views" */

/**
 * @param {TableView} before
 * @param {TableView} now Both as the whole table sees them.
 * @param {number} person
 * @returns {"moved" | "drew" | "overtaken" | null} One who `drew` has cards that they have yet to see.
 */
export function endOfLook(before, now, person) {
  const shown = now.result?.hand === now.hand;
  if (now.turn !== before.turn && moverOf(before)?.person === person) {
    const known = before.events.at(-1)?.id ?? 0;
    const drew = now.events.some(
      ({ id, kind, seat, down }) =>
        id > known && kind !== "deal" && seat === before.to_act && down.length > 0,
    );
    return drew && !shown ? "drew" : "moved";
  }
  const next = now.turn === before.turn ? undefined : moverOf(now)?.person;
  const onward = now.hand !== before.hand || now.result?.hand !== before.result?.hand;
  return onward || (next && next !== person) ? "overtaken" : null;
}
