"""The ledgers of a table and of a club. Amounts are in units of the currency."""

from typing import NotRequired, TypedDict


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


class PlotLine(TypedDict):
    member: int
    name: str
    totals: list[float]


class Plot(TypedDict):
    at: list[float]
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
    people: list[MemberAccount]
    settled_up: list[int]
    accounts: list[Debts]
    plot: NotRequired[Plot]
    open: NotRequired[list[OpenGame]]


class EntryRow(TypedDict):
    member: int
    name: str
    net: float
    won: bool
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
    by: str | None
    note: str
    payment: Debt | None
    payments: list[Debt]
    people: list[EntryRow]
