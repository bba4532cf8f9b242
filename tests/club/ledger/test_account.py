"""The club's one account: who pays whom, whatever the night or the season."""

from dataclasses import replace
from random import Random

import pytest

from tests.club.books import Books, moment, refusal
from tests.club.tournament_night import Night, fold, seed_the_shuffles
from tests.room.sitting import ANA, BO, CAI, DORA, ELI
from viuda.club.model.club import Listing, Season
from viuda.club.people import roster
from viuda.club.runtime import outbox
from viuda.club.tournaments.directing import SEATS
from viuda.room.model.messages import Result, ResultRow, Undone

PERIODS = ("night", "tonight", "season", "season-1", "all")


def lines(books):
    """The one list, which every period must give."""
    found = [
        [(each["payer"], each["payee"], each["amount"]) for each in books.ledger(p)["payments"]]
        for p in PERIODS
    ]
    assert all(each == found[0] for each in found)
    return found[0]


def dues(books, period="all"):
    return {row["name"]: row["due"] for row in books.ledger(period)["people"]}


def outsider(books, name, bot=None):
    books.change(lambda club: roster.with_guest(club, name, 1, name, bot)[0])
    return len(books.club.members)


def test_a_debt_that_is_marked_under_all_time_cannot_be_marked_again_under_its_night():
    books = Books("Bo").game({ANA: 2000, BO: -2000}).pay(BO, ANA, 20, "all")
    assert refusal(books.pay, BO, ANA, 20, "night", by="club Bo") == "owes_nothing"
    assert (lines(books), books.ledger("night")["settled_up"]) == ([], [ANA, BO])
    books.game({ANA: 500, BO: -500}, at="2026-01-08 20:00")
    assert (lines(books), dues(books, "2026-01-01")) == ([(BO, ANA, 5)], {"Ana": 5, "Bo": -5})
    assert books.balances() == {"Ana": 25, "Bo": -25}


def test_a_season_that_begins_before_tonight_is_settled_has_none_of_tonight():
    books = Books("Bo").game({ANA: 2000, BO: -2000}).act("new_season", name="Spring")
    books.correct({ANA: -2, BO: 2}).pay(BO, ANA, 18)
    assert (lines(books), books.balances("season"), books.listed("season")) == ([], {}, [])
    assert books.balances("season-1") == {"Ana": 18, "Bo": -18}
    books.game({ANA: -100, BO: 100}).correct({ANA: -1, BO: 1}).reverse(books.bookings[1])
    assert (books.balances("season-1")["Ana"], books.balances("season")["Ana"]) == (20, -2)
    kinds = [[each["kind"] for each in books.listed(p, 2)] for p in ("season-1", "season")]
    assert kinds == [["correction", "payment"], ["correction", "game"]]


def test_a_season_that_is_dated_before_a_game_takes_it_with_its_corrections():
    books = Books("Bo").game({ANA: 100, BO: -100}).game({ANA: 500, BO: -500}, at="2026-02-02 20:00")
    books.correct({ANA: 1, BO: -1}).pay(BO, ANA, 3)
    spring = Season("Spring", moment("2026-02-01 06:00"))
    books.change(lambda club: replace(club, seasons=(*club.seasons, spring)))
    assert [books.balances(each)["Ana"] for each in ("season-1", "season", "all")] == [1, 6, 7]
    assert lines(books) == [(BO, ANA, 4)]


@pytest.fixture
def five():
    nets = {ANA: 6000, BO: 2500, CAI: -4000, DORA: -3000, ELI: -1500}
    return Books("Bo", "Cai", "Dora", "Eli").game(nets)


def test_a_part_payment_shortens_its_own_line_and_a_slip_puts_it_back(five):
    before = lines(five)
    assert before[0] == (CAI, ANA, 40)
    assert lines(five.pay(CAI, ANA, 20)) == [(CAI, ANA, 20), *before[1:]]
    paid = lines(five)
    five.pay(*paid[-1])
    assert lines(five.reverse(five.bookings[-1]).restart()) == paid


def test_a_payment_off_the_list_is_accepted_up_to_the_whole_debt(five):
    assert refusal(five.pay, CAI, BO, 40.01) == "owes_less"
    five.pay(CAI, BO, 40)
    assert sorted(lines(five)) == [(BO, ANA, 15), (DORA, ANA, 30), (ELI, ANA, 15)]


def test_a_line_whose_part_has_just_been_marked_is_not_marked_unseen(five):
    seen = five.ledger()["version"]
    five.pay(CAI, ANA, 5, seen=seen)
    assert refusal(five.pay, CAI, ANA, 10, by="club Cai", seen=seen) == "marked_already"


def test_an_organiser_marks_the_whole_list_and_can_take_that_back(five):
    seen = five.ledger()["version"]
    before = lines(five.pay(CAI, ANA, 20))
    assert refusal(five.pay_all, by="club Bo") == "not_organiser"
    assert refusal(five.pay_all, seen=seen) == "stale_ledger"
    assert (lines(five.pay_all()), set(dues(five).values())) == ([], {0})
    assert refusal(five.pay_all) == "owes_nothing"
    assert refusal(five.reverse, five.bookings[-1], by="club Bo") == "not_organiser"
    assert lines(five.reverse(five.bookings[-1])) == before


