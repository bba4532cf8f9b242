"""A club's ledger as people read it: standings, who pays whom, a plot, and the entries."""

from collections import Counter
from datetime import date
from math import inf

from viuda.club.ledger import league
from viuda.club.ledger.books import Books
from viuda.club.ledger.periods import period_name
from viuda.club.ledger.sheets import Sheet, Totals
from viuda.club.model.bookings import AllTime, Booking, Period, Row
from viuda.club.model.club import Club
from viuda.club.model.members import Role
from viuda.games.wire import Json
from viuda.room.model.ledger import units
from viuda.room.money.payments import Payment
from viuda.view_types.ledger import (
    ClubLedger,
    Debt,
    Debts,
    EntryView,
    MemberAccount,
    PaymentMade,
    Plot,
)


def ledger_json(club: Club, period: Period, books: Books, currency: str) -> ClubLedger:
    """The results are the period's, and the debts the club's. It needs all time's sheet too."""
    sheet, account = books.sheets[period], books.account(currency)
    totals, dues = sheet.totals.get(currency, Totals()), account.by_person(club)
    rows = {who: row for who, row in totals.by_person(club.known_as).items() if any(row)}
    ever = books.sheets[AllTime()].totals.get(currency, Totals()).by_person(club.known_as)
    ranking = league.ranking_of(club, period)
    scores = league.scores(club, sheet, ranking, currency)
    ranked, rows = sorted(scores.values(), reverse=True), dict.fromkeys(scores, Row()) | rows
    ranks = {who: ranked.index(score) + 1 for who, score in scores.items()}
    people = []
    for who in sorted(
        rows, key=lambda who: (ranks.get(who, inf), -rows[who].balance, -rows[who].wins, who)
    ):
        person = _row_json(club, who, rows[who], ever.get(who, Row()), dues[who])
        if who in scores:
            person["rank"], person["score"] = ranks[who], league.figure(scores[who])
        if ranking.by == "points":
            person["points"] = person["score"] or 0
        people.append(person)
    accounts = {name: _account_json(club, books, name) for name in sorted(books.accounts)}
    currencies = {*sheet.totals, *(name for name, each in accounts.items() if each["payments"])}
    return {
        "version": club.version,
        "period": period_name(period),
        "currency": currency or None,
        "currencies": [name or None for name in sorted(currencies)],
        "games": totals.games,
        "ranks_by": ranking.by,
        "people": people,
        "payments": accounts[currency]["payments"] if currency in accounts else [],
        "made": _made_json(club, totals),
        "settled_up": [m.id for m in club.everybody() if m.role > Role.BOT and not dues[m.id]],
        "accounts": list(accounts.values()),
    }


def _account_json(club: Club, books: Books, currency: str) -> Debts:
    return {
        "currency": currency or None,
        "payments": [payment_json(club, each) for each in books.account(currency).lines(club)],
        "made": _made_json(club, books.sheets[AllTime()].totals[currency]),
    }


def _made_json(club: Club, totals: Totals) -> list[PaymentMade]:
    return [
        {
            "entry": each.number,
            "at": each.at,
            "all_paid": each.whole,
            **payment_json(club, each.payment),
        }
        for each in totals.made
    ]


def _row_json(club: Club, who: int, row: Row, ever: Row, due: int) -> MemberAccount:
    member, so_far = club.people[who], ever.balance + ever.settled
    return {
        "person": who,
        "member": who,
        "name": member.name,
        "role": member.role.name.lower(),
        "bot": club.people[who].bot,
        "games": row.games,
        "wins": row.wins,
        "stakes": row.stakes,
        "rebuys": row.rebuys,
        "paid": units(row.paid),
        "taken": units(row.taken),
        "corrected": units(row.corrected),
        "balance": units(row.balance),
        "settled": units(row.settled),
        "other_nights": units(so_far - row.balance - row.settled),
        "not_owed": units(due - so_far),
        "due": units(due),
        "rank": None,
        "score": None,
    }


def payment_json(club: Club, payment: Payment) -> Debt:
    payer, payee = club.people[payment.payer], club.people[payment.payee]
    amount = units(payment.amount)
    return {
        "from": payer.name,
        "to": payee.name,
        "payer": payer.id,
        "payee": payee.id,
        "amount": amount,
    }


def plot_json(club: Club, sheet: Sheet, currency: str) -> Plot:
    """Each person's running total, at the same moments for all."""
    totals = sheet.totals.get(currency, Totals())
    rows = totals.by_person(club.known_as)
    lines: dict[int, list[float]] = {who: [] for who in sorted(rows) if any(rows[who])}
    running: Counter[int] = Counter()
    for point in totals.points:
        for who, change in point.changes.items():
            running[club.people[who].id] += change
        for who, line in lines.items():
            line.append(units(running[who]))
    return {
        "at": [point.at for point in totals.points],
        "nights": [club.night_of(point.at).isoformat() for point in totals.points],
        "lines": [
            {"member": who, "name": club.people[who].name, "totals": line}
            for who, line in lines.items()
        ],
    }


def night_json(night: date, sheet: Sheet) -> Json:
    games = sum(each.games for each in sheet.totals.values())
    return {"night": night.isoformat(), "games": games}


def booking_json(club: Club, booking: Booking, sheet: Sheet) -> EntryView:
    """`sheet` is that of its night."""
    rows = Totals(rows=booking.rows).by_person(club.known_as)
    lines = [payment_json(club, each) for each in booking.lines]
    places = {club.known_as(who): place for who, place in booking.places.items()}
    return {
        "entry": booking.number,
        "kind": booking.kind,
        "reversal": booking.reversal,
        "reversed": not booking.reversal and booking.key in sheet.reversed,
        "at": booking.entered if booking.kind != "game" or booking.reversal else booking.at,
        "night": booking.night.isoformat(),
        "period": period_name(booking.night),
        "currency": booking.currency or None,
        "table": booking.table,
        "game": booking.game,
        "paid": booking.paid,
        "imported": bool(booking.imported),
        "shared": units(booking.shared),
        "by": club.people[booking.by].name if booking.by else None,
        "note": booking.note,
        "payment": lines[0] if booking.kind == "payment" else None,
        "payments": lines,
        "people": [
            {
                "member": who,
                "name": club.people[who].name,
                "net": units(row.balance),
                "won": bool(row.wins),
                "place": places.get(who),
                "bot": club.people[who].bot,
            }
            for who, row in sorted(
                rows.items(), key=lambda e: (places.get(e[0], inf), -e[1].balance)
            )
            if not lines
        ],
    }
