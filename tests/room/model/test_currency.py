"""A table that names a currency, and stud that is played in it."""

import pytest

import viuda
from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from viuda.room.money.standings import ledger_json
from viuda.room.play import coaching
from viuda.room.views.history import replay_json
from viuda.room.views.table_view import Views
from viuda.service.spreadsheet import COLUMNS, as_csv, ledger_sections

CLUB = {"currency": "EUR", "blinds": [0.5, 1], "stake": 20, "limit": "no-limit"}
RANGE = {"open_ended": True, "least_buy_in": 10, "most_buy_in": 50}


def club(**options):
    return Sitting("stud", **CLUB | RANGE | options)


def chips(room):
    return [seat["chips"] for seat in room.view()["seats"]]


def refusal(do):
    with pytest.raises(viuda.ViudaError) as refused:
        do()
    return str(refused.value.text).replace("\N{NO-BREAK SPACE}", " ")


def test_options_as_people_type_them_are_the_same_as_clean_ones():
    typed = club(currency=" € ", blinds=["0,50", "1 €"], stake="20,00 eur", most_buy_in="€50")
    assert typed.table.options == club().table.options
    assert typed.act(ANA, "set_options", options=typed.view()["options"]).table.options == (
        club().table.options
    )


def test_the_engine_counts_cents_and_the_log_says_euros():
    room = club().start().restart()
    view = Views().of(room.table, None, "ca")
    assert (view["blinds"], view["pot"], view["hundredths_of"]) == ([50, 100], 150, "EUR")
    [small] = [event["text"] for event in view["events"] if event["kind"] == "small_blind"]
    assert "0,50\N{NO-BREAK SPACE}€" in small


def test_a_table_without_a_currency_counts_whole_chips():
    view = Sitting("stud", stake=20).start().view(ANA)
    assert (view["blinds"], view["hundredths_of"], view["buy_ins"]) == ([1, 2], None, None)
    assert "whole number" in refusal(lambda: Sitting("stud", blinds=[0.5, 1]))


def test_a_widow_game_has_its_stake_in_the_currency_and_its_chips_as_ever():
    room = Sitting(currency="SEK", stake=20).start()
    assert (chips(room), room.view()["hundredths_of"]) == ([3, 3, 3], None)
    assert ledger_json(room.table)["currency"] == "SEK"


@pytest.mark.parametrize(
    ("given", "stake"),
    [({}, 100), ({"stack": 40}, 40), ({"stake": 7.5}, 7.5), (RANGE, 50)],
)
def test_a_stake_that_is_not_given_follows_the_stack_and_the_limits(given, stake):
    assert Sitting("stud", currency="EUR", **given).table.options["stake"] == stake


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"currency": "kr"}, "such as EUR, SEK or MXN"),
        ({"blinds": [0.505, 1]}, "to two decimals"),
        ({"blinds": [2, 0.5]}, "The small blind, €2, is above the big blind, €0.50."),
        ({"stake": 5}, "The stake, €5, is under the smallest buy-in, €10."),
        ({"stake": 50.01}, "The stake, €50.01, is over the largest buy-in, €50."),
        ({"least_buy_in": 1}, "A buy-in of €1 is too small"),
    ],
)
def test_amounts_that_cannot_be_played_are_refused_with_the_cause(options, why):
    assert why in refusal(lambda: club(**options))


@pytest.mark.parametrize("amount", [9.99, 50.01, 12.345, "a lot", None, True])
def test_a_buy_in_outside_the_limits_is_refused(amount):
    assert "from €10 to €50" in refusal(lambda: club().act(BO, "buy_in", amount=amount))


def test_a_game_that_is_played_to_a_winner_has_one_price():
    room = club(open_ended=False)
    assert "buy_in" not in room.view(BO)["me"]["can"]
    assert "is €20, not" in refusal(lambda: room.act(BO, "leave").act(BO, "sit", amount=30))


def test_uneven_buy_ins_are_settled_to_the_cent_and_the_best_net_wins():
    room = club().act(BO, "buy_in", amount="12,35 €").act(CAI, "buy_in", amount=50).restart()
    assert chips(room) == [2000, 1235, 5000]
    room.start().play_hand().join("Dora", watch=True).act(DORA, "sit", amount=10.01)
    won = max((ANA, BO, CAI), key=lambda who: room.ledger()[room.seat(who)["name"]]["balance"])
    view = room.act(ANA, "last_deal").view()
    paid = {row["name"]: row["paid"] for row in view["standings"]}
    assert paid == {"Ana": 20, "Bo": 12.35, "Cai": 50, "Dora": 10.01}
    assert [row["net"] for row in view["standings"]] == [0.5, 0, 0, -0.5]
    assert [row["person"] for row in view["standings"] if row["won"]] == [won]
    sheet = as_csv(ledger_sections(ledger_json(room.table), COLUMNS), "en", semicolons=True)
    assert '"Paid in (EUR)"' in sheet and ";12,35;" in sheet


def test_a_ledger_never_changes_its_currency():
    room = club().start().play_hand().act(ANA, "last_deal").act(ANA, "lobby")
    why = refusal(lambda: room.act(ANA, "set_options", options={"currency": "SEK"}))
    assert "ledger is in EUR" in why


def test_a_record_counts_in_hundredths_and_replays_to_the_tables_chips():
    room = club().start().move("cbr 250").play_hand()
    hand = room.past_hand(1)
    record = hand.record_seen_by(None)
    assert (record.fields["chip"], record.fields["currency"]) == (0.01, "EUR")
    assert record.fields["blinds_or_straddles"] == [0.5, 1, 0]
    assert "p3 cbr 2.5" in record.fields["actions"]
    assert sorted(record.replay().stacks) == sorted(chips(room)) == [1900, 1950, 2150]
    step = replay_json(hand, None, "en")["steps"][1]
    assert (step["hundredths_of"], step["pot"]) == ("EUR", 400)
    assert step["events"][0]["text"].endswith("raises to €2.50.")


def test_the_coach_speaks_in_the_currency():
    room = club(learning=True).start()
    view = coaching.view_to_hint(room.table, room.table.people[room.mover])
    lines = {each["move"]: each["text"] for each in coaching.advice_json(room.table, view, "en")}
    assert lines["cc"].startswith("Call €1: ") and lines["cc"].count("€") == 2
    seat = room.view()["to_act"]
    [first, *_rest] = coaching.decisions_json(
        room.move("cc").play_hand().table, room.past_hand(1), seat, "en"
    )
    assert first["text"].startswith("Call €1: ")
