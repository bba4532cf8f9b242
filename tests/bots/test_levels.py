"""A view says who is a bot of which level, where that is known."""

import viuda


def listening(heard):
    def bot(view):
        heard.add((view.you, view.bots))
        return view.legal_moves[0]

    return bot


def test_a_bot_is_told_the_levels_that_were_given_by_name():
    heard, unnamed = set(), viuda.make_bot("easy", "stud")
    viuda.play_out(viuda.deal("stud", 3, seed=1), [listening(heard), " Caller", unnamed])
    assert heard == {(0, (None, "caller", None))}


def test_the_levels_follow_the_bots_round_a_simulated_table():
    heard = set()
    viuda.simulate("la-viuda", [listening(heard), "steady", "easy"], 3, seed=1)
    assert heard == {
        (0, (None, "steady", "easy")),
        (1, ("easy", None, "steady")),
        (2, ("steady", "easy", None)),
    }


def test_who_is_playing_is_no_part_of_the_position():
    view = viuda.deal("stud", 2, seed=1).view(0)
    told = view.with_bots([None, "easy"])
    assert (view.level_of(1), told.level_of(1)) == (None, "easy")
    assert told.key() == view.key()
