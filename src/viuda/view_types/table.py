"""A table's view."""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from viuda.view_types.board import BoardFields, BoardSeat, EventView, ResultView
from viuda.view_types.ledger import Standing

PhaseName = Literal["lobby", "playing", "finished"]


class Occupant(TypedDict):
    name: str
    chips: int
    person: int | None
    bot: str | None
    face: str | None
    stand_in: bool
    absent: bool
    sitting_out: bool
    idle: bool
    leaving: bool
    awaited: bool
    kept: bool
    buying: bool
    rebought: bool
    owes_blind: bool


class SeatView(BoardSeat, Occupant):
    pass


class Me(TypedDict):
    person: int
    name: str
    seat: int | None
    can: list[str]
    sees_from: int | None
    blind: bool
    pocket: int | None
    buy_in: float
    language: str | None
    text_size: int | None


class RequestView(TypedDict):
    request: int
    person: int | None
    name: str
    beside: str | None
    singly: bool


class Watcher(TypedDict):
    person: int
    name: str
    waiting: bool


class ChatLine(TypedDict):
    id: int
    kind: str
    person: int | None
    name: str | None
    text: str
    notice: str | None


class BuyIns(TypedDict):
    least: float
    most: float


class WaitView(TypedDict):
    reason: str
    people: list[int]
    text: str


class LastGame(TypedDict):
    number: int
    hand: int
    standings: list[Standing]


class Staked(TypedDict):
    """What has been paid into the game in play."""

    stakes: int
    amount: float


class ClubOfTable(TypedDict):
    tag: str
    title: str
    members: list[int]


class Moved(TypedDict):
    person: int
    table: str


class Place(TypedDict):
    person: int
    place: int


class OrdersView(TypedDict):
    """A table's part in a tournament. The final table has no number."""

    tournament: str
    number: int | None
    level: int
    hold: str | None
    moved: list[Moved]
    places: list[Place]


class NextStake(TypedDict):
    person: int
    name: str
    amount: float


class ScoreView(TypedDict):
    keeps: Literal["deals", "counts"]
    deal: int
    cutter: int | None
    pot: float
    stakes: list[int]
    counted: list[int | None]
    kept: list[int]
    shared: list[int]
    tables: list[list[int]]
    undo: str | None
    next_stakes: list[NextStake] | None


class Grant(TypedDict):
    key: str
    url: str
    qr: str


class ModeFields(TypedDict, total=False):
    """The shared fields that a table's mode may have its own word on."""

    tournament: OrdersView | None
    score: ScoreView | None
    hand: int
    hand_over: bool
    result: ResultView | None


class TurnFields(TypedDict):
    version: int
    turn: int
    waits_for: WaitView | None


class SharedFields(TurnFields):
    """The same for every reader of one language."""

    table: str
    club: ClubOfTable | None
    tournament: OrdersView | None
    code: str | None
    game: str
    title: str
    clockwise: bool
    options: Mapping[str, Any]
    hundredths_of: str | None
    buy_ins: BuyIns | None
    most_players: int
    phase: PhaseName
    finished: bool
    closed: bool
    paused: bool
    skipping: bool
    last_deal: bool
    one_more: bool
    hand: int
    hand_over: bool
    host: int
    owner: int
    watchers: list[Watcher]
    helped: list[int]
    payers: list[int] | None
    result: ResultView | None
    winners: list[int]
    staked: Staked | None
    prize: float | None
    standings: list[Standing] | None
    last_game: LastGame | None
    score: ScoreView | None


class TableBoard(BoardFields):
    game: str
    you: int | None
    seats: list[SeatView]
    events: list[EventView]


class OwnFields(TypedDict):
    you: int | None
    me: Me | None
    sharing: list[Me]
    asking: RequestView | None
    requests: list[RequestView]


class TableFields(SharedFields, TableBoard, OwnFields):
    """All that follows from the table and its reader alone."""

    chat: list[ChatLine]


class Receipt(TypedDict):
    """The answer to a change, for a caller who has the view from a socket."""

    version: int


class TableView(TableFields):
    url: str
    seconds_left: float | None
