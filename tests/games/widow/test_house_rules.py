import json
from random import Random

import pytest

import viuda
from tests.random_play import house_rules, random_states
from tests.table import moves, told, widow
from viuda.games import GAMES

HANDS = "As Ah 9d 5c 2s", "Ks Kh 9c 5d 2h", "Qs Jh 9h 5s 2d"
WIDOW = "3c 4d 6h 8s Tc"
each_game = pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])


def dealt(game, **options):
    return widow(game, *HANDS, widow=WIDOW, **options)


def test_both_games_offer_every_rule_with_their_own_sheets_defaults():
    negra, viuda_ = (
        {option.name: option.default for option in GAMES[game].options}
        for game in ("viuda-negra", "la-viuda")
    )
    assert negra == {
        "chips": 3,
        "wilds": True,
        "jokers": 0,
        "closed_moves": "knock",
        "all_pass": "show",
        "all_but_best_pay": False,
        "open_passing": False,
        "rebuys": [2, 1],
        "rebuy_stakes": 1,
        "clockwise": False,
    }
    assert viuda_ == negra | {"wilds": False, "closed_moves": "pass", "rebuys": [1]}


@pytest.mark.parametrize(
    ("game", "first", "of_eight"),
    [
        ("viuda-negra", "9c Th Ad 8d 7c", "Qc 2h Jd Qs Kh"),
        ("la-viuda", "5c Qc As 6s Ac", "9h 7h Tc 3c Qh"),
    ],
)
def test_a_seed_deals_the_cards_that_it_did_in_the_first_release(game, first, of_eight):
    assert viuda.deal(game, 2, seed=1).cards[0] == viuda.parse_cards(first)
    assert viuda.start_match(game, 8, seed=2).state.widow == viuda.parse_cards(of_eight)


@each_game
@pytest.mark.parametrize(
    ("allowed", "legal"),
    [("knock", {"knock"}), ("pass", {"pass"}), ("both", {"knock", "pass"})],
)
def test_a_closed_widow_allows_what_the_family_does(game, allowed, legal):
    assert set(dealt(game, closed_moves=allowed).legal_moves) == {"take", *legal}


@each_game
def test_a_lap_of_passes_turns_the_widow_up_for_all_to_see(game):
    state = moves(dealt(game, closed_moves="pass", all_pass="open"), "pass", "pass")
    assert state.view().widow == (None,) * 5
    state = state.play("pass")
    assert (state.view().widow, state.to_act, state.passes) == (viuda.parse_cards(WIDOW), 0, 0)
    assert told(state)[-1] == "All have passed, so the widow is turned up: 3♣ 4♦ 6♥ 8♠ 10♣."
    assert viuda.Record.of_view(state.view()).replay().widow == state.widow


def test_a_widow_that_a_record_does_not_name_cannot_be_turned_up():
    state = moves(dealt("la-viuda", all_pass="open"), "pass", "pass")
    with pytest.raises(viuda.IllegalError, match="must name its cards"):
        viuda.Record.of(state).seen_by(0).replay().play("pass")


@each_game
def test_all_but_the_best_pay_only_if_nobody_knocked(game):
    state = dealt(game, closed_moves="both", all_but_best_pay=True)
    assert moves(state, "pass", "pass", "pass").result.losers == (1, 2)
    assert moves(state, "pass", "pass", "knock", "pass", "pass").result.losers == (2,)


def test_a_pass_that_is_only_for_an_open_widow_is_refused_by_that_cause():
    with pytest.raises(viuda.IllegalError, match="no pass while the widow is closed"):
        dealt("viuda-negra", open_passing=True).play("pass")


@each_game
@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_nine_players_are_dealt_from_a_deck_with_that_many_jokers(game, jokers):
    deals = [viuda.deal(game, 9, seed=seed, jokers=jokers) for seed in range(5)]
    assert {card for state in deals for card in state.stock} == set(range(52 + jokers))
    with pytest.raises(viuda.MalformedError, match="2 to 9 players, not 10"):
        viuda.deal(game, 10)


def test_in_a_swap_the_word_joker_is_the_one_that_lies_there():
    state = widow("viuda-negra", "X1 Ah 9d 5c 2s", "X2 Kh 9c 5d 2h", widow=WIDOW, jokers=2)
    state = state.play("take")
    assert state.legal("swap joker Ah") == "swap X2 Ah"
    assert state.legal("swap Kh 🃏") == "swap Kh X1"
    assert state.legal("swap joker joker") == "swap X2 X1"
    with pytest.raises(viuda.IllegalError, match="Joker X1 is not in the player's hand"):
        state.play("swap X1 Ah")


@each_game
@pytest.mark.parametrize("price", [0, 1, 5])
def test_a_rebuy_asks_for_the_familys_price(game, price):
    state = dealt(game, chips=1, closed_moves="knock", rebuys=[10], rebuy_stakes=price)
    asked = moves(state, "knock", "knock", "knock")
    assert (state.stakes_asked, asked.stake_due, asked.stakes_asked) == (0, True, price)
    assert asked.play("rebuy").stacks == (1, 1, 10)


@each_game
def test_the_direction_is_the_familys(game):
    assert [GAMES[game].clockwise_under({"clockwise": way}) for way in (True, False)] == [
        True,
        False,
    ]


def test_a_record_holds_only_the_rules_that_differ():
    state = viuda.deal("la-viuda", seed=1, chips=5, jokers=2, rebuys=[3, 3], closed_moves="pass")
    fields = viuda.Record.of(state).fields
    assert (fields["house_rules"], fields["rebuys"]) == ({"jokers": 2}, [3, 3])


@each_game
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("jokers", 3),
        ("jokers", True),
        ("closed_moves", "swap"),
        ("all_pass", True),
        ("rebuys", [1] * 6),
        ("rebuys", [0]),
        ("rebuys", [11]),
        ("rebuys", 2),
        ("rebuys", None),
        ("rebuy_stakes", 6),
        ("clockwise", "left"),
    ],
)
def test_a_bad_value_is_refused_by_name(game, name, value):
    for start in (viuda.deal, viuda.start_match):
        with pytest.raises(viuda.MalformedError, match=name):
            start(game, **{name: value})


@each_game
def test_a_rule_is_said_to_make_no_difference_only_where_it_makes_none(game):
    def told_with(options, seed):
        state = viuda.deal(game, 2, seed=seed, **options | {"chips": 1})
        return [(at.events, at.stakes_asked) for at in random_states(state, Random(seed))]

    tried = set()
    for options in house_rules(game):
        for rule in (json.loads(json.dumps(each.describe("en"))) for each in GAMES[game].options):
            when = rule["moot_when"]
            if any(all(options[name] in among for name, among in case.items()) for case in when):
                tried.add(rule["name"])
                usual = options | {rule["name"]: rule["default"]}
                assert all(told_with(options, seed) == told_with(usual, seed) for seed in range(9))
    assert tried == {"all_pass", "all_but_best_pay", "rebuy_stakes"}


def test_a_rule_describes_itself_in_a_familys_words():
    described = {option.name: option.describe("es") for option in GAMES["la-viuda"].options}
    assert described["all_pass"]["question"] == "Si todos pasan…"
    assert list(described["all_pass"]["choices"]) == ["show", "open"]
    common = [rule["common"] for rule in described.values()]
    assert common == sorted(common, reverse=True)
    assert set(common) == {True, False}
