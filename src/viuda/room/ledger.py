"""Who has paid and won what across a table's games. No money passes through Viuda."""

from collections.abc import Mapping
from fractions import Fraction
from math import floor

from viuda.games.wire import Json
from viuda.room.table import Table


def stake_of(table: Table) -> int:
    """In hundredths."""
    return round(float(table.options["stake"]) * 100)


def book_seat(table: Table, seat: int) -> Table:
    """Enter a seat's stakes, and what its chips are worth, in its player's account."""
    match, who = table.match, table.seats[seat]
    assert match is not None and who is not None
    old, stakes = table.people[who].account, match.stakes[seat]
    account = old._replace(
        games=old.games + 1,
        wins=old.wins + (seat in match.winners),
        stakes=old.stakes + stakes,
        rebuys=old.rebuys + stakes - 1,
        paid=old.paid + stakes * stake_of(table),
        taken=old.taken + match.worth(seat) * stake_of(table),
    )
    return table.with_person(who, account=account)


def book_game(table: Table) -> Table:
    for seat, _person in table.seated():
        table = book_seat(table, seat)
    return table.but(booked=True)


def rounded(shares: Mapping[int, Fraction]) -> dict[int, int]:
    """Whole hundredths with the same total: the odd ones go to the largest remainders."""
    whole = {who: floor(share) for who, share in shares.items()}
    odd = round(sum(shares.values())) - sum(whole.values())
    for who in sorted(shares, key=lambda who: whole[who] - shares[who])[:odd]:
        whole[who] += 1
    return whole


def payments(balances: Mapping[int, int]) -> list[tuple[int, int, int]]:
    """(from, to, amount): fewer payments than there are people, exact matches first."""
    owing = {who: -balance for who, balance in balances.items() if balance < 0}
    owed = {who: balance for who, balance in balances.items() if balance > 0}
    made = []
    while owing and owed:
        by_amount = {amount: who for who, amount in owed.items()}
        payer = max(owing, key=lambda who: (owing[who] in by_amount, owing[who]))
        payee = by_amount.get(owing[payer], max(owed, key=owed.__getitem__))
        amount = min(owing[payer], owed[payee])
        made.append((payer, payee, amount))
        for side, who in ((owing, payer), (owed, payee)):
            side[who] -= amount
            if not side[who]:
                del side[who]
    return made


def units(hundredths: int) -> int | float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def ledger_json(table: Table) -> Json:
    if table.phase == "playing":
        table = book_game(table)
    people = {who: person for who, person in table.people.items() if person.account.games}
    taken = rounded({who: person.account.taken for who, person in people.items()})
    balances = {who: taken[who] - person.account.paid for who, person in people.items()}
    order = sorted(people, key=lambda who: (-balances[who], -people[who].account.wins))
    return {
        "people": [
            {
                "name": people[who].name,
                "bot": people[who].bot,
                **people[who].account._asdict(),
                "paid": units(people[who].account.paid),
                "taken": units(taken[who]),
                "balance": units(balances[who]),
            }
            for who in order
        ],
        "payments": [
            {"from": people[payer].name, "to": people[payee].name, "amount": units(amount)}
            for payer, payee, amount in payments(balances)
        ],
    }
