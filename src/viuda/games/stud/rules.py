"""Stud as data: its decks, rounds, limits and house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from viuda.errors import MalformedError
from viuda.games.hand.event import Cards, Event
from viuda.games.hand.move import Move
from viuda.games.hand.verbs import Verb, Verbs
from viuda.games.options import MOST_CHIPS, Choice, Number, Option, whole_numbers
from viuda.languages import _

TITLE = _("Five-card stud")

FOLD, CALL, RAISE = Move("f"), Move("cc"), "cbr"
VERBS = Verbs(
    Verb("f", _("Fold"), kinds=("fold",)),
    Verb("cc", _("Call"), kinds=("call", "check")),
    Verb("cbr 12", _("Raise"), kinds=("raise", "bet"), amount=True),
)

PLAYERS = range(2, 6)
LIMIT, POT_LIMIT, NO_LIMIT = "limit", "pot-limit", "no-limit"
MOST_BETS_IN_LIMIT = 4  # one bet and three raises

DOWN, UP = False, True
SMALL, BIG = 1, 2  # in big blinds


def deck_for(players: int) -> int:
    return 36 if players == 5 else 32


def blind_seats(order: Sequence[int]) -> tuple[int, int]:
    """Who posts the small blind and the big. With two players the button posts the small."""
    return (order[1], order[0]) if len(order) == 2 else (order[0], order[1])


def after_big_blind(live: Sequence[int], cards: Sequence[Cards]) -> int:
    return live[(live.index(blind_seats(live)[1]) + 1) % len(live)]


def best_showing(live: Sequence[int], cards: Sequence[Cards]) -> int:
    """By groups and kickers only. Of equal ones, the first from the button's left."""
    return max(live, key=lambda seat: groups_showing(cards[seat]))


def groups_showing(hand: Cards) -> list[tuple[int, int]]:
    """For each up-card, how many show its rank, and that rank: the best first."""
    ranks = [card.rank for card in hand[1:4] if card is not None]
    return sorted([(ranks.count(rank), rank) for rank in ranks], reverse=True)


def first_to_show(events: Sequence[Event], otherwise: int) -> int:
    """In the last round that had turns, the last to bet or raise, or else its opener."""
    opener = None
    for kind, seat, _cards, _down, _amount in reversed(events):
        if kind == "deal" and opener is not None:
            break
        if kind in ("bet", "raise", "call", "check", "fold"):
            opener = seat
        if kind in ("bet", "raise"):
            break
    return otherwise if opener is None else opener


class Round(NamedTuple):
    cards: tuple[bool, ...]
    opener: Callable[[Sequence[int], Sequence[Cards]], int]
    bet: int


ROUNDS = (
    Round(cards=(DOWN, UP), opener=after_big_blind, bet=SMALL),
    Round(cards=(UP,), opener=best_showing, bet=SMALL),
    Round(cards=(UP,), opener=best_showing, bet=BIG),
    Round(cards=(DOWN,), opener=best_showing, bet=BIG),
)
FACES = tuple(face for each in ROUNDS for face in each.cards)
HELD_IN_ROUND = tuple(sum(len(each.cards) for each in ROUNDS[: n + 1]) for n in range(len(ROUNDS)))


def check_blinds(small: int, big: int) -> tuple[int, int]:
    if small > big:
        raise MalformedError(
            "bad_option",
            _("The small blind, {small}, is above the big blind, {big}.", small=small, big=big),
        )
    return small, big


@dataclass(frozen=True)
class Blinds(Option):
    KIND: ClassVar[str] = "blinds"

    def read(self, value: object) -> list[int]:
        return list(check_blinds(*whole_numbers(self.name, value, range(2, 3), 1, MOST_CHIPS)))


ACE_LOW = Option("ace_low", _("The ace also plays low in a straight"), True)
HAND_OPTIONS = (
    Choice(
        "limit",
        _("Betting"),
        LIMIT,
        {LIMIT: _("Limit"), POT_LIMIT: _("Pot-limit"), NO_LIMIT: _("No-limit")},
    ),
    Blinds("blinds", _("Blinds"), [1, 2], in_money="amounts"),
    ACE_LOW,
)
STACK = Number("stack", _("Chips that a stake buys"), 100, in_money="stake")
OPTIONS = (
    *HAND_OPTIONS,
    STACK,
    Number("blinds_double", _("Hands before the blinds double"), None, most=1000),
    Option("open_ended", _("Open-ended: join, rebuy and leave at any time"), False),
)
