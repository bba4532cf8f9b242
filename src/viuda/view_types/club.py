"""A club's view."""

from collections.abc import Mapping
from typing import Any, TypedDict

from viuda.view_types.table import BuyIns, PhaseName, RequestView
from viuda.view_types.tournament import MemberMe, MemberName, TournamentAtClub


class MemberView(MemberName):
    role: str
    device: bool
    merged: list[MemberName]


class ClubRequest(MemberName):
    request: int
    singly: bool


class TableRequest(RequestView):
    table: str


class Sitter(TypedDict):
    person: int
    member: int | None
    name: str
    bot: str | None
    absent: bool


class InTournament(TypedDict):
    tournament: str
    number: int | None


class ClubTable(TypedDict):
    table: str
    tournament: InTournament | None
    game: str
    title: str
    options: Mapping[str, Any]
    buy_ins: BuyIns | None
    phase: PhaseName
    host: str
    most_players: int
    closed: bool
    players: list[Sitter]
    waiting: list[Sitter]


class SeasonView(TypedDict):
    period: str
    name: str
    since: float
    ranks_by: str
    points: list[float]
    best: int | None


class PastImport(TypedDict):
    id: int
    at: float
    by: str
    games: int


class NewsLine(TypedDict):
    id: int
    at: float
    notice: str
    text: str


class ClubName(TypedDict):
    club: str
    tag: str
    title: str
    asking: ClubRequest | None


class ClubOutside(ClubName):
    me: None


class ClubView(ClubName):
    version: int
    url: str | None
    me: MemberMe
    members: list[MemberView]
    requests: list[ClubRequest]
    tables: list[ClubTable]
    table_requests: list[TableRequest]
    tournaments: list[TournamentAtClub]
    game: str
    rules: Mapping[str, Mapping[str, Any]]
    notes: str
    zone: str | None
    tonight: str
    last_night: str | None
    seasons: list[SeasonView]
    imports: list[PastImport]
    family: bool
    news: list[NewsLine]
