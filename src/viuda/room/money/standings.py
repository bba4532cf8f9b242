"""The ledger as people read it: a game's results, each person's totals, and who pays whom."""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from viuda.games.wire import Json
from viuda.room.model.ledger import (
    Carried,
    Ledger,
    accounts,
    by_game,
    of_game,
    rounded,
    units,
)
from viuda.room.model.phases import Playing
from viuda.room.model.table import Table
from viuda.room.money.payments import changing_hands, payments
from viuda.room.money.stakes import payouts, step
from viuda.view_types.ledger import Standing, TableLedger


def standings_json(table: Table, game: int) -> list[Standing]:
    """The people of a finished game, best first."""
    results = accounts(of_game(table.ledger, game), table.known_as)
    fared = {
        who: _Fared(each.wins, each.taken, table.people[who].lasted or math.inf)
        for who, each in results.items()
    }
    places = {
        who: 1 + sum(_ahead(other, own, step(table)) for other in fared.values())
        for who, own in fared.items()
    }
    order = sorted(results, key=lambda who: (places[who], results[who].paid - results[who].taken))
    return [
        {
            "person": who,
            "name": table.people[who].name,
            "net": units(int(results[who].taken) - results[who].paid),
            "paid": units(results[who].paid),
            "taken": units(int(results[who].taken)),
            "won": bool(results[who].wins),
            "place": places[who],
        }
        for who in order
    ]


class _Fared(NamedTuple):
    wins: int
    worth: Fraction
    lasted: float


def _ahead(one: _Fared, other: _Fared, step: int) -> bool:
    """Older games have only the shares to go by, and equal ones may be paid one step apart."""
    if max(one.lasted, other.lasted) < math.inf or abs(one.worth - other.worth) <= step:
        return (one.wins, one.lasted) > (other.wins, other.lasted)
    return one > other


def _finished_games(table: Table) -> dict[int, Ledger]:
    games = by_game(table.ledger)
    if isinstance(table.phase, Playing):
        games.pop(table.counts.games, None)
    return games


def games_json(table: Table) -> list[Json]:
    """The finished games, the last first, each with the time at which it ended and its winners."""
    told = []
    for number, entries in sorted(_finished_games(table).items(), reverse=True):
        results, last = accounts(entries.values(), table.known_as), [*entries.values()][-1]
        if not isinstance(last, Carried) and any(each.games for each in results.values()):
            winners = [table.people[who].name for who, each in results.items() if each.wins]
            told.append({"number": number, "at": last.at, "winners": winners})
    return told


def _dues(table: Table, balances: Mapping[int, int]) -> Mapping[int, int]:
    """Game by game, without bots, who neither pay nor are paid, or a deleted club's games."""
    if not (table.first_own_game or any(table.people[who].bot for who in balances)):
        return balances
    games, in_play, dues = [], Counter(balances), Counter[int]()
    for number, entries in _finished_games(table).items():
        results = accounts(entries.values(), table.known_as)
        nets = rounded({who: each.taken - each.paid for who, each in results.items()}, 0)
        in_play.subtract(nets)
        if number >= table.first_own_game:
            games.append(nets)
    for nets in (*games, in_play):
        people = {who: net for who, net in nets.items() if not table.people[who].bot}
        dues.update(changing_hands(people, step(table)))
    return dues


def ledger_json(table: Table) -> TableLedger:
    """A game in play counts as if it ended with its last finished hand."""
    totals = accounts(table.ledger.values(), table.known_as)
    in_play = payouts(table, table.phase) if isinstance(table.phase, Playing) else {}
    exact = {who: each.taken + in_play.get(who, 0) for who, each in totals.items()}
    taken = rounded(exact, total=sum(each.paid for each in totals.values()))
    balances = {who: taken[who] - each.paid for who, each in totals.items()}
    people = table.people
    return {
        "currency": table.options["currency"],
        "people": [
            {
                "person": who,
                "name": people[who].name,
                "bot": people[who].bot,
                "games": totals[who].games,
                "wins": totals[who].wins,
                "stakes": totals[who].stakes,
                "rebuys": totals[who].rebuys,
                "paid": units(totals[who].paid),
                "taken": units(taken[who]),
                "balance": units(balances[who]),
            }
            for who in sorted(totals, key=lambda who: (-balances[who], -totals[who].wins))
        ],
        "payments": [
            {"from": people[payer].name, "to": people[payee].name, "amount": units(amount)}
            for payer, payee, amount in payments(_dues(table, balances))
        ],
    }
