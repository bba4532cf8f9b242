"""Weeks at a club with many tables. Whatever says who pays whom must agree with one model."""

import csv
import sys
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.club.books import Books, moment, refusal, run
from tests.club.tournament_night import Opened
from tests.room.evenings.club_account import BOTS, Model, night_of
from tests.room.evenings.money import hundredths
from tests.soak import sized
from viuda.club.ledger import debts_at_table
from viuda.club.ledger.ledger_actions import Paying
from viuda.club.runtime import outbox
from viuda.club.tables import end_of_night, members_at_table
from viuda.errors import ViudaError
from viuda.json_fields import read_fields
from viuda.room.model.phases import Playing
from viuda.room.model.secrets import hashed
from viuda.room.money import club_reports
from viuda.room.play.ending import ended
from viuda.service.spreadsheet import CLUB_COLUMNS, as_csv, ledger_sections

MEMBERS, CURRENCIES = ("Ana", "Bo", "Cai", "Dora", "Eli"), ("EUR", "SEK")
EARLIER = ("2025-11-06", "2025-12-04")
WANTED = {
    "a payment for a night of an earlier season",
    "a payment at a table",
    "a payment by a guest",
    "a part payment",
    "a payment off the list",
    "all paid",
    "a payment taken back",
    "a game taken back",
    "a game undone at its table",
    "a bot that won or lost",
    "a merge undone",
    "a game booked by deleting",
    "a game booked by pruning",
    "a game just before six",
    "debts in two currencies",
    "a result that was paid",
    "a result that was not",
    "a game imported again",
    "an import taken back",
}


def plain(lines):
    return [(each["from"], each["to"], hundredths(each["amount"])) for each in lines]


class Played(Opened):
    """A table with one game. `last` is when it was last played, and `entry` its result."""

    entry = None

    @property
    def currency(self):
        return self.table.options["currency"]

    def nets(self):
        nets = Counter()
        for row in self.ledger().values():
            nets[BOTS if row["bot"] else row["name"]] += hundredths(row["balance"])
        return nets


