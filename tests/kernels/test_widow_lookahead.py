import numpy as np
import pytest

from tests.bots.widow_positions import on_turn, position
from viuda.bots import make_bot
from viuda.cards import RANKS
from viuda.kernels.widow import layout
from viuda.kernels.widow.features import features_of
from viuda.kernels.widow.hand_tables import NO_CARD
from viuda.kernels.widow.lookahead import guessed_hands, outlook, play_ahead
from viuda.kernels.widow.position import move_code, position_of, records_of


def test_a_record_keeps_the_ranks_that_were_passed_over_laid_down_and_picked():
    hands, moves = ["Ks Qd 9h 4c 3s", "Qc 7d 6h 5s 2d"], ["take", "swap 2d Qd"]

    def marks(moves):
        view = on_turn(position(hands, "Th Ts 8c 7c 2h", moves))
        masks = records_of(view, layout.RIVAL)[1, layout.PASSED_OVER : layout.LAID]
        return ["".join(rank for at, rank in enumerate(RANKS) if mask >> at & 1) for mask in masks]

    assert marks(moves) == ["349K", "2", "", "Q"]
    assert marks([*moves, "swap 2h 3s", "swap 5s Ks"]) == ["2349K", "25", "K", "Q"]
    assert marks([*moves, "swap 2h 3s", "take"]) == [""] * 4


@pytest.mark.parametrize("last", ["swap 2s Kh", "knock"])
def test_with_every_card_traced_each_move_ends_as_it_does_between_steady_bots(last):
    hands, steady = ["Ks Qd 9h 4c 2s", "8c 8d Jh 5s 3d"], make_bot("steady", "viuda-negra")
    state = position(hands, "Ah Td 7c 6s Kh", ["take"] * 3)
    state = state.play(last)
    view = on_turn(state)
    seen = features_of(position_of(view, layout.RIVAL))
    rivals = guessed_hands(np.zeros((2, NO_CARD, 1, 1)), np.zeros((1, 1, 1)), seen.held, seen.suits)
    (pays, *_rest), _hands = outlook(seen.start, rivals, play_ahead)
    for move in state.legal_moves:
        end = state.play(move)
        for _turn in range(4):
            end = end if end.shown else end.play(steady(on_turn(end)))
        mine, theirs = (view.ranker.strength(end.cards[seat]) for seat in (0, 1))
        assert bool(pays[move_code(move, view), 0]) == (mine <= theirs), move
