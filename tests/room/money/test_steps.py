"""No half yen: a currency without decimals, from the house rules to the record."""

from dataclasses import replace

import pytest

import viuda
from tests.room.model.test_currency import refusal
from tests.room.sitting import ANA, Sitting
from viuda.club.model.prizes import placed, prizes, read_payouts
from viuda.games import GAMES
from viuda.games.hand.move import Move
from viuda.games.stud.pots import share_pots
from viuda.room.model.options import changed_options
from viuda.room.money import buy_ins
from viuda.room.play import coaching

STUD = GAMES["stud"]
YEN = {"currency": "JPY", "blinds": [5, 10], "stake": 1000, "limit": "no-limit"}


def test_a_bet_between_two_yen_is_rounded_down_also_after_a_restart():
    room = Sitting("stud", **YEN).start().restart()
    state = room.table.dealing.match.state
    assert room.view(ANA)["step"] == 100
    assert state.play("cbr 2599").events[-1].amount == 2500
    assert "least bet" in refusal(lambda: state.play("cbr 1999"))


def test_the_sizes_that_a_view_offers_are_whole_yen():
    state = replace(viuda.deal("stud", 3, limit="no-limit", blinds=[500, 1000]).setup, step=100)
    state = state.begin(viuda.deal("stud", 3, seed=1).stock)
    view = state.view(state.to_act)
    assert STUD.notation.view_fields(view, False)["sizes"]["half_pot"] == view.raise_to(0.5) == 2200
    assert view.in_steps(Move("cbr", amount=2250)) == "cbr 2200"
    assert view.sample(seed=1).setup.step == 100


def test_a_hint_names_no_half_yen():
    room = Sitting("stud", **YEN, learning=True).start()
    view = coaching.view_to_hint(room.table, room.table.people[room.mover])
    moves = [each["move"].split() for each in coaching.advice_json(room.table, view, "en")]
    raises = [int(move[1]) for move in moves if move[0] == "cbr"]
    assert 2200 in raises and not any(to % 100 for to in raises)


def test_a_split_pot_gives_its_odd_yen_to_the_first_after_the_button():
    [pot] = share_pots([500, 1000, 1000], {1: 7, 2: 7}, 100)
    assert pot.shares == (1300, 1200)
    [with_an_old_fraction] = share_pots([550, 1000, 1000], {1: 7, 2: 7}, 100)
    assert with_an_old_fraction.shares == (1300, 1250)


def test_a_record_in_yen_keeps_its_step():
    state = Sitting("stud", **YEN).start().table.dealing.match.state.play("cbr 2550")
    record = viuda.Record.in_money(state, ["Ana", "Bo", "Cai"], "JPY")
    [read] = viuda.parse_records(viuda.write_records(record))
    assert (read.fields["step"], read.replay().setup.step) == (1, 100)
    assert read.fields["actions"][-1].endswith("cbr 25")


def test_a_game_that_began_in_hundredths_of_a_yen_goes_on_in_them():
    room = Sitting("stud", **YEN).start()
    match = room.table.dealing.match
    old = replace(match, state=replace(match.state.setup, step=1).begin(match.state.stock))
    old = old.play("cbr 2550")
    while not old.state.finished:
        old = old.play("f")
    assert old.next_hand().state.setup.step == 1


@pytest.mark.parametrize("game", ["stud", "viuda-negra"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"currency": "JPY", "stake": 12.5}, "stake must be a whole amount of JPY"),
        ({"currency": "ISK", "stake": "12,50"}, "stake must be a whole amount of ISK"),
        ({"currency": "EUR", "stake": "20 USD"}, "stake must be an amount of EUR"),
        ({"currency": "KWD"}, "KWD has more than two decimals"),
    ],
)
def test_half_a_yen_another_currency_and_thousandths_are_refused(game, options, cause):
    assert cause in refusal(lambda: Sitting(game, **options))


def test_blinds_are_whole_yen():
    assert "whole amount of JPY" in refusal(lambda: Sitting("stud", **YEN | {"blinds": [0.5, 1]}))


def test_a_buy_in_is_whole_yen_and_in_no_other_currency():
    room = Sitting("stud", **YEN, open_ended=True, least_buy_in=500, most_buy_in=2000)
    ana = room.table.people[ANA]
    assert buy_ins.choose(room.table, ana, "¥1,500").buy_ins == {ANA: 150_000}
    for amount in (750.5, "750,50", "750 EUR"):
        with pytest.raises(viuda.MalformedError, match="A buy-in here is from"):
            buy_ins.choose(room.table, ana, amount)


def test_real_chips_are_counted_in_whole_yen():
    room = Sitting("stud", **YEN, real_cards=True).start()
    counts = [100_050, 99_950, 100_000]
    assert "whole amount of JPY" in refusal(lambda: room.act(ANA, "counts", chips=counts))
    room.act(ANA, "counts", chips=[100_100, 99_900, 100_000])
    assert room.view()["phase"] == "finished"


def test_rules_that_were_stored_still_open_a_table():
    stored = changed_options(STUD, {}, {"currency": "EUR", "blinds": [0.5, 1.5], "stake": 20.25})
    yen = changed_options(STUD, stored | {"currency": "JPY"}, {})
    assert (yen["blinds"], yen["stake"]) == ([1, 2], 21)
    dinars = stored | {"currency": "KWD"}
    assert changed_options(STUD, dinars, dinars) == dinars


def test_a_stake_that_nobody_chose_is_enough_to_play_with():
    assert changed_options(STUD, {}, {"currency": "SEK", "blinds": [25, 50]})["stake"] == 2500


def test_seven_entrants_at_750_isk_win_whole_kronur():
    won = prizes(7 * 75_000, read_payouts([65, 35], 7), 100)
    assert won == [341_300, 183_700]
    level = placed({1: 5, 2: 5, 3: 5}, 1, won, 100)
    assert [prize for _who, _place, prize in level] == [61_300, 61_200, 61_200]


@pytest.mark.parametrize("shares", [[33.33] * 3, ["33,3"] * 3, [16.67] * 6, [16.66] * 6])
def test_shares_that_can_only_be_typed_nearly_are_equal(shares):
    count = len(shares)
    assert prizes(count * 100_000, read_payouts(shares, 6)) == [100_000] * count


@pytest.mark.parametrize("shares", [[50, 30, 19], [33.33, 33.33, 33], [62.5, 37], [0], []])
def test_shares_that_are_short_are_refused(shares):
    assert "add up to 100" in refusal(lambda: read_payouts(shares, 6))
