from random import Random

import pytest

from tests.club.books import refusal
from tests.club.tournament_night import KEY, Night, all_in, fold, seed_the_shuffles
from viuda.club.model.prizes import placed, prizes
from viuda.club.runtime import outbox
from viuda.club.tournaments import at_club, schedule

NO_LIMIT = {"limit": "no-limit"}
LEVELS = [
    {"minutes": 1, "blinds": [1, 2]},
    {"minutes": 1},
    {"minutes": 1, "blinds": [2, 4]},
    {"blinds": [5, 10]},
]


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_the_shuffles(monkeypatch, Random(1))


def sizes(night):
    return sorted(sum(map(bool, each.chips().values())) for each in night.in_use())


def big_blind(sitting):
    view = sitting.view()
    event = next(e for e in reversed(view["events"]) if e["kind"] == "big_blind")
    return event["seat"], event["amount"]


@pytest.mark.parametrize(
    ("players", "drawn"),
    [(2, [2]), (5, [5]), (6, [3, 3]), (11, [3, 4, 4]), (12, [4, 4, 4]), (40, [5] * 8)],
)
def test_seats_are_drawn_over_as_few_tables_as_hold_everyone(players, drawn):
    assert sizes(Night(players).start()) == drawn


def test_the_player_due_for_the_big_blind_moves_to_where_it_comes_first():
    night = Night(9, **NO_LIMIT).start()
    small, large = sorted(night.in_use(), key=lambda each: len(each.chips()))
    night.knock_out(small)
    assert sizes(night) == [3, 5], "nobody leaves a hand"
    due = large.view()["seats"][(big_blind(large)[0] + 1) % 5]
    large.play_hand(fold)
    chips = large.chips()[due["name"]]
    night.post()
    assert sizes(night) == [4, 4]
    assert large.view()["tournament"]["moved"] == [
        {"person": due["person"], "table": small.table.id}
    ]
    assert (small.chips()[due["name"]], due["name"] in large.chips()) == (chips, False)


def test_the_smallest_table_is_broken_up_and_the_final_table_is_drawn_afresh():
    night = Night(11, **NO_LIMIT).start()
    smallest = min(night.in_use(), key=lambda each: len(each.chips()))
    night.knock_out(smallest)
    assert (sizes(night), smallest.view()["finished"]) == ([5, 5], True)
    assert len(smallest.view()["tournament"]["moved"]) == 2
    while sum(sizes(night)) > 5:
        night.knock_out(last := night.in_use()[sum(sizes(night)) % 2])
    [other] = [each for each in night.in_use() if each is not last]
    assert (last.view()["waits_for"]["reason"], last.step) == ("tournament", None)
    night.play_hand(other, fold)
    [final] = night.in_use()
    assert final not in (last, other)
    assert (final.view()["tournament"]["number"], sizes(night)) == (None, [5])


def test_of_those_who_go_out_together_more_chips_place_higher_and_equal_chips_share():
    won = list(placed({7: 30, 8: 50, 9: 30, 6: 5}, 1, [5000, 3000, 1501, 500]))
    assert won == [(8, 2, 3000), (7, 3, 1001), (9, 3, 1000), (6, 5, 0)]


def test_odd_hundredths_go_to_the_higher_places():
    assert prizes(1003, (5000, 3000, 2000)) == [502, 301, 200]
    assert prizes(100, (3334, 3333, 3333)) == [34, 33, 33]


def test_the_winners_are_paid_in_the_clubs_ledger_once_it_is_over():
    night = Night(3, stake=10, payouts=[70, 30], **NO_LIMIT).start()
    [table] = night.in_use()
    night.knock_out(table)
    assert night.balances() == {}
    while not night.view()["finished"]:
        night.play_hand(table, all_in)
    by_place = [player["name"] for player in night.view()["players"]]
    assert night.balances() == dict(zip(by_place, (11, -1, -10), strict=True))
    assert (table.view()["finished"], table.ledger()) == (True, {})


def test_one_clock_raises_the_blinds_from_each_tables_next_hand_and_breaks_stop_the_deal():
    night = Night(6, levels=LEVELS).start()
    first, second = night.in_use()
    night.wait(70).play_hand(first, fold)
    assert (first.step, first.view()["tournament"]["hold"]) == (None, "break")
    night.wait(60)
    assert (big_blind(first.tick())[1], big_blind(second)[1]) == (4, 2)
    night.play_hand(second, fold).wait(600)
    assert (big_blind(second.tick())[1], night.club.clock_due) == (10, None)


def test_the_clock_stands_still_in_a_pause_and_while_the_server_does():
    night = Night(6, levels=[{"minutes": 10, "blinds": [1, 2]}, {"blinds": [2, 4]}]).start()
    night.do("pause").post()
    left = night.view()["clock"]["seconds_left"]
    assert all(each.view()["paused"] and each.step is None for each in night.in_use())
    assert night.wait(900).view()["clock"]["seconds_left"] == left
    night.do("resume").post()
    for jump in (3600, -7200):
        night.now += jump
        night.change(at_club.clocks_read)
    assert left - 30 < night.view()["clock"]["seconds_left"] < left
    assert night.wait(600).view()["clock"]["blinds"] == [2, 4]


