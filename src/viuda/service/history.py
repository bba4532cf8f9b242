"""A table's past hands: the list, a replay, and the record."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from viuda.games.wire import Json
from viuda.languages import _
from viuda.records.files import numbered
from viuda.room.model.past_hand import PastHand
from viuda.room.model.phases import Playing
from viuda.room.model.refusals import NotFoundError
from viuda.room.model.table import Table
from viuda.room.runtime.live_table import LiveTable
from viuda.room.views.history import hand_json, reader_of, replay_json
from viuda.service.caller import Caller
from viuda.service.rate_limits import COST_A_HAND, HISTORY_COST, WHOLE_GAME_COST
from viuda.view_types.board import Replay

HANDS_A_PAGE = 20


@dataclass(frozen=True)
class Download:
    """Text to be saved as a file of this name. It comes in parts, since it may be long."""

    name: str
    text: AsyncIterator[str]


async def download_record(caller: Caller, table: str) -> Download:
    live, person = await caller.as_reader(table)
    last = _finished_hands(live.table)
    caller.charge(WHOLE_GAME_COST + COST_A_HAND * last)
    # Once the download has begun it is too late to refuse it.
    await caller.room.log.check()

    async def hands() -> AsyncIterator[str]:
        async for hand in live.past_hands(1, last):
            yield numbered(hand.record_seen_by(reader_of(hand, person)), hand.number) + "\n"

    return Download(f"{live.table.game_name}.phhs", hands())


async def list_hands(caller: Caller, table: str, *, before: int | None = None) -> Json:
    live, person = await caller.as_reader(table)
    caller.charge(HISTORY_COST)
    last = _finished_hands(live.table)
    last = last if before is None else min(last, before - 1)
    found: list[PastHand] = []
    # The deals of a game with real cards have numbers too, and are not kept.
    while last > 0 and len(found) < HANDS_A_PAGE:
        found += [hand async for hand in live.past_hands(last - HANDS_A_PAGE + 1, last)][::-1]
        last -= HANDS_A_PAGE
    return {"hands": [hand_json(hand, person, caller.language) for hand in found[:HANDS_A_PAGE]]}


async def replay_hand(caller: Caller, table: str, hand: int) -> Replay:
    live, person = await caller.as_reader(table)
    caller.charge(HISTORY_COST)
    return replay_json(await finished_hand(live, hand), person, caller.language)


async def finished_hand(live: LiveTable, hand: int) -> PastHand:
    found = [past async for past in live.past_hands(hand, min(hand, _finished_hands(live.table)))]
    if not found:
        raise NotFoundError("no_such_hand", _("This table has no finished hand of that number."))
    return found[0]


def _finished_hands(table: Table) -> int:
    in_play = isinstance(table.phase, Playing) and not table.phase.tally.state.finished
    return table.counts.hands - in_play