def test_nobody_pays_a_bot_and_no_bot_pays():
    books = Books("Bo", "Cai")
    bot = outsider(books, "Gallo", "steady")
    books.game({ANA: -100, BO: -100, CAI: -100, bot: 300})
    assert lines(books) == []
    books.game({ANA: 300, BO: -100, CAI: -100, bot: -100})
    assert dues(books) == {"Ana": 2, "Gallo": 0, "Bo": -1, "Cai": -1}
    assert books.balances() == {"Ana": 2, "Gallo": 2, "Bo": -2, "Cai": -2}
    assert refusal(books.pay, BO, bot, 1) == "names_a_bot"
    assert refusal(books.correct, {ANA: 1, bot: -1}) == "names_a_bot"
    books.game({ANA: 100, BO: -100, CAI: -200, bot: 200})
    assert dues(books) == {"Ana": 3, "Gallo": 0, "Bo": -1.33, "Cai": -1.67}
    assert lines(books.reverse(books.bookings[-1])) == [(BO, ANA, 1), (CAI, ANA, 1)]


def test_what_people_lose_beside_a_bot_is_shared_in_whole_yen():
    books = Books("Bo", "Cai")
    nets = {ANA: 10_000, BO: -10_000, CAI: -20_000, outsider(books, "Gallo", "steady"): 20_000}
    assert lines(books.game(nets, currency="JPY")) == [(CAI, ANA, 67), (BO, ANA, 33)]


def test_a_guest_pays_somebody_of_their_own_table():
    books = Books("Bo", "Cai", "Dora")
    guest = outsider(books, "Marta")
    books.game({ANA: 700, guest: -500, BO: -200}).game({CAI: 500, DORA: -500})
    books.game({BO: -500, DORA: 500})
    assert [each for each in lines(books) if guest in each[:2]] == [(guest, ANA, 5)]


@pytest.mark.parametrize("organiser_first", [True, False])
def test_a_game_is_taken_back_once_and_from_its_own_night_though_the_zone_changes(organiser_first):
    books, rows = Books("Bo"), (ResultRow(ANA, 1, 1, 1, 0, 5, 10), ResultRow(BO, 1, 0, 1, 0, 5, 0))
    result = Result(key="t/1/4", at=books.now, currency="", game="stud", rows=rows)

    def tell(body):
        listed = {"t": Listing(books.now, 0)}
        books.change(lambda club: outbox.read_at_club(replace(club, tables=listed), "t", body))

    tell(result)
    if organiser_first:
        books.reverse(books.bookings[0])
    books.act("set_club", zone="Pacific/Kiritimati")
    tell(Undone(result))
    assert [books.ledger(each)["games"] for each in ("2026-01-01", "2026-01-02", "all")] == [0] * 3
    assert (lines(books), len(books.bookings)) == ([], 2)
    assert refusal(books.reverse, books.bookings[0]) == "not_now"


def test_a_tournament_that_is_ended_a_week_later_belongs_to_the_night_of_its_last_hand(monkeypatch):
    seed_the_shuffles(monkeypatch, Random(1))
    night = Night(SEATS, bots=["easy"], stake=2.5).start()
    first, second = night.in_use()
    night.knock_out(first)
    second.play_hand(fold)
    night.do("pause").post()  # All wait for the final table.
    night.now = moment("2026-01-08 20:00")
    night.act("new_season", name="Spring").do("last_deal").post()
    assert [night.ledger(each)["games"] for each in ("2026-01-01", "season-1")] == [1, 1]
    assert all(max(payer, payee) <= SEATS for payer, payee, _amount in lines(night))


def test_a_payment_is_not_marked_twice_across_a_merge():
    books = Books("Bo", "Bob").game({ANA: 2000, BO: -1000, CAI: -1000})
    seen = books.club.version
    books.pay(CAI, ANA, 10).act("merge", member=CAI, into=BO)
    assert refusal(books.pay, CAI, ANA, 10, seen=seen) == "marked_already"
    assert lines(books) == [(BO, ANA, 10)]


def test_all_is_not_marked_as_paid_on_a_list_from_before_a_merge_or_its_undoing():
    books = Books("Bo", "Cai", "Bob").game({ANA: 1000, DORA: -1000}).game({BO: 1000, CAI: -1000})
    for action, fields in (("merge", {"into": BO}), ("unmerge", {})):
        seen = books.club.version
        books.act(action, member=DORA, **fields)
        assert refusal(books.pay_all, seen=seen) == "stale_ledger"


def test_two_names_of_one_person_in_a_game_have_played_it_once():
    books = Books("Bo", "Bob").game({ANA: -300, BO: 100, CAI: 200})

    def played():
        return {row["name"]: (row["games"], row["wins"]) for row in books.ledger()["people"]}

    books.act("merge", member=CAI, into=BO)
    assert played() == {"Ana": (1, 0), "Bo": (1, 1)}
    books.act("unmerge", member=CAI)
    assert played() == {"Ana": (1, 0), "Bo": (1, 1), "Bob": (1, 1)}
    books.act("merge", member=CAI, into=BO).reverse(books.bookings[0])
    assert played() == {}


def test_a_row_adds_up_to_what_is_due_after_a_game_with_a_bot():
    books = Books("Bo").game({ANA: 1000, BO: -1000}).pay(BO, ANA, 5)
    bot = outsider(books, "Sol", "easy")
    books.game({bot: 400, ANA: -200, BO: -200}, at="2026-01-08 20:00")
    bo = next(row for row in books.ledger("night")["people"] if row["name"] == "Bo")
    parts = [bo[name] for name in ("balance", "settled", "other_nights", "not_owed", "due")]
    assert parts == [-2, 0, -5, 2, -5]
