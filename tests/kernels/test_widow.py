from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import viuda
from tests.random_play import house_rules, random_deal, random_move
from viuda.analysis.simulation.scoring import scoring_for
from viuda.bots import make_bot
from viuda.cards.arrays import lookup_table
from viuda.cards.card import EVERY_CARD
from viuda.games import find_game
from viuda.games.widow.rules import WidowRules
from viuda.kernels.chance import new_stream, start
from viuda.kernels.widow import layout
from viuda.kernels.widow import rules as widow
from viuda.kernels.widow.deals import ASKED, Deals
from viuda.kernels.widow.network import judge, shipped_weights
from viuda.kernels.widow.plain_bots import STYLES, chosen_move
from viuda.kernels.widow.position import move_code, position_of
from viuda.kernels.widow.simulation import play_deals, play_styles, replay_deals

GAMES = ("viuda-negra", "la-viuda")


def keys_of(state):
    table = lookup_table(state.setup.ranker)
    return [
        card << widow.CARD_SHIFT | int(table[card])
        for pile in (state.widow, *state.cards)
        for card in pile
    ]


def compiled(state):
    setup, keys = state.setup, keys_of(state)
    deal = layout.new_deal(setup.rules, len(state.stacks), setup.wild)
    deal[layout.WIDOW : layout.WIDOW + len(keys)] = keys
    return deal


def coded_moves(state):
    view = state.view(state.to_act)
    return {move_code(move, view): move for move in state.legal_moves}


def play_both(state, deal, choose):
    """Play the same moves in the engine and the kernel, which must agree after each."""
    while not state.shown:
        assert not widow.is_over(deal)
        assert deal[layout.TO_ACT] == state.to_act
        assert widow.must_knock(deal) == (state.legal_moves == ("knock",))
        move = choose(state)
        widow.make_move(deal, move_code(move, state.view(state.to_act)))
        state = state.play(move)
        assert list(deal[layout.WIDOW :][: state.setup.cards_needed]) == keys_of(state)
    assert widow.is_over(deal)
    paying = widow.payers(lookup_table(state.setup.ranker), deal)
    assert paying == sum(1 << seat for seat in state.losers)
    return state


@pytest.mark.parametrize("game", GAMES)
def test_the_kernel_follows_the_engine_through_random_deals_under_every_house_rule(game):
    generator = Random(1)
    for _ in range(400):
        state = random_deal(game, generator)
        play_both(state, compiled(state), lambda now: random_move(now, generator))


def test_after_twenty_laps_the_kernel_also_makes_a_player_knock():
    state = viuda.deal("viuda-negra", 3, seed=1)
    assert play_both(state, compiled(state), lambda now: now.legal_moves[-1]).moves_made == 63


@pytest.mark.parametrize(
    ("hands", "all_but_best", "losers"),
    [
        (["As Kd 9h 7c 2s", "Ah Kc 9d 7s 2h"], False, ()),
        (["As Kd 9h 7c 2s", "Ah Kc 9d 7s 2h"], True, ()),
        (["As Kd 9h 7c 2s", "Ah Kc 9d 7s 2h", "Qs Qh 8c 4c 3c"], False, (0, 1)),
        (["As Kd 9h 7c 2s", "Ah Kc 9d 7s 2h", "Qs Jh 8c 4c 3c"], True, (2,)),
    ],
)
def test_ties_are_settled_as_in_the_engine(hands, all_but_best, losers):
    setup = find_game("la-viuda").setup(len(hands), {"all_but_best_pay": all_but_best})
    state = setup.begin().dealt(None, viuda.parse_cards("5c 5d 5h 5s 6c"))
    for seat, hand in enumerate(hands):
        state = state.dealt(seat, viuda.parse_cards(hand))
    assert play_both(state, compiled(state), lambda now: now.idle_move).losers == losers


@pytest.mark.parametrize("game", GAMES)
def test_whole_compiled_deals_are_the_deals_that_the_engine_plays(game):
    generator, stream, steady = Random(2), new_stream(), make_bot("steady", game)

    def replayed(setup, names, number):
        table, players = lookup_table(setup.ranker), len(names)
        deal, deck = layout.new_deal(setup.rules, players, setup.wild), np.zeros(64, np.int64)
        start(stream, 5, number)
        widow.deal_cards(table, deal, deck, stream)
        state = setup.begin()
        for pile, seat in enumerate((None, *setup.order)):
            state = state.dealt(seat, tuple(EVERY_CARD[card] for card in deck[5 * pile :][:5]))

        def choose(now):
            name = names[(now.to_act - number) % players]
            move = coded_moves(now)[chosen_move(table, deal, STYLES[name], stream)]
            assert name != "steady" or move == steady(now.view(now.to_act))
            return move

        return play_both(state, deal, choose)

    for rules in house_rules(game):
        for players in range(2, 10):
            setup = find_game(game).setup(players, rules | {"centre": generator.randrange(14)})
            names = generator.choices(list(STYLES), [1, 1, 3], k=players)
            paid, moves = play_deals(setup, names, 5, 100, 3)
            ends = [replayed(setup, names, number) for number in (100, 101, 102)]
            assert moves == sum(end.moves_made for end in ends)
            for column, end in enumerate(ends):
                bots = sorted((seat - 100 - column) % players for seat in end.losers)
                assert np.flatnonzero(paid[:, column]).tolist() == bots


