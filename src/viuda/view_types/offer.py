"""The games on offer, and their house rules."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict


class OptionView(TypedDict):
    name: str
    kind: str
    label: str
    question: str
    default: Any
    common: bool
    moot_when: Sequence[Mapping[str, Sequence[Any]]]
    choices: NotRequired[dict[str, str]]
    in_money: NotRequired[str]
    least: NotRequired[float]
    most: NotRequired[float]
    longest: NotRequired[int]


class GameView(TypedDict):
    name: str
    title: str
    least_players: int
    most_players: int
    most_with_real_cards: int
    bots: Sequence[str]
    options: list[OptionView]


class Offer(TypedDict):
    games: list[GameView]
    table_options: list[OptionView]
    reactions: Sequence[str]
