"""A tournament's view."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

StageName = Literal["open", "running", "paused", "finished", "called_off"]


class LevelView(TypedDict):
    """A break has no blinds."""

    minutes: NotRequired[float]
    hands: NotRequired[float]
    blinds: list[int] | None


ClockView = TypedDict(
    "ClockView",
    {
        "levels": list[LevelView],
        "index": int,
        "level": int,
        "break": bool,
        "blinds": list[int],
        "running": bool,
        "seconds_left": float | None,
        "hands_left": float | None,
    },
)


class MemberName(TypedDict):
    member: int
    name: str


class EntrantView(MemberName):
    bot: str | None
    chips: int | None
    table: str | None
    seat: int | None
    moved: bool
    sitting_out: bool
    rebuys: int
    place: int | None
    prize: float


class MemberMe(MemberName):
    organiser: bool
    can: list[str]


class LastStep(TypedDict):
    step: int
    text: str


class NumberedTable(TypedDict):
    table: str
    number: int | None


class TournamentOutline(TypedDict):
    tournament: str
    stage: StageName
    finished: bool
    at: float
    entrants: int


class OwnPart(TypedDict):
    """With no `table`, the reader is out on the phones, and may rebuy."""

    table: str | None
    number: int | None
    seat: int | None


class TournamentAtClub(TournamentOutline):
    own: OwnPart | None


class TournamentView(TournamentOutline):
    title: str
    version: int
    me: MemberMe | None
    options: Mapping[str, Any]
    stake: float
    currency: str | None
    payouts: list[float]
    prizes: list[float]
    last_deal: bool
    entry_open: bool
    clock: ClockView
    tables: list[NumberedTable]
    players: list[EntrantView]
    others: list[MemberName]
    undo: LastStep | None