@pytest.mark.parametrize("name", ["random", "easy"])
@pytest.mark.parametrize("game", GAMES)
def test_a_compiled_bot_makes_each_move_as_often_as_its_python_twin(game, name):
    generator, stream, bot = Random(3), new_stream(), make_bot(name, game, 3)

    def compare(state):
        table, view, moves = lookup_table(state.setup.ranker), state.view(state.to_act), 150
        coded = coded_moves(state)
        ours = Counter(coded[chosen_move(table, deal, STYLES[name], stream)] for _ in range(moves))
        theirs = Counter(bot(view) for _ in range(moves))
        for move in ours | theirs:
            assert abs(ours[move] - theirs[move]) < 4 * (ours[move] + theirs[move]) ** 0.5
        return random_move(state, generator)

    for _ in range(10):
        state = random_deal(game, generator)
        deal = compiled(state)
        play_both(state, deal, compare)


@pytest.mark.parametrize(("wild", "moves"), [(None, 10.9), ("A", 9.4), ("2", 8.75)])
def test_four_steady_bots_make_the_known_number_of_moves(wild, moves):
    setup = find_game("viuda-negra").setup(4, {"wild": wild})
    _paid, made = play_styles(setup, [STYLES["steady"]] * 4, 1, 0, 200_000)
    assert made / 200_000 == pytest.approx(moves, abs=0.05)


@pytest.mark.parametrize("game", GAMES)
def test_the_kernels_support_every_house_rule(game):
    assert all(
        layout.supports(find_game(game).setup(9, rules).rules, 9) for rules in house_rules(game)
    )


def test_a_rule_that_the_kernels_do_not_know_is_left_to_the_engine():
    class WithARuleMore(WidowRules):
        def house_rules(self):
            return super().house_rules() | {"two_swaps": True}

    setup = find_game("viuda-negra").setup(2, {})
    assert scoring_for(setup).kernel(setup, ["steady"] * 2)
    for rules in (WithARuleMore(**vars(setup.rules)), replace(setup.rules, all_pass="redeal")):
        assert scoring_for(setup).kernel(replace(setup, rules=rules), ["steady"] * 2) is None
        with pytest.raises(viuda.IllegalError, match="do not know these rules"):
            layout.new_deal(rules, 2, None)


@pytest.mark.parametrize("game", GAMES)
def test_a_view_and_a_compiled_deal_give_the_network_the_same_position(game):
    generator, row = Random(4), np.arange(1)
    for _ in range(40):
        state = random_deal(game, generator)
        levels = generator.choices([None, *layout.LEVELS], k=len(state.stacks))
        players = np.array([[layout.LEVELS.get(level, layout.PERSON) for level in levels]])
        deals = Deals(compiled(state)[None], np.full_like(players, ASKED), players)
        while not state.shown:
            view = state.view(state.to_act).with_bots(levels)
            position = position_of(view, layout.PERSON)
            assert all(map(np.array_equal, position, deals.positions(row)))
            if generator.random() < 0.3:
                judged = judge(shipped_weights(), position)
                legal = np.flatnonzero(judged.features.legal).tolist()
                assert legal == sorted(coded_moves(state))
                assert (judged.moves == deals.judge(shipped_weights(), row).moves).all()
            move = random_move(state, generator)
            deals.play(row, np.array([move_code(move, view)]))
            state = state.play(move)
        assert deals.paid[0] == sum(1 << seat for seat in state.losers)


def test_the_expert_in_a_simulation_makes_the_moves_that_it_makes_at_a_table():
    setup, levels = find_game("viuda-negra").setup(3, {"wild": "5"}), ["expert", "steady", "expert"]
    paid, _moves = play_deals(setup, levels, 1, 0, 60)
    for number, end in enumerate(replay_deals(setup, levels, 1, 0, 6)):
        seated = [levels[(seat - number) % 3] for seat in range(3)]
        state = setup.begin(end.stock)
        while not state.shown:
            bot = make_bot(seated[state.to_act], "viuda-negra")
            state = state.play(bot(state.view(state.to_act).with_bots(seated)))
        assert state.events == end.events
        assert paid[:, number].tolist() == [(bot + number) % 3 in end.losers for bot in range(3)]
