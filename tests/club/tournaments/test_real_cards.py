"""A tournament with real cards, and late entries and rebuys in either kind."""

from random import Random

import pytest

from tests.club.books import refusal
from tests.club.tournament_night import KEY, Night, fold, seed_the_shuffles
from viuda.club.tables.members_at_table import enrolled
from viuda.club.tournaments import at_club

LEVELS = [
    {"minutes": 10, "blinds": [1, 2]},
    {"minutes": 5},
    {"minutes": 10, "blinds": [2, 4]},
    {"blinds": [5, 10]},
]
RULES = {"stake": 10, "levels": LEVELS, "entry_until": 1}


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_the_shuffles(monkeypatch, Random(1))


def real(members, **options):
    return Night(members, real_cards=True, **RULES | options).start()


def dealt(members):
    return Night(members, limit="no-limit", **RULES).start()


def places(night):
    return {each["name"]: each["place"] for each in night.view()["players"] if each["place"]}


def moved(night):
    return [each["name"] for each in night.view()["players"] if each["moved"]]


def test_the_sixteenth_opens_a_fourth_table_and_three_are_drawn_to_join_them():
    night = real(15)
    assert (night.sizes(), moved(night)) == ([5, 5, 5], [])
    night.do("enter", member=night.latecomer())
    assert (night.sizes(), len(moved(night))) == ([4, 4, 4, 4], 4)
    night.now += 200
    assert moved(night) == []


def test_those_named_together_share_their_places_and_prizes():
    night = real(5, payouts=[50, 30, 20]).do("out", members=[5]).do("out", members=[2, 3, 4])
    assert places(night) == {"Ana": 1, "M2": 2, "M3": 2, "M4": 2, "M5": 5}
    assert night.balances() == {"Ana": 15, "M2": -1.66, "M3": -1.67, "M4": -1.67, "M5": -10}


def test_places_are_provisional_and_the_usual_payouts_follow_the_entrants():
    night = real(4).do("out", members=[4]).do("out", members=[2])
    assert night.view()["prizes"] == [40]
    night.do("enter", member=night.latecomer())
    assert (places(night), night.view()["prizes"]) == ({"M2": 4, "M4": 5}, [32.5, 17.5])
    night.do("rebuy", member=4)
    assert (places(night), night.view()["prizes"]) == ({"M2": 5}, [39, 21])
    for who in (1, 3, 5):
        night.do("out", members=[who])
    assert night.balances() == {"M4": 19, "M5": 11, "Ana": -10, "M2": -10, "M3": -10}
    assert night.bookings[0].places == {4: 1, 5: 2, 3: 3, 1: 4, 2: 5}
    assert night.bookings[0].rows[4][2:4] == (2, 1), "two stakes, of which one is a rebuy"


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("out", {"members": [4]}, "not_now"),
        ("out", {"members": [1, 2, 3]}, "all_lost"),
        ("out", {"members": []}, "bad_request"),
        ("out", {"members": [2, 99]}, "no_such_member"),
        ("rebuy", {"member": 2}, "not_now"),
        ("sit_out", {"member": 2}, "not_now"),
        ("undo", {"step": 1}, "stale_turn"),
        ("last_deal", {"chips": {"1": 5, "2": 7}}, "bad_counts"),
        ("last_deal", {"chips": {"1": 5, "2": 7, "3": -1}}, "bad_option"),
    ],
)
def test_what_cannot_have_happened_is_refused(action, fields, code):
    assert refusal(real(4).do("out", members=[4]).do, action, **fields) == code


@pytest.mark.parametrize("wrong", [{"bots": ["easy"]}, {"blinds_double": 5}, {"entry_until": -1}])
def test_what_needs_dealt_cards_cannot_be_set_up(wrong):
    assert refusal(Night, 3, real_cards=True, **wrong) == "bad_option"


