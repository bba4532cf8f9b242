"""A club without a server: its own functions, with every change stored and read back."""

import asyncio
import atexit
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from viuda.club import actions, codec
from viuda.club.imports import exporting, importing
from viuda.club.imports.headings import EXPORTED
from viuda.club.imports.results import read_results
from viuda.club.ledger import ledger_actions
from viuda.club.ledger.periods import read_period
from viuda.club.ledger.standings import booking_json, ledger_json, plot_json
from viuda.club.model.bookings import ALL_NUMBERS, AllTime, Booking, Row
from viuda.club.people import joining
from viuda.club.runtime import outbox
from viuda.club.runtime.live_club import LiveClub, advanced
from viuda.club.tables import bringing_in, members_at_table
from viuda.errors import ViudaError
from viuda.json_fields import UNSAID
from viuda.room.codec import document_after
from viuda.room.model.action import Asked
from viuda.room.runtime.workers import Workers
from viuda.service.spreadsheet import Section, as_csv

ZONE = "Europe/Madrid"

_loop = asyncio.new_event_loop()
atexit.register(_loop.close)
run = _loop.run_until_complete


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


def refusal(work, *arguments, **fields):
    with pytest.raises(ViudaError) as caught:
        work(*arguments, **fields)
    return caught.value.code


class Shelf:
    """One club's log in memory."""

    shared = False

    def __init__(self):
        self.entries, self.stored, self.told = [], {}, {}

    async def append(self, _key, entry):
        self.entries.append(entry)
        self.stored.update(entry.sheets)
        if entry.attachment:
            self.told[entry.attachment_number] = entry.attachment

    async def read(self, _key, since=0):
        return self.entries[max(since - 1, 0) :]

    async def sheets(self, _key, names):
        return {name: self.stored[name] for name in names if name in self.stored}

    async def last_attachments(self, _key, first, last, most):
        numbers = sorted((n for n in self.told if first <= n <= last), reverse=True)
        return [self.told[number] for number in numbers[:most]]


class Clocked(LiveClub):
    def __init__(self, books):
        super().__init__("c" * 24, books.log, Workers())
        self._clock = books

    def _advanced(self, old, change):
        return advanced(old, change, self._clock.now)


class Books:
    """Each change takes a second. A member's token is "club" and their name."""

    def __init__(self, *names, now=None):
        self.now = moment("2026-01-01 20:00") if now is None else now
        self.log = Shelf()
        self.live = Clocked(self)
        club = joining.new_club(self.live.id, "Club", "Ana", "club Ana", ZONE, self.now)
        run(self.live.open(club))
        for name in names:
            self.join(name)

    @property
    def club(self):
        return self.live.club

    @club.setter
    def club(self, club):
        self.live._value = club

    @property
    def bookings(self):
        """In the order of entering."""
        return sorted(run(self.live.bookings(ALL_NUMBERS)), key=lambda b: (b.version, b.number))

    def change(self, change):
        self.now += 1
        run(self.live.change(change))
        return self

    def restart(self):
        club = self.club
        stored = codec.read_club(document_after({}, self.log.entries), club.version, club.at)
        assert stored == club
        self.club, self.live._batches = stored, {}
        return self

    def join(self, name, token=None):
        return self.change(lambda club: joining.join(club, name, token or f"club {name}"))

    def claim(self, key, token):
        return self.change(lambda club: joining.claim(club, key, token))

    def act(self, action, by="club Ana", key="key", **fields):
        asked = Asked(fields, key, self.now + 60)
        return self.change(lambda club: actions.act(club, by, action, asked))

    def game(self, nets, *, at=None, currency=""):
        """Book a game in which each member won or lost so many hundredths."""
        self.now = moment(at) if at else self.now
        rows = {
            who: Row(1, int(net > 0), 1, 0, max(-net, 0), max(net, 0)) for who, net in nets.items()
        }
        key, when = f"game/{self.club.version}", {"night": self.club.night_of(self.now)}
        booking = Booking(kind="game", key=key, at=self.now, rows=rows, currency=currency, **when)
        return self.change(lambda club: club.booked(booking))

    def pay(self, payer, payee, amount, period="night", by="club Ana", **fields):
        fields |= {"from": payer, "to": payee, "amount": amount}
        return self._enter("payment", by, period, fields)

    def pay_all(self, period="night", by="club Ana", **fields):
        return self._enter("all_paid", by, period, fields)

    def correct(self, amounts, period="night", **fields):
        amounts = {str(who): amount for who, amount in amounts.items()}
        return self._enter("correction", "club Ana", period, {"amounts": amounts, **fields})

    def result(self, amounts, night, places=None, **fields):
        by_id = {"amounts": amounts, "places": places or {}}
        fields |= {key: {str(who): n for who, n in each.items()} for key, each in by_id.items()}
        return self._enter("game", "club Ana", night, fields)

    def bring(self, text, currency="", paid=None):
        """Import a file."""
        read = read_results(text.encode(), currency, None, self.club.night_of(self.now))

        def change(club, past):
            planned = importing.plan(club, club.members[1], past, read, paid)
            return importing.entered(club, club.members[1], planned)

        return self._knowing(change)

    def take_import_back(self, version):
        return self._knowing(
            lambda c, past: importing.taken_back(c, c.members[1], past, version, ())
        )

    def _knowing(self, change):
        self.now += 1
        run(self.live.change_knowing(change))
        return self

    def exported(self, language="en", semicolons=False):
        rows = exporting.game_rows(self.club, run(self.live.bookings(ALL_NUMBERS)))
        return as_csv([Section(EXPORTED, rows)], language, semicolons=semicolons)

    def _enter(self, kind, by, named, fields):
        period = read_period(self.club, named, self.now)
        return self.change_with(
            period, lambda c, b: ledger_actions.enter(c, c.caller(by), period, b, kind, fields)
        )

    def change_with(self, period, change):
        self.now += 1
        run(self.live.change_with(period, change))
        return self

    def reverse(self, booking, by="club Ana"):
        return self.change_with(
            booking.night,
            lambda c, books: ledger_actions.reverse(c, c.caller(by), booking, books, ""),
        )

    def ledger(self, named="all", **fields):
        period = read_period(self.club, named, self.now)
        club, books = run(self.live.books({period, AllTime()}))
        currency = ledger_actions.read_currency(books, period, fields.get("currency", UNSAID))
        plot = {"plot": plot_json(club, books.sheets[period], currency)}
        return ledger_json(club, period, books, currency) | plot

    def listed(self, named="all", most=1000):
        period = read_period(self.club, named, self.now)
        club, books, found = run(self.live.entries(period, None, most))
        return [booking_json(club, each, books.sheets[each.night]) for each in found]

    def balances(self, named="all", **fields):
        return {row["name"]: row["balance"] for row in self.ledger(named, **fields)["people"]}

    def read_a_message(self, sitting):
        return self.change(lambda club: outbox.heard(club, sitting.table, self.now))

    def exchange(self, sitting):
        """Bring a table into step, and carry all its messages."""
        sitting.change(lambda table: members_at_table.in_step(table, self.club))
        while sitting.table.has_messages:
            self.read_a_message(sitting)
            sitting.change(lambda table: outbox.struck_out(table, self.club))
        return self

    def bring_in(self, sitting, people):
        def bring(table):
            table = bringing_in.brought_in(table, self.club)
            for person, member in people.items():
                table = members_at_table.matched(table, self.club, person, member)
            return table

        sitting.change(bring)
        return self
