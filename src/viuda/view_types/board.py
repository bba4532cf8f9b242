"""What lies on the table, and a hand's events and result."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict


class Explained(TypedDict):
    cards: list[str]
    stands_for: list[str]
    category: str
    strength: int
    name: str


class ShownHand(Explained):
    seat: int


class PotView(TypedDict):
    chips: int
    contenders: list[int]
    winners: list[int]
    shares: list[int]


class BareResult(TypedDict):
    reason: str
    hands: list[ShownHand]
    winners: list[int]
    losers: list[int]
    pots: list[PotView]
    wild: str | None
    why: list[str]


class ResultView(BareResult):
    hand: int
    names: Sequence[str]


class BareEvent(TypedDict):
    kind: str
    seat: int | None
    cards: list[str]
    down: list[str]
    amount: int


class EventView(BareEvent):
    id: int
    hand: int
    text: str | None


class GameSeat(TypedDict, total=False):
    bet: int
    folded: bool
    all_in: bool


class BoardSeat(GameSeat):
    name: str
    chips: int
    cards: list[str]
    dealt_in: bool


class GameFields(TypedDict, total=False):
    """Those that one game or another adds, for its drawing."""

    widow: list[str]
    widow_open: bool
    knocker: int | None
    centre: int
    wild: str | None
    rebuys: list[int]
    rebuy_stakes: int

    limit: str
    blinds: list[int]
    deck: int
    round: int
    pot: int
    call: int | None
    min_to: int | None
    max_to: int | None
    step: int
    sizes: dict[str, int]


class GameBoard(GameFields, total=False):
    seats: list[GameSeat]


class BoardFields(GameFields):
    to_act: int | None
    dealer: int | None
    legal: list[str]
    your_hand: Explained | None


class Board(BoardFields):
    game: str
    you: int | None
    seats: list[BoardSeat]


class StepView(Board):
    hundredths_of: str | None
    events: list[EventView]


class HandView(TypedDict):
    hand: int
    game: str
    names: Sequence[str]
    hundredths_of: str | None
    events: list[EventView]
    result: ResultView


class Replay(HandView):
    you: int | None
    clockwise: bool
    house_rules: Mapping[str, Any]
    steps: list[StepView]


class Verdict(TypedDict):
    """The coach's, on one move."""

    move: str
    best: str
    value: float | None
    cost: float
    mistake: bool
    as_good: bool
    text: str
    reason: str


class DecisionView(Verdict):
    hand: int
    step: int
    move_name: str
    best_name: str
    big_blind: int | None


class Review(TypedDict):
    game: str | None
    first_hand: int
    decisions: list[DecisionView]
    costliest: list[DecisionView]
    hands: int
    reviewed: int


class Position(TypedDict):
    """Of a practice hand. The moves are every seat's."""

    seed: int
    moves: list[str]


class Played(Position):
    """The first step has every event so far, and each other its own."""

    hand: int
    clockwise: bool
    steps: list[StepView]
    result: ResultView | None


class TipView(TypedDict):
    title: str
    text: str
    move: str | None
    otherwise: str | None


class LessonMoment(TypedDict):
    """Its step has every event so far. With no tip, another player is about to move."""

    step: StepView
    result: ResultView | None
    tip: TipView | None


class LessonDeal(TypedDict):
    hand: int
    clockwise: bool
    moments: list[LessonMoment]
