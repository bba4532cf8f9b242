"""What opening a round, a move and closing the round do to the chips.

None of it depends on the cards, and play from the same stacks meets the same few positions again
and again, so the latest answers are kept.
"""

from functools import lru_cache
from typing import NamedTuple

from viuda.games.event import Event
from viuda.games.move import Move, shared_move
from viuda.games.state import with_item
from viuda.games.stud.betting import NOT_ACTED, Betting, Price, build
from viuda.games.stud.rules import CALL, FOLD, RAISE

Events = tuple[Event, ...]

_KEPT = 8192


class Step(NamedTuple):
    """What happened, and the turn that follows. `to_act` is None when the round is over.

    `leader` is the seat that has just become the first to show, if one has.
    """

    betting: Betting
    events: Events
    leader: int | None
    to_act: int | None
    price: Price | None
    legal_moves: tuple[Move, ...]


@lru_cache(_KEPT)
def opened(betting: Betting, opener: int) -> Step:
    return _step(betting.opened(opener), (), None)


@lru_cache(_KEPT)
def played(before: Betting, seat: int, call: int, move: Move) -> Step:
    to = move.amount
    if to is not None:
        betting = before.paid(seat, to)
        event = shared_event("raise" if before.top else "bet", seat, to)
    elif move == FOLD:
        betting, event = before.folded(seat), shared_event("fold", seat, 0)
    else:
        betting = before.paid(seat, before.bets[seat] + call)
        event = shared_event("call" if call else "check", seat, call)
    events = (event,) if betting.stacks[seat] else (event, Event("all_in", seat))
    # The last to bet or raise shows first, or else the first to act and stay in.
    leads = to is not None or max(before.faced) == NOT_ACTED
    return _step(betting, events, seat if leads else None)


@lru_cache(_KEPT)
def closed(betting: Betting, next_step: int) -> tuple[Betting, Events]:
    """Give back what nobody matched, and collect the rest."""
    limit, stacks, bets, live = betting[:4]
    seat, unmatched = betting.unmatched()
    events: Events = ()
    if unmatched:
        stacks = with_item(stacks, seat, stacks[seat] + unmatched)
        events = (shared_event("refund", seat, unmatched),)
    size, pot = len(stacks), betting.collected + sum(bets) - unmatched
    fresh = (limit, stacks, (0,) * size, live, (), (NOT_ACTED,) * size, 0, next_step, 0, 0, pot)
    return build(Betting, fresh), events


@lru_cache(1024)
def shared_event(kind: str, seat: int, amount: int) -> Event:
    return Event(kind, seat, amount=amount)


def _step(betting: Betting, events: Events, leader: int | None) -> Step:
    turn = betting.next_turn()
    if turn is None:
        return build(Step, (betting, events, leader, None, None, ()))
    seat, price = turn
    moves: tuple[Move, ...] = (FOLD, CALL) if price.call else (CALL,)
    if price.min_to:
        moves += (shared_move(RAISE, (), price.min_to),)
    return build(Step, (betting, events, leader, seat, price, moves))
