"""Seasons that rank by money, wins or points, and their champions."""

import pytest

from tests.club.books import Books, refusal, run
from tests.club.ledger.test_account import outsider
from tests.clubs import found
from tests.room.sitting import ANA, BO, CAI, DORA
from viuda.club.ledger.league import champions_json


def ranked(books, period="season"):
    rows = books.ledger(period)["people"]
    return [(row["rank"], row["name"], row["score"]) for row in rows if row["rank"]]


def champions(books, season):
    club, kept = run(books.live.books([season]))
    told = champions_json(club, season, kept.sheets[season])
    return told and ([each["name"] for each in told["champions"]], told["score"])


def two_games():
    books = Books("Bo", "Cai", "Dora")
    bot = outsider(books, "Sol", "easy")
    books.game({bot: 900, ANA: 300, BO: -400, CAI: -400, DORA: -400}, currency="EUR")
    return books.result({BO: 20, CAI: -10, DORA: -10}, "tonight", {BO: 1, DORA: 2}, currency="SEK")


def test_a_game_gives_a_point_and_one_for_each_person_below_and_a_tie_shares():
    books = two_games().act("set_club", ranks_by="points")
    assert ranked(books) == [(1, "Bo", 5), (2, "Ana", 4), (2, "Dora", 4), (4, "Cai", 3)]
    books.act("set_club", points=[10, 6, 2])
    assert ranked(books) == [(1, "Bo", 12.67), (2, "Ana", 10), (3, "Dora", 8.67), (4, "Cai", 4.67)]
    assert ranked(books.act("set_club", best=1))[:2] == [(1, "Bo", 10), (1, "Ana", 10)]
    assert champions(books.restart(), 1) == (["Ana", "Bo"], 10)
    assert ranked(books.reverse(books.bookings[0])) == [
        (1, "Bo", 10),
        (2, "Dora", 6),
        (3, "Cai", 2),
    ]
    assert refusal(books.act, "set_club", points=[-1]) == "bad_request"


def test_a_season_that_is_over_keeps_its_ranking_and_no_bot_is_champion():
    books = two_games().game({CAI: 100, DORA: -100}, currency="EUR").act("new_season", name="Next")
    books.act("set_club", ranks_by="wins").game({DORA: 100, ANA: -100})
    assert (champions(books, 1), champions(books, 2)) == ((["Ana"], 3), (["Dora"], 1))


def test_seasons_begin_on_past_dates_in_any_order_and_take_their_games():
    nights = "2023-06-01,1,-1\n2023-12-31,2,-2\n2024-01-01,-4,4\n2025-06-01,8,-8\n"
    books = Books("Bo").bring("Date,Ana,Bo\n" + nights)
    books.act("new_season", name="2025", since="2025-01-01")
    books.act("new_season", name="2024", since="2024-01-01")
    books.act("rename_season", name="2023", period="season-1").restart()
    assert [each.name for each in books.club.seasons] == ["2023", "2024", "2025"]
    assert [champions(books, n) for n in (1, 2, 3)] == [(["Ana"], 3), (["Bo"], 4), (["Ana"], 8)]
    assert [len(books.listed(f"season-{n}")) for n in (1, 2, 3)] == [2, 1, 1]
    assert refusal(books.act, "new_season", name="Again", since="2024-01-01") == "not_now"
    assert refusal(books.act, "new_season", name="Later", since="2030-01-01") == "no_such_period"


@pytest.mark.parametrize("stake", [0, 5])
def test_a_widow_games_points_go_by_who_lasted_whatever_they_paid(server, stake):
    ana = found(server)
    ana.act("set_club", ranks_by="points")
    host = ana.open_table("viuda-negra", real_cards=True, chips=1, rebuys=[1], stake=stake)
    for name in ("Bo", "Cai"):
        ana.invite(name).sit(host)
    host.start()
    host.act("paid", seats=[1])
    host.act("rebuy", seat=1)
    host.act("paid", seats=[2])
    host.act("paid", seats=[1])
    points = {row["name"]: row["points"] for row in ana.ledger()["people"]}
    assert points == {"Ana": 3, "Bo": 2, "Cai": 1}