class Seasons(RuleBasedStateMachine):
    def __init__(self, reached, chance):
        super().__init__()
        self.reached, self.chance = reached, chance
        self.books, self.model = Books(*MEMBERS[1:]), Model()
        self.tables, self.opened, self.lists = [], 0, {}

    @initialize(cards=st.integers(0, 10**6))
    def begin(self, cards):
        self.chance.seed(cards)
        self.books.act("set_club", ranks_by="points")
        self.a_game_with_real_chips()

    def teardown(self):
        if not sys.exception() and self.model.entries:
            self.a_game_with_bots()
            self.a_table_goes()
            self.everybody_settles_up()

    # What the rules share

    def pick(self, choices):
        return self.chance.choice(list(choices)) if choices else None

    def id_of(self, name):
        return next(each.id for each in self.books.club.members.values() if each.name == name)

    def currencies(self):
        return sorted({each.currency for each in self.model.entries})

    def periods(self):
        seasons = [f"season-{n + 1}" for n in range(len(self.model.seasons) + 1)]
        return ["all", *seasons, *sorted({each.night for each in self.model.entries})]

    def lines(self, currency, period="all"):
        return plain(self.books.ledger(period, currency=currency)["payments"])

    def redrawn(self):
        self.lists = {}

    def numbered(self):
        self.model.entries[-1].number = self.books.club.booking.number

    def screens(self):
        """Each table, with the token of each who played there and whose lines it should get."""
        for table in self.tables:
            for name in (each.name for each in table.table.people.values() if not each.bot):
                token = f"club {name}" if name in MEMBERS else name
                yield table, token, None if name in self.model.merged else name

    def lines_at(self, table, token):
        club, books = run(self.books.live.books())
        return plain(debts_at_table.lines_json(club, books, table.table, hashed(token))["payments"])

    # Games

    def open_table(self, game, **options):
        club, self.opened = self.books.club, self.opened + 1
        members = self.chance.sample(range(1, len(MEMBERS) + 1), self.chance.randint(2, 3))
        options["currency"] = self.pick([*CURRENCIES, "EUR"])
        new = members_at_table.new_table(club, f"{self.opened:024}", members[0], game, options)
        for who in members:
            new = members_at_table.sit(*members_at_table.enrolled(new, club, who))
        table = Played(new)
        table.now = self.books.now
        if self.chance.random() < 0.5:
            table.join(f"Guest {self.opened}")
        self.tables.append(table)
        return table

    def report(self, table):
        """If the game is over, the club hears of it."""
        self.books.now = table.now = max(self.books.now, table.now)
        self.books.exchange(table)
        if not isinstance(table.table.phase, Playing) and table.entry is None:
            self.model.game(table.currency, table.last, nets := table.nets())
            table.entry = self.model.entries[-1]
            table.entry.number = self.books.bookings[-1].number
            if table.table.game.losers_pay:
                chips, seated = table.table.phase.chips, table.table.seated()
                table.entry.chips = {p.name: chips[n] for n, _seat, p in seated if not p.bot}
            self.reached["a bot that won or lost"] += bool(nets[BOTS])
            self.redrawn()

    def count_chips(self, table):
        chips = Counter(self.chance.choices(range(len(table.chips())), k=4 * len(table.chips())))
        table.act(1, "counts", chips=[500 * chips[seat] for seat in range(len(table.chips()))])
        table.last = table.now
        self.reached["a game just before six"] += night_of(table.now) < night_of(table.now + 7200)
        self.report(table)

    @rule()
    def a_game_with_real_chips(self):
        self.count_chips(self.open_table("stud", real_cards=True, stake=20).start())

    @rule()
    def a_game_with_bots(self):
        """It is ended after a hand, or left standing."""
        table = self.open_table("viuda-negra", stake=7)
        for _bot in range(self.chance.randint(1, 2)):
            table.act(1, "add_bot", bot="random")
        table.last = table.start().play_hand().now
        self.report(table.act(1, "last_deal") if self.chance.random() < 0.5 else table)

    @rule()
    def the_players_undo_their_counts(self):
        if not (
            table := self.pick(
                [each for each in self.tables[-2:] if each.table.options["real_cards"]]
            )
        ):
            return
        table.now = self.books.now
        table.change(lambda now: end_of_night.closed(now, self.books.club, now.at))
        try:
            table.act(1, "undo")
        except ViudaError:
            return
        later = self.model.entries[self.model.entries.index(table.entry) :]
        assert table.entry.stands
        assert table.entry.night == night_of(table.now)
        assert not any(each.kind == "payment" for each in later)
        self.reached["a game undone at its table"] += 1
        table.entry.stands, table.entry = False, None
        self.count_chips(table)

    @rule()
    def a_table_goes(self):
        how = min(("deleting", "pruning"), key=lambda way: self.reached[f"a game booked by {way}"])
        unfinished = [each for each in self.tables if each.entry is None]
        if table := self.pick(unfinished or self.tables[:-2]):
            table.now = self.books.now
            table.change(
                ended if how == "pruning" else lambda t: club_reports.deleted(t, t.people[1])
            )
            self.reached[f"a game booked by {how}"] += table.entry is None
            self.report(table)
            self.books.change(lambda club: outbox.unlisted(club, table.table.id, None))
            self.tables.remove(table)

    # Results from before

    def earlier_game(self):
        night, (one, other) = self.pick(EARLIER), self.chance.sample(MEMBERS[:3], 2)
        return night, {one: 300, other: -300}

    def from_before(self, currency, night, nets, paid):
        self.model.game(currency, moment(f"{night} 20:00"), nets)
        self.model.entries[-1].paid = paid
        self.reached["a result that was paid" if paid else "a result that was not"] += 1
        if not paid:
            self.redrawn()
        return self.model.entries[-1]

    @rule(paid=st.booleans())
    def results_from_before(self, paid):
        self.pick([self.a_result_is_typed_in, self.a_file_is_imported_twice])(paid)
        if self.chance.random() < 0.3:
            self.an_import_is_taken_back()

    def a_result_is_typed_in(self, paid):
        (night, nets), currency = self.earlier_game(), self.pick(CURRENCIES)
        amounts = {self.id_of(name): net / 100 for name, net in nets.items()}
        self.books.result(amounts, night, currency=currency, paid=paid)
        self.from_before(currency, night, nets, paid)
        self.numbered()

    def a_file_is_imported_twice(self, paid):
        games, currency = (
            sorted(dict(self.earlier_game() for _ in range(3)).items()),
            self.pick(CURRENCIES),
        )
        rows = (
            f"{night},{name},{net / 100}\n" for night, nets in games for name, net in nets.items()
        )
        file, known = "Date,Name,Result\n" + "".join(rows), self.model.standing()
        new = [
            game
            for game in games
            if game not in [(e.night, e.nets) for e in known if e.kind == "game"]
        ]
        self.reached["a game imported again"] += len(new) < len(games)
        club = self.books.bring(file, currency, paid).club
        for game, booking in zip(new, club.batch.bookings if new else (), strict=True):
            entry = self.from_before(currency, *game, paid)
            entry.number, entry.imported = booking.number, club.version
        assert self.books.bring(file, currency, paid).club is club

    def an_import_is_taken_back(self):
        if past := self.pick(self.books.club.imports):
            self.books.take_import_back(past.version)
            self.model.entries = [e for e in self.model.entries if e.imported != past.version]
            self.reached["an import taken back"] += 1
            self.redrawn()

    # Time

    @rule(days=st.sampled_from([0, 0, 7]), hour=st.sampled_from(["05:00", "06:00", "20:00"]))
    def time_passes(self, days, hour):
        morning = date.fromisoformat(night_of(self.books.now)) + timedelta(days=days + 1)
        self.books.now = max(self.books.now, moment(f"{morning} {hour}"))
        self.books.restart()
        if hour == "05:00":
            self.a_game_with_real_chips()

    @rule()
    def a_season_begins(self):
        self.books.act("new_season", name=f"Season {len(self.model.seasons)}")
        self.model.seasons.append(self.books.now)
        self.books.now += 1

    # Payments

    def listed_under(self, period):
        return period if period[0].isdigit() else night_of(self.books.now)

    def paid(self, currency, night, lines):
        nets = Counter()
        for payer, payee, amount in lines:
            nets.update({payer: amount, payee: -amount})
        self.model.other("payment", currency, night, self.books.now, nets)
        self.numbered()
        earlier = self.model.entries[-1].season <= len(self.model.seasons)
        self.reached["a payment for a night of an earlier season"] += earlier

    def pay_at_the_club(self, currency, line, period, **more):
        payer, payee, amount = line
        by = self.pick([name for name in (payer, payee, "Ana") if name in MEMBERS])
        ends = self.id_of(payer), self.id_of(payee)
        self.books.pay(*ends, amount / 100, period, f"club {by}", currency=currency, **more)
        self.paid(currency, self.listed_under(period), [line])

    def pay_at_a_table(self, table, token, line):
        payer, payee, amount = line
        fields = {"from": self.id_of(payer), "to": self.id_of(payee), "amount": amount / 100}
        night, digest = self.books.club.last_night, hashed(token)
        self.books.change_with(
            night,
            lambda club, books: debts_at_table.pay(
                club, books, table.table, digest, night, read_fields(Paying, fields)
            ),
        )
        self.paid(table.currency, night.isoformat(), [line])
        self.reached["a payment at a table"] += 1
        self.reached["a payment by a guest"] += token.startswith("Guest")

    @rule()
    def a_line_is_paid_and_its_other_end_marks_it_too(self):
        part, at_a_table = self.chance.random() < 0.5, self.chance.random() < 0.5
        seen, period = self.books.club.version, self.pick(self.periods())
        table, token, _name = self.pick(list(self.screens())) if self.tables else (None,) * 3
        at_a_table = at_a_table and table
        currency = table.currency if at_a_table else self.pick(self.currencies())
        before = self.lines(currency)
        if not (whole := self.pick(self.lines_at(table, token) if at_a_table else before)):
            return
        line = (*whole[:2], self.chance.randint(1, whole[2]) if part else whole[2])
        if at_a_table:
            self.pay_at_a_table(table, token, line)
        else:
            self.pay_at_the_club(currency, line, period)
        again = self.pick(self.periods())
        assert refusal(self.pay_at_the_club, currency, line, again, seen=seen) == "marked_already"
        left = [(*each[:2], each[2] - line[2]) if each == whole else each for each in before]
        self.lists[currency] = [each for each in left if each[2]]
        self.reached["a part payment"] += line != whole

    @rule()
    def somebody_pays_whom_they_like(self):
        currency = self.pick(self.currencies())
        if line := self.pick(lines := self.lines(currency)):
            payer, payee = line[0], self.pick([name for name in MEMBERS if name != line[0]])
            debt = sum(amount for who, _payee, amount in lines if who == payer)
            too_much = payer, payee, debt + 1
            assert refusal(self.pay_at_the_club, currency, too_much, "all") == "owes_less"
            self.pay_at_the_club(currency, (payer, payee, debt), self.pick(self.periods()))
            self.reached["a payment off the list"] += (payer, payee, debt) not in lines
            del self.lists[currency]

    @rule()
    def the_organiser_marks_the_whole_list(self):
        currency, period = self.pick(self.currencies()), self.pick(self.periods())
        if (lines := self.lines(currency)) and self.chance.random() < 0.5:
            self.books.pay_all(period, currency=currency)
            self.paid(currency, self.listed_under(period), lines)
            self.reached["all paid"] += 1
            self.lists[currency] = []

    # The organiser

    @rule()
    def a_night_is_corrected(self):
        game, (one, other) = self.pick(self.model.entries), self.chance.sample(MEMBERS, 2)
        amounts = {self.id_of(one): 1.25, self.id_of(other): -1.25}
        self.books.correct(amounts, game.night, currency=game.currency)
        nets = {one: 125, other: -125}
        self.model.other("correction", game.currency, game.night, self.books.now, nets)
        self.numbered()
        self.redrawn()

    @rule()
    def an_entry_is_taken_back(self):
        kind = self.pick(sorted({each.kind for each in self.model.entries}))
        entry = self.pick([each for each in self.model.entries if each.kind == kind])
        [booking] = [each for each in self.books.bookings if each.number == entry.number]
        if entry.stands:
            self.books.reverse(booking)
            self.reached[f"a {entry.kind} taken back"] += 1
            entry.stands = False
            self.redrawn()
        assert refusal(self.books.reverse, booking) == "not_now"

    @rule()
    def a_guest_is_merged_or_parted(self):
        merged, names = self.model.merged, [each.name for each in self.books.club.members.values()]
        if merged and self.chance.random() < 0.5:
            guest = self.pick(merged)
            self.books.act("unmerge", member=self.id_of(guest))
            self.reached["a merge undone"] += bool(merged.pop(guest))
        elif guest := self.pick([n for n in names if n.startswith("Guest") and n not in merged]):
            merged[guest] = self.pick(MEMBERS)
            self.books.act("merge", member=self.id_of(guest), into=self.id_of(merged[guest]))
        self.redrawn()

    # What is always so

    @invariant()
    def every_screen_has_the_models_one_list(self):
        for currency in self.currencies():
            lines, dues = self.lines(currency), Counter()
            assert self.lists.setdefault(currency, lines) == lines, "a line stays put"
            for payer, payee, amount in lines:
                dues.update({payer: -amount, payee: amount})
            assert self.model.is_due(currency, dues), (dues, self.model.dues(currency))
            assert all(dues[payer] < 0 < dues[payee] for payer, payee, _amount in lines)
            for period in self.periods():
                self.check_the_ledger(currency, period, lines, dues)
        for table, token, name in self.screens():
            own = [each for each in self.lists.get(table.currency, ()) if name in each[:2]]
            assert (self.lines_at(table, token), self.lines_at(table, "a watcher")) == (own, [])
        self.reached["debts in two currencies"] += sum(map(bool, self.lists.values())) > 1

    def check_the_ledger(self, currency, period, lines, dues):
        ledger, balances = self.books.ledger(period, currency=currency), Counter()
        [account] = [each for each in ledger["accounts"] if each["currency"] == currency]
        assert plain(ledger["payments"]) == plain(account["payments"]) == lines
        sheet = as_csv(ledger_sections(ledger, CLUB_COLUMNS)[1:], "en", semicolons=False)
        rows = csv.DictReader(sheet.splitlines()[1:], ["from", "to", "amount"])
        assert plain(row | {"amount": float(row["amount"])} for row in rows) == lines
        for row in ledger["people"]:
            balances[BOTS if row["bot"] else row["name"]] += hundredths(row["balance"])
            assert hundredths(row["due"]) == dues[row["name"]]
            parts = (row[name] for name in ("balance", "settled", "other_nights", "not_owed"))
            assert sum(map(hundredths, parts)) == hundredths(row["due"])
            assert (row["member"] in ledger["settled_up"]) == (not row["bot"] and not row["due"])
        assert balances == self.model.balances(currency, period), period
        points = {row["name"]: row["points"] for row in ledger["people"] if row["points"]}
        assert points == self.model.points(period), period
        entries = self.model.standing(currency, period)
        assert ledger["games"] == sum(each.kind == "game" for each in entries)

    def everybody_settles_up(self):
        """By the tables' lines as far as they go, and then by those of any period."""
        for table, token, _name in self.screens():
            while self.chance.random() < 0.7 and (own := self.lines_at(table, token)):
                self.pay_at_a_table(table, token, own[0])
        for currency in self.currencies():
            period = self.pick(self.periods())
            for line in self.lines(currency, period):
                self.pay_at_the_club(currency, line, period)
            self.lists[currency] = []
        self.every_screen_has_the_models_one_list()
        for period in self.periods():
            listed = [e for e in self.books.listed(period) if not (e["reversal"] or e["reversed"])]
            expected = self.model.standing(period=period)
            assert {each["entry"] for each in listed} == {each.number for each in expected}


@pytest.mark.soak
def test_every_screen_says_what_one_plain_account_says_and_nobody_pays_twice(monkeypatch):
    reached, chance = Counter(), Random()
    for module in ("modes.dealt", "modes.real_cards", "codec.phases"):
        monkeypatch.setattr(f"viuda.room.{module}.SystemRandom", lambda: chance)
    run_state_machine_as_test(
        seed(1)(lambda: Seasons(reached, chance)),
        settings=settings(
            max_examples=sized(10, 200),
            stateful_step_count=40,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(*(f"{reached[state]:6} {state}" for state in sorted(WANTED)), sep="\n")
    assert not WANTED - set(+reached)
