"""Stud as data: its decks, rounds, limits and house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from viuda.cards import CARDS
from viuda.errors import MalformedError
from viuda.games.event import Cards
from viuda.games.move import Move
from viuda.games.options import MOST_CHIPS, Choice, Number, Option, whole_numbers
from viuda.languages import _

FOLD, CALL, RAISE = Move("f"), Move("cc"), "cbr"
FORMS = {"f": "f", "cc": "cc", RAISE: "cbr 12"}

PLAYERS = range(2, 6)
LIMIT, POT_LIMIT, NO_LIMIT = "limit", "pot-limit", "no-limit"
MOST_BETS_IN_LIMIT = 4  # one bet and three raises

DOWN, UP = False, True
SMALL, BIG = 1, 2  # in big blinds

_RANK_BIT = {None: 0} | {card: 1 << card.rank for card in CARDS}


def deck_for(players: int) -> int:
    return 36 if players == 5 else 32


def blind_seats(order: Sequence[int]) -> tuple[int, int]:
    """Who posts the small blind and the big. With two players the button posts the small."""
    return (order[1], order[0]) if len(order) == 2 else (order[0], order[1])


def after_big_blind(live: Sequence[int], cards: Sequence[Cards]) -> int:
    return live[(live.index(blind_seats(live)[1]) + 1) % len(live)]


def best_showing(live: Sequence[int], cards: Sequence[Cards]) -> int:
    """By groups and kickers only. Of equal ones, the first from the button's left."""
    best, opener = -1, live[0]
    for seat in live:
        if (value := showing_value(cards[seat])) > best:
            best, opener = value, seat
    return opener


def showing_value(hand: Cards) -> int:
    """The ranks held three times, then twice, then once, as sets of bits."""
    once = twice = thrice = 0
    for card in hand[1:4]:
        rank = _RANK_BIT[card]
        if once & rank:
            thrice |= twice
            twice = rank
        once |= rank
    return (thrice << 13 | twice) << 13 | once if twice else once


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
    Blinds("blinds", _("Blinds"), [1, 2]),
    ACE_LOW,
)
STACK = Number("stack", _("Chips that a stake buys"), 100)
OPTIONS = (
    *HAND_OPTIONS,
    STACK,
    Number("blinds_double", _("Hands before the blinds double"), None, most=1000),
    Option("open_ended", _("Open-ended: join, rebuy and leave at any time"), False),
)
