"""Positions to practise on: ones whose answer is sure, and yet not obvious."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from viuda.analysis.coach.weighing import weigh
from viuda.bots import make_bot
from viuda.cards import RANKS
from viuda.games import Move, State, View, WidowView, deal
from viuda.games.widow.rules import KNOCK
from viuda.languages import Text, _

SEEDS = 2**48
# What one search may spend. It then makes do with the best position that it has met.
MOST_DEALS, MOST_WEIGHED, WORLDS = 60, 12, 512
# In the coach's trifles. A move that leads by more is one that nobody needs to practise.
OBVIOUS = 8


class Topic(NamedTuple):
    """It asks whether a move with this `verb` is right."""

    title: Text
    verb: str
    comes_up: Callable[[Any], bool]


class Drill(NamedTuple):
    """`table` picks the arguments of `deal`, and `bots` play up to the position."""

    table: Callable[[Random], dict[str, Any]]
    bots: tuple[str, ...]
    topics: Mapping[str, Topic]


class Position(NamedTuple):
    """The moves that lead to it, from the deal of this seed."""

    seed: int
    moves: tuple[Move, ...]


def _widow_table(luck: Random) -> dict[str, Any]:
    return {"players": luck.randint(3, 5), "rebuys": []}


def _wild_table(luck: Random) -> dict[str, Any]:
    return _widow_table(luck) | {"centre": luck.randint(0, len(RANKS))}


def _is_open(view: WidowView, *, knocked: bool) -> bool:
    return view.widow_open and (view.knocker is not None) == knocked


_WIDOW_TOPICS = {
    "closed": Topic(_("The face-down widow"), "take", lambda view: not view.widow_open),
    "knock": Topic(_("When to knock"), "knock", lambda view: _is_open(view, knocked=False)),
    "last": Topic(_("The last move"), "swap", lambda view: _is_open(view, knocked=True)),
}
_STUD_TOPICS = {
    "first": Topic(_("The first two cards"), "f", lambda view: view.round == 1 and view.call > 0),
    "bet": Topic(_("Bet or check"), "cbr", lambda view: view.round > 1 and not view.call),
    "call": Topic(_("Facing a bet"), "f", lambda view: view.round > 1 and view.call > 0),
}
DRILLS = {
    "viuda-negra": Drill(_wild_table, ("steady", "steady", "easy"), _WIDOW_TOPICS),
    "la-viuda": Drill(_widow_table, ("steady", "steady", "easy"), _WIDOW_TOPICS),
    "stud": Drill(lambda luck: {"players": luck.randint(2, 4)}, ("expert",), _STUD_TOPICS),
}


def dealt(game: str, seed: int) -> tuple[State, int, tuple[str | None, ...]]:
    """The deal of this seed, the learner's seat, and the level of the bot in each other seat."""
    luck = Random(seed)
    state = deal(game, **DRILLS[game].table(luck), seed=luck)
    learner, levels = luck.choice(state.setup.order), DRILLS[game].bots
    seats = range(len(state.stacks))
    return state, learner, tuple(None if seat == learner else luck.choice(levels) for seat in seats)


def find_position(game: str, name: str, luck: Random) -> Position:
    """A telling position on the topic of this name, if one turns up soon enough."""
    topic = DRILLS[game].topics[name]
    # Left to chance, one answer would be right so often that it could be given blind.
    wanted, found = luck.random() < 0.5, list[tuple[bool, Position]]()
    for position, view in islice(_candidates(game, topic, wanted, luck), MOST_WEIGHED):
        answer = telling_answer(view, topic, luck.randrange(SEEDS))
        if answer == wanted:
            return position
        found.append((answer is not None, position))
    return max(found, key=lambda each: each[0])[1]


def telling_answer(view: View, topic: Topic, seed: int) -> bool | None:
    """Whether the topic's verb is right. None unless the other way is a mistake, but no blunder."""
    weighed, verb = weigh(view, None, seed, WORLDS), topic.verb
    best, *others = weighed.moves
    # Some harmless swap is nearly always as good as a knock. What tells is that the hand will do,
    # though it can still lose.
    if verb == KNOCK and weighed.is_as_good(KNOCK, best):
        return True if -weighed.value(KNOCK)[0] > weighed.trifle else None
    rival = next((move for move in others if (move.verb == verb) != (best.verb == verb)), None)
    if rival is None or not weighed.is_mistake(rival, best):
        return None
    lead, _error = weighed.lead(best, over=rival)
    return best.verb == verb if lead <= OBVIOUS * weighed.trifle else None


def _candidates(
    game: str, topic: Topic, wanted: bool, luck: Random
) -> Iterator[tuple[Position, View]]:
    """Decisions that a bot answered as wanted, which is a cheap hint. Failing those, any one."""
    for number in count(1):
        for position, view, move in _decisions(game, luck):
            if topic.comes_up(view) and (
                (move.verb == topic.verb) == wanted or number > MOST_DEALS
            ):
                yield position, view
                if number >= MOST_DEALS:
                    return
                break


def _decisions(game: str, luck: Random) -> Iterator[tuple[Position, View, Move]]:
    """The learner's turns in a new deal that bots play, each with the move that was made."""
    seed = luck.randrange(SEEDS)
    (state, seat, levels), moves = dealt(game, seed), list[Move]()
    bots = [
        make_bot(level or luck.choice(DRILLS[game].bots), game, luck.randrange(SEEDS))
        for level in levels
    ]
    while state.to_act is not None and not state.result:
        view = state.view(state.to_act, recall=True).with_bots(levels)
        move = state.legal(bots[state.to_act](view))
        if view.you == seat:
            yield Position(seed, tuple(moves)), view, move
        state, moves = state.play(move), [*moves, move]
