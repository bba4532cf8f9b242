"""A stored hand opens as it was played, whatever the rules would make of it today."""

from dataclasses import replace

import pytest

import viuda
from tests.table import moves, stud, widow
from viuda.games import GAMES


def test_stud_takes_a_raise_and_a_winner_on_the_word_of_the_events():
    played = stud("As 7h 8d 9c Ts", "Ks Kh Qd 8c 7d", limit="no-limit")
    end = moves(played, "cbr 9", *["cc"] * 7)
    # By these rules the raise is too large, and the kings win.
    corrected = replace(end.setup, limit="limit", ace_low=False)
    with pytest.raises(viuda.IllegalError):
        corrected.begin(end.stock).play("cbr 9")
    first, second, *_rest, last = GAMES["stud"].retold(corrected, end.events, end.result)
    assert (first.to_act, first.view().bets, second.view().bets) == (1, (2, 1), (2, 9))
    assert (last.finished, last.stacks, last.result.winners) == (True, (209, 191), (0,))


def test_a_widow_deal_takes_a_pass_and_a_loser_on_the_word_of_the_events():
    dealt = widow("la-viuda", "2c 2d 6h 8s Tc", "3c 5d 7h 9s Ac", widow="Qs Qh Qd 3s 3h")
    end = moves(dealt, "pass", "pass")
    # By these rules nobody may pass, and the wild ace makes the better pair.
    rules = end.setup.rules.under({"closed_moves": "knock", "wilds": True})
    corrected = replace(end.setup, rules=rules, centre=1)
    steps = list(GAMES["la-viuda"].retold(corrected, end.events, end.result))
    assert [step.to_act for step in steps] == [0, 1, None]
    assert (steps[-1].stacks, steps[-1].view().result) == ((3, 2), end.result)
