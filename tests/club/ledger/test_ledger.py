"""Nights, seasons, payments and corrections."""

from random import Random

import pytest

from tests.club.books import Books, refusal
from tests.room.sitting import ANA, BO, CAI, DORA, ELI
from viuda.club.ledger.sheets import MOST_POINTS


def plan(books, period="night"):
    return [
        (each["payer"], each["payee"], each["amount"]) for each in books.ledger(period)["payments"]
    ]


def test_a_night_lasts_until_six_in_the_morning_where_the_club_is_even_as_clocks_change():
    books = Books("Bo")
    for at in ("2026-03-28 21:00", "2026-03-29 05:59", "2026-03-29 06:01"):
        books.game({ANA: 100, BO: -100}, at=at)
    assert books.balances("2026-03-28") == {"Ana": 2, "Bo": -2}
    assert books.balances("night") == books.balances("2026-03-29") == {"Ana": 1, "Bo": -1}


def test_a_new_season_starts_from_nothing_and_all_time_goes_on():
    books = Books("Bo").game({ANA: 300, BO: -300}).act("new_season", name="Spring")
    assert (books.balances("season"), refusal(books.act, "new_season", name="Spring")) == (
        {},
        "name_taken",
    )
    books.game({ANA: -100, BO: 100}, at="2026-04-01 20:00")
    found = [books.balances(period)["Ana"] for period in ("season-1", "season", "all")]
    assert (found, [each.name for each in books.restart().club.seasons]) == (
        [3, -1, 2],
        ["2026", "Spring"],
    )


def test_currencies_are_never_added_up():
    books = Books("Bo").game({ANA: 100, BO: -100}, currency="EUR")
    books.game({ANA: -700, BO: 700}).game({ANA: -5000, BO: 5000}, currency="SEK")
    assert (books.ledger()["currency"], books.ledger()["currencies"]) == (
        "SEK",
        [None, "EUR", "SEK"],
    )
    books.pay(BO, ANA, 1, currency="eur")
    dues = [books.ledger(currency=each)["people"][0]["due"] for each in ("EUR", "SEK", None)]
    assert dues == [0, 50, 7]


def test_marking_one_payment_leaves_the_others_as_they_were():
    chance = Random(1)
    for _night in range(20):
        nets = {who: chance.randint(-20, 20) * 50 for who in range(1, 9)}
        books = Books(*"BCDEFGHI").game(nets | {9: -sum(nets.values())})
        left = plan(books)
        chance.shuffle(left)
        while left:
            books.pay(*left.pop())
            assert sorted(plan(books)) == sorted(left)
        assert plan(books, "all") == plan(books, "season") == []


def test_both_ends_marking_the_same_payment_at_once_mark_it_once():
    books = Books("Bo", "Cai").game({ANA: 500, BO: -1000, CAI: 500})
    seen = books.ledger()["version"]
    books.pay(BO, ANA, 5, seen=seen).pay(BO, CAI, 2, seen=seen)
    assert refusal(books.pay, BO, ANA, 5, seen=seen, by="club Bo") == "marked_already"
    assert refusal(books.pay, BO, ANA, 5, seen=str(seen), by="club Bo") == "bad_request"
    assert refusal(books.pay, BO, ANA, 1, by="club Cai") == "not_organiser"
    assert plan(books) == [(BO, CAI, 3)]


@pytest.mark.parametrize("amount", [0, -1, 0.001, 1.005, "1e3", True, float("inf"), 10**10, "two"])
def test_what_is_no_amount_is_refused(amount):
    assert refusal(Books("Bo").game({ANA: 1, BO: -1}).pay, BO, ANA, amount) == "bad_amount"


def test_a_mistake_is_corrected_by_a_new_entry_which_can_be_taken_back_once():
    books = Books("Bo").game({ANA: 500, BO: -500})
    assert refusal(books.correct, {ANA: 1, BO: 1}) == "bad_amount"
    seen = books.ledger()["version"]
    books.correct({ANA: "\N{MINUS SIGN}1,5", BO: 1.5}, seen=seen)
    assert refusal(books.correct, {ANA: -1.5, BO: 1.5}, seen=seen) == "stale_ledger"
    assert (books.balances(), books.club.news[-1].kind) == ({"Ana": 3.5, "Bo": -3.5}, "corrected")
    game, correction = books.bookings
    books.reverse(game)
    assert (books.balances(), books.ledger()["games"]) == ({"Bo": 1.5, "Ana": -1.5}, 0)
    assert refusal(books.reverse, game) == refusal(books.reverse, books.bookings[-1]) == "not_now"
    assert refusal(books.reverse, correction, by="club Bo") == "not_organiser"
    assert (books.reverse(correction).balances("night"), len(books.bookings)) == ({}, 4)


def test_the_plot_has_the_true_running_totals_in_whatever_order_games_arrive():
    chance, books, games = Random(2), Books("Bo", "Cai", "Dora", "Eli"), []
    start = books.now
    for _game in range(3 * MOST_POINTS):
        winner, loser = chance.sample([ANA, BO, CAI, DORA, ELI], 2)
        books.now = start + chance.randrange(10**7)
        games.append((books.now, {winner: 100, loser: -100}))
        books.game(games[-1][1])
    plot = books.ledger()["plot"]
    assert (len(plot["at"]), plot["at"]) == (MOST_POINTS, sorted(plot["at"]))
    for line in plot["lines"]:
        nets = [(at, nets.get(line["member"], 0) // 100) for at, nets in games]
        assert line["totals"] == [sum(net for at, net in nets if at <= then) for then in plot["at"]]


def test_nothing_that_is_read_for_the_standings_grows_with_the_games():
    books, sizes = Books("Bo"), []
    for _round in range(2):
        for _game in range(150):
            books.now += 3 * 3600
            books.game({ANA: 100, BO: -100})
        sizes.append((len(str(books.live._document)), max(map(len, books.log.stored.values()))))
    assert sizes[1] == pytest.approx(sizes[0], rel=0.05)
