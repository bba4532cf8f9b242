"""The ledgers of a table and of a club. Amounts are in units of the currency."""

from typing import NotRequired, TypedDict

from viuda.view_types.tournament import MemberName


class Standing(TypedDict):
    person: int
    name: str
    net: float
    paid: float
    taken: float
    won: bool
    place: int


class AccountView(TypedDict):
    person: int
    name: str
    bot: str | None
    games: int
    wins: int
    stakes: int
    rebuys: int
    paid: float
    taken: float
    balance: float


PaymentView = TypedDict("PaymentView", {"from": str, "to": str, "amount": float})


class TableLedger(TypedDict):
    currency: str | None
    people: list[AccountView]
    payments: list[PaymentView]


class MemberAccount(AccountView):
    member: int
    role: str
    corrected: float
    settled: float
    other_nights: float
    not_owed: float
    due: float
    rank: int | None
    score: float | None
    points: NotRequired[float]


class Debt(PaymentView):
    payer: int
    payee: int


class PaymentMade(Debt):
    entry: int
    at: float
    all_paid: bool


class Debts(TypedDict):
    """The club's account in one currency."""

    currency: str | None
    payments: list[Debt]
    made: list[PaymentMade]


class PlotLine(MemberName):
    totals: list[float]


class Plot(TypedDict):
    at: list[float]
    nights: list[str]
    lines: list[PlotLine]


class OpenGame(TypedDict):
    table: str
    tournament: str | None
    game: str
    title: str
    currency: str | None
    at: float
    players: list[str]


class ClubLedger(Debts):
    version: int
    period: str
    currencies: list[str | None]
    games: int
    ranks_by: str
    people: list[MemberAccount]
    settled_up: list[int]
    accounts: list[Debts]
    plot: NotRequired[Plot]
    open: NotRequired[list[OpenGame]]


class EntryRow(MemberName):
    net: float
    won: bool
    place: int | None
    bot: str | None


class EntryView(TypedDict):
    entry: int
    kind: str
    reversal: bool
    reversed: bool
    at: float
    night: str
    period: str
    currency: str | None
    table: str | None
    game: str | None
    paid: bool
    imported: bool
    shared: float
    by: str | None
    note: str
    payment: Debt | None
    payments: list[Debt]
    people: list[EntryRow]


class Champions(TypedDict):
    """Of a season that is over."""

    period: str
    name: str
    ranks_by: str
    currency: str | None
    score: float
    champions: list[MemberName]


class OwnPlace(TypedDict):
    place: int
    of: int


class OwnNight(TypedDict):
    night: str
    games: int
    places: list[OwnPlace]
    net: float
    total: float


class Career(MemberName):
    currency: str | None
    currencies: list[str | None]
    games: int
    wins: int
    balance: float
    nights: list[OwnNight]


class ImportedGame(TypedDict):
    night: str
    currency: str | None
    amounts: dict[str, float]


class ImportProblem(TypedDict):
    code: str
    row: int | None
    message: str


class ImportView(TypedDict):
    games: list[ImportedGame]
    skipped: list[ImportedGame]
    new_members: list[str]
    problems: list[ImportProblem]
    remarks: list[str]
    id: NotRequired[int | None]