def test_blinds_that_double_by_hands_do_so_at_every_table():
    night = Night(6, blinds_double=2).start()
    first, second = night.in_use()
    night.play_hand(first, fold).play_hand(first, fold).play_hand(second, fold)
    assert [big_blind(each.tick())[1] for each in (first, second)] == [4, 4]


@pytest.mark.parametrize("how", ["leave", "sit_out", "organiser", "removed"])
def test_who_goes_is_dealt_in_and_folds_at_once_until_the_blinds_have_their_chips(how):
    night = Night(2, stack=10).start()
    [table] = night.in_use()
    if how == "organiser":
        night.do("sit_out", member=2)
    elif how == "removed":
        night.act("remove", member=2).exchange(table)
    else:
        table.act(table.person("M2"), how)
    night.post()
    while not night.view()["finished"]:
        assert table.view()["waits_for"] is None or table.mover != table.person("M2")
        night.play_hand(table, all_in)
    assert [player["place"] for player in night.view()["players"]] == [1, 2]
    assert not any(
        e.kind in ("raise", "call") and e.seat != table.view(1)["you"]
        for e in table.past_hand(1).events
    )


def test_a_tournaments_table_gives_no_seat_and_takes_no_orders_from_its_host():
    night = Night(3).start()
    [table] = night.in_use()
    table.join("Marta")
    assert (table.view(table.person("Marta"))["you"], table.table.line) == (None, ())
    for action in ("pause", "last_deal", "add_bot", "merge", "stand_in", "hand_back"):
        assert refusal(table.act, 1, action, person=2, into=3) == "not_now"
    assert refusal(table.act, 1, "remove", person=table.person("M2")) == "not_host"
    assert refusal(night.act, "merge", member=2, into=3) == "not_now"


def test_after_a_last_deal_those_still_in_are_placed_by_their_chips():
    night = Night(6, stake=10, payouts=[60, 40]).start().do("last_deal").post()
    for table in night.in_use():
        night.play_hand(table, fold)
    results = [(each["chips"], each["place"], each["prize"]) for each in night.view()["players"]]
    assert results == [(101, 1, 30)] * 2 + [(100, 3, 0)] * 2 + [(99, 5, 0)] * 2


@pytest.mark.parametrize("by", ["the organiser", "a lost table"])
def test_when_it_is_called_off_the_tables_close_and_nobody_pays(by):
    night = Night(6, stake=10).start()
    lost, table = night.in_use()
    if by == "the organiser":
        night.do("call_off")
    else:
        message = night.do("sit_out", member=lost.table.orders.entrants[2]).club.outbox.messages[0]
        night.change(lambda club: outbox.delivered(club, message, returned=True))
    night.post()
    while table.step:
        table.tick()
    assert table.view()["finished"]
    assert (night.post().view()["stage"], night.balances()) == ("called_off", {})


def test_members_enter_and_withdraw_until_the_start_and_a_removed_one_pays_nothing():
    night = Night(4, payouts=[50, 30, 20]).join("Núria")
    night.do("enter", by="club Núria").do("withdraw", by="club M2").act("remove", member=3)
    assert refusal(night.do, "withdraw", by="club M4", member=1) == "not_organiser"
    assert refusal(night.do("withdraw", member=4).do, "start") == "bad_option"
    assert set(night.do("enter", member=2).start().players()) == {"Ana", "M2", "Núria"}
    assert refusal(night.do, "withdraw", by="club M2") == "not_now"


@pytest.mark.parametrize(
    "options",
    [
        {"payouts": [50, 30]},
        {"payouts": [40, 30, 20, 10]},
        {"payouts": [150, -50]},
        {"payouts": "100"},
        {"open_ended": True},
        {"levels": []},
        {"levels": [{"minutes": 5}]},
        {"levels": [{"minutes": 0, "blinds": [1, 2]}]},
        {"levels": [{"blinds": [4, 2]}]},
        {"levels": LEVELS, "blinds_double": 5},
        {"minutes": 0},
    ],
)
def test_options_that_make_no_sense_are_refused(options):
    assert refusal(Night, 3, **options) == "bad_option"


@pytest.mark.parametrize("players", [2, 12, 40])
@pytest.mark.parametrize("minutes", [10, 60, 180, 480, 1440])
def test_a_suggested_schedule_rises_steadily_and_fills_the_time(players, minutes):
    chips = players * 1000
    levels = schedule.suggested(chips, (5, 10), minutes)
    assert schedule.read_levels([schedule.level_json(each) for each in levels]) == levels
    bigs = [each.blinds[1] for each in levels if each.blinds]
    assert (bigs, bigs[0]) == (sorted(set(bigs)), 10) and bigs[-1] >= chips / 2
    planned = [e for e in levels if not e.blinds or e.blinds[1] <= chips / schedule.LAST_BIG_BLINDS]
    assert sum(each.length for each in planned) / 60 == pytest.approx(minutes, rel=0.15)
    assert any(not each.blinds for each in levels) == (minutes >= 180)


def test_a_club_keeps_its_tournament_through_a_restart():
    night = Night(7, bots=["steady", "easy"], levels=LEVELS, currency="eur").start().wait(30)
    before = night.view(), night.club.tournaments[KEY]
    assert (night.restart().view(), night.club.tournaments[KEY]) == before
    assert all(each.stored().table == each.table for each in night.in_use())
