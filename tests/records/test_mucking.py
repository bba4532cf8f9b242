"""At a showdown in a record, `pN sm` throws a hand away."""

import pytest

import viuda
from tests.table import moves, play, stud
from viuda.games import GAMES

# Aces, kings and queens.
HANDS = "As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h", "Qs Qh Jd Tc 7d"


def checked_down():
    return moves(stud(*HANDS[:2]), *["cc"] * 8)


def all_in(*stacks):
    state = stud(*HANDS, limit="no-limit", stacks=list(stacks))
    return moves(state, f"cbr {stacks[2]}", "cc", "cc")


def why(state):
    return list(map(str, GAMES["stud"].words.explain(state.result, "ABC")))


def replayed(*ending):
    """A hand of which only the up-cards are known, with six chips each in the pot."""
    actions = ["d dh p1 ??Ah", "d dh p2 ??Kh", "p2 cbr 6", "p1 cc"]
    for one, other in (("7c", "Qd"), ("9c", "8c"), ("??", "??")):
        actions += [f"d dh p1 {one}", f"d dh p2 {other}", "p1 cc", "p2 cc"]
    fields = {"variant": "N5S", "antes": [0, 0], "blinds_or_straddles": [1, 2], "min_bet": 2}
    return viuda.Record(
        fields | {"starting_stacks": [100, 100], "actions": [*actions, *ending]}
    ).replay()


@pytest.mark.parametrize(
    ("ending", "stacks"),
    [
        (["p1 sm AsAh7c9cJc", "p2 sm"], (106, 94)),
        (["p2 sm", "p1 sm AsAh7c9cJc"], (106, 94)),
        (["p2 sm"], (106, 94)),
        (["p1 sm"], (94, 106)),
        (["p1 sm", "p2 sm"], (94, 106)),
    ],
)
def test_unknown_cards_that_are_mucked_lose_to_whoever_is_left(ending, stacks):
    end = replayed(*ending)
    assert (end.finished, end.stacks) == (True, stacks)
    assert viuda.Record.of(end).replay() == end


def test_the_best_hand_loses_if_it_is_mucked():
    assert checked_down().stacks == (202, 198)
    end = play(checked_down(), "p2 sm -, p1 sm")
    assert (end.stacks, end.result.winners, list(end.result.hands)) == ((198, 202), (1,), [1])
    assert why(end) == ["B takes a pot that nobody else claims."]
    assert viuda.Record.of(end).fields["actions"][-2:] == ["p2 sm KsKhQd8c7h", "p1 sm"]


def test_a_mucked_hand_stays_hidden():
    end = play(checked_down(), "p1 sm")
    assert viuda.show_cards(end.view(1).cards[0]) == "?? A♥ K♦ 9♣ ??"
    assert "As" not in viuda.write_records(viuda.Record.of(end).seen_by(1))


def test_the_others_play_for_a_pot_that_is_given_up():
    assert play(all_in(50, 50, 50), "p1 sm").stacks == (0, 150, 0)


@pytest.mark.parametrize(
    ("mucks", "stacks"),
    [("p2 sm", (30, 0, 80)), ("p2 sm, p3 sm", (30, 0, 80)), ("p3 sm, p2 sm", (30, 80, 0))],
)
def test_the_last_to_claim_a_side_pot_keeps_it_even_if_they_muck(mucks, stacks):
    end = play(all_in(10, 50, 50), mucks)
    assert end.stacks == stacks
    assert viuda.Record.of(end).seen_by(None).replay().stacks == stacks


def test_a_hand_that_is_mucked_before_the_cards_are_dealt_out_gets_no_more():
    start = viuda.deal("stud", 3, limit="no-limit", stack=50).setup.begin()
    state = play(start, "d dh p1 ??Ah, d dh p2 KsKh, d dh p3 QsQh, p3 cbr 50, p1 cc, p2 cc, p1 sm")
    with pytest.raises(viuda.IllegalError, match="gets no cards"):
        play(state, "d dh p1 7s")
    assert play(state, "p2 sm").stacks == (0, 0, 150)
    end = play(state, "d dh p2 Qd, d dh p3 Jd, d dh p2 8c, d dh p3 Tc, d dh p2 7h, d dh p3 7d")
    assert end.stacks == (0, 150, 0)
    assert viuda.Record.of(end).replay() == end


def test_a_beaten_hand_that_was_shown_may_still_be_thrown_in():
    assert play(checked_down(), "p1 sm -, p2 sm -, p2 sm") == checked_down()


@pytest.mark.parametrize(
    ("state", "actions", "cause"),
    [
        (stud(*HANDS), "p1 sm", "no betting is left"),
        (moves(stud(*HANDS), "f", "f"), "p3 sm", "Folded cards"),
        (checked_down(), "p1 sm, p1 sm -", "was mucked"),
        (checked_down(), "p1 sm -, p1 sm", "it has been shown"),
        (viuda.deal("la-viuda", 2), "p1 sm", "all hands are shown together"),
    ],
)
def test_a_muck_out_of_place_is_refused(state, actions, cause):
    with pytest.raises(viuda.IllegalError, match=cause):
        play(state, actions)
