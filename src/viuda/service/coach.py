"""The coach at a table: a hint, and the review of a game."""

from collections import deque
from collections.abc import Callable
from functools import partial

from viuda.games.wire import Json
from viuda.room.play import coaching
from viuda.room.views.history import reader_of
from viuda.service.caller import Caller
from viuda.service.rate_limits import COST_A_HAND, HISTORY_COST, WHOLE_GAME_COST
from viuda.view_types.board import DecisionView, Review


async def give_hint(caller: Caller, table: str) -> Json:
    live, person = await caller.as_card_holder(table)
    now, view = live.table, coaching.view_to_hint(live.table, person)
    caller.charge(HISTORY_COST)
    job = partial(coaching.advice_json, now, view, caller.language)
    [advice] = await caller.room.workers.coach("hints", now.game.name, [job], caller.gone)
    return {"turn": now.counts.turns, "advice": advice}


async def give_review(caller: Caller, table: str) -> Review:
    live, person = await caller.as_card_holder(table)
    hands = coaching.hands_to_review(person)
    caller.charge(WHOLE_GAME_COST + COST_A_HAND * len(hands))
    jobs, played = deque[Callable[[], list[DecisionView]]](maxlen=coaching.MOST_REVIEWED), 0
    game = None
    async for hand in live.past_hands(hands[0], hands[-1]):
        if (seat := reader_of(hand, person)) is not None:
            jobs.append(partial(coaching.decisions_json, live.table, hand, seat, caller.language))
            game, played = hand.record.game.name, played + 1
    parts = await caller.room.workers.coach("reviews", live.table.game.name, jobs, caller.gone)
    decisions = [decision for part in parts for decision in part]
    return coaching.review_json(decisions, game, hands[0], played)
