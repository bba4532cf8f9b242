"""A club without a server: its own functions, with every change stored and read back."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from viuda.club import actions, codec, entering, joining, letters, tables
from viuda.club.bookings import Booking, Row
from viuda.club.live_club import advanced
from viuda.club.periods import read_period
from viuda.club.sheets import Sheet, entered
from viuda.club.standings import ledger_json, plot_json
from viuda.errors import ViudaError
from viuda.room.codec import document_after
from viuda.room.guards import Asked

ZONE = "Europe/Madrid"


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


def refusal(work, *arguments, **fields):
    with pytest.raises(ViudaError) as caught:
        work(*arguments, **fields)
    return caught.value.code


class Books:
    """Each change takes a second. A member's token is "club" and their name."""

    def __init__(self, *names, now=None):
        self.now = moment("2026-01-01 20:00") if now is None else now
        self.entries, self.document, self.sheets, self.bookings = [], {}, {}, []
        self._commit(None, joining.new_club("c" * 24, "Club", "Ana", "club Ana", ZONE, self.now))
        for name in names:
            self.join(name)

    def _commit(self, old, club):
        entry, self.document = codec.entry_for(self.document, old, club)
        self.entries.append(entry)
        self.club = club
        if booking := club.booking:
            sheets = {period: self.sheet(period) for period in booking.periods}
            after = entered(sheets, booking, club.known_as)
            self.sheets |= {period: codec.write_sheet(sheet) for period, sheet in after.items()}
            self.bookings += [codec.read_booking(codec.write_booking(booking))] if after else []

    def change(self, change):
        self.now += 1
        if (club := advanced(self.club, change, self.now)) is not self.club:
            self._commit(self.club, club)
        return self

    def restart(self):
        self.document = document_after({}, self.entries)
        stored = codec.read_club(self.document, self.club.version, self.club.at)
        assert stored == self.club
        self.club = stored
        return self

    def sheet(self, period):
        return codec.read_sheet(self.sheets[period]) if period in self.sheets else Sheet()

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
        rows = {who: Row(1, net > 0, 1, 0, max(-net, 0), max(net, 0)) for who, net in nets.items()}
        when = {"night": self.club.night_of(self.now), "periods": self.club.periods_of(self.now)}
        key = f"game/{self.club.version}"
        booking = Booking(kind="game", key=key, at=self.now, rows=rows, currency=currency, **when)
        return self.change(lambda club: club.booked(booking))

    def pay(self, payer, payee, amount, period="night", by="club Ana", **fields):
        fields |= {"from": payer, "to": payee, "amount": amount}
        return self._enter(entering.pay, by, period, fields)

    def correct(self, amounts, period="night", **fields):
        amounts = {str(who): amount for who, amount in amounts.items()}
        return self._enter(entering.correct, "club Ana", period, {"amounts": amounts, **fields})

    def _enter(self, enter, by, named, fields):
        period = read_period(self.club, named, self.now)
        return self.change(lambda c: enter(c, c.caller(by), period, self.sheet(period), fields))

    def reverse(self, booking, by="club Ana"):
        sheet = self.sheet(booking.periods[0])
        return self.change(lambda c: entering.reverse(c, c.caller(by), booking, sheet, ""))

    def ledger(self, named="all", **fields):
        period = read_period(self.club, named, self.now)
        sheet = self.sheet(period)
        currency = entering.read_currency(sheet, fields)
        plot = {"plot": plot_json(self.club, sheet, currency)}
        return ledger_json(self.club, period, sheet, currency) | plot

    def balances(self, named="all", **fields):
        return {row["name"]: row["balance"] for row in self.ledger(named, **fields)["people"]}

    def read_a_letter(self, sitting):
        return self.change(lambda club: letters.heard(club, sitting.table, self.now))

    def exchange(self, sitting):
        """Bring a table into step, and carry all its letters."""
        sitting.change(lambda table: tables.in_step(table, self.club))
        while sitting.table.has_letters:
            self.read_a_letter(sitting)
            sitting.change(lambda table: letters.struck_out(table, self.club))
        return self

    def bring_in(self, sitting, people):
        def bring(table):
            table = tables.brought_in(table, self.club)
            for person, member in people.items():
                table = tables.matched(table, self.club, person, member)
            return table

        sitting.change(bring)
        return self