def test_the_clock_keeps_true_time_while_everything_sleeps_and_entry_closes_with_its_level():
    night = real(4).do("out", members=[4])
    assert night.club.clock_due is None, "nothing need be written to keep the time"
    night.now += 11 * 60
    night.restart()
    assert (night.view()["clock"]["break"], night.view()["entry_open"]) == (True, False)
    assert refusal(night.do, "rebuy", member=4) == "not_now"
    assert refusal(night.do, "enter", member=night.latecomer()) == "not_now"
    left = night.do("pause").view()["clock"]["seconds_left"]
    night.now += 3600
    assert night.do("resume").view()["clock"]["seconds_left"] == left < 240


def test_a_last_deal_places_those_still_in_by_their_counts():
    night = real(4, payouts=[70, 30]).do("last_deal").do("out", members=[1])
    assert (night.view()["finished"], night.view()["entry_open"]) == (False, False)
    night.do("last_deal", chips={"2": 50, "3": 300, "4": 50})
    assert places(night) == {"M3": 1, "M2": 2, "M4": 2, "Ana": 4}


def test_the_slip_that_ended_it_is_undone_and_the_right_winner_is_paid_once():
    night = real(2).do("out", members=[2])
    assert [notice for notice, *_names in night.news()][-2:] == ["entered", "tournament_won"]
    night.now += 12 * 60
    assert night.do("undo").view()["clock"]["break"], "the clock ran on"
    assert night.ledger()["games"] == 0
    night.do("out", members=[1])
    assert (night.balances(), night.ledger()["games"]) == ({"Ana": -10, "M2": 10}, 1)
    night.now += 24 * 3600
    assert refusal(night.do, "undo") == "not_now"


@pytest.mark.parametrize(
    "enter",
    [
        lambda night: night.correct({1: -20, 2: 20}),
        lambda night: night.pay(2, 1, 10),
        lambda night: night.pay_all(),
        lambda night: night.reverse(night.bookings[0]),
    ],
)
def test_an_ending_that_was_corrected_paid_or_taken_back_is_not_undone(enter):
    night = enter(real(2).do("out", members=[2])).restart()
    assert refusal(night.do, "undo") == "not_now"


def test_entries_before_the_end_or_for_another_night_leave_the_undo():
    night = real(3).result({1: 5, 2: -5}, "2025-12-18", paid=False).do("out", members=[3])
    night.pay(2, 1, 5).do("out", members=[2]).correct({1: -1, 2: 1}, "2025-12-18")
    assert places(night.do("undo").do("undo")) == {}


def test_a_real_table_whose_sign_is_lost_plays_on():
    night = Night(2, real_cards=True).do("start")
    [message] = night.club.outbox.messages
    night.change(lambda club: at_club.table_lost(club, message.table, message.body))
    assert night.view()["stage"] == "running"


def test_on_the_phones_a_latecomer_waits_for_a_hand_to_end_when_every_seat_is_taken():
    night = dealt(5)
    [table] = night.in_use()
    night.do("enter", member=night.latecomer()).post()
    assert (night.sizes(), night.players()["M6"]["table"]) == ([5], None)
    night.play_hand(table, fold)
    assert night.sizes() == [3, 3]
    assert sum("M6" in each.chips() for each in night.in_use()) == 1


def test_on_the_phones_a_rebuy_is_dealt_into_the_next_hand_and_its_old_place_is_gone():
    night = dealt(4)
    [table] = night.in_use()
    [name] = places(night.knock_out(table))
    night.do("rebuy", member=night.players()[name]["member"]).post()
    assert (table.chips()[name], table.view()["tournament"]["places"]) == (100, [])
    night.play_hand(table, fold)
    assert sum(table.chips().values()) == 500
    assert refusal(night.do, "undo") == refusal(night.do, "out", members=[1]) == "not_now"


def test_a_player_who_went_out_at_another_table_is_told_their_place_where_they_watch():
    night = dealt(6)
    first, second = night.in_use()
    [name] = places(night.knock_out(first))
    [final] = night.play_hand(second, fold).in_use()
    final.change(lambda t: enrolled(t, night.club, night.players()[name]["member"])[0])
    night.do("last_deal").post().play_hand(final, fold)
    assert night.club.tournaments[KEY].over
    assert {"person": final.person(name), "place": 6} in final.view()["tournament"]["places"]
