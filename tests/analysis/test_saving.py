"""A simulation's hands, kept as records."""

from dataclasses import replace

import pytest

import viuda
from tests.command import viuda as command


def first_move(view):
    return view.legal_moves[0]


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("viuda-negra", ["easy", "steady", "random"], {"jokers": 2, "wild": "2"}),
        ("la-viuda", ["random", "easy"], {"all_pass": "open", "chips": 1}),
        ("stud", ["random", "easy", "raiser"], {"limit": "pot-limit", "stacks": [9, 30, 200]}),
        ("stud", ["expert", "steady"], {"limit": "no-limit"}),
        ("stud", [first_move, "raiser"], {}),
    ],
)
def test_the_saved_hands_are_those_that_the_same_seed_plays_unsaved(game, bots, options, tmp_path):
    deals, file = 12 if "expert" in bots else 130, tmp_path / "hands.phhs"
    plain = viuda.simulate(game, bots, deals, seed=1, **options)
    saved = viuda.simulate(game, bots, deals, seed=1, save=file, **options)
    assert replace(saved, seconds=0) == replace(plain, seconds=0)
    records = viuda.read_records(file)
    assert len(records) == deals
    for bot in plain.bots:
        ends = [(record.replay(), record.names.index(bot.name)) for record in records]
        if game == "stud":
            scores = [50 * (end.stacks[seat] - end.setup.stacks[seat]) for end, seat in ends]
        else:
            scores = [seat in end.result.losers for end, seat in ends]
        assert sum(scores) / deals == pytest.approx(bot.score)


def test_a_function_is_given_the_records_in_order_on_any_number_of_threads():
    one, three = [], []
    viuda.simulate("la-viuda", ["easy", "steady"], 250, seed=1, threads=1, save=one.append)
    viuda.simulate("la-viuda", ["easy", "steady"], 250, seed=1, threads=3, save=three.append)
    assert one == three and len(one) == 250


def test_the_command_saves_a_file_that_replays_and_never_overwrites_it(tmp_path):
    file = tmp_path / "hands.phhs"
    words = ("simulate", "stud", "--bots", "easy,caller", "--deals", "6", "--save", str(file))
    assert "The hands are saved in" in command(*words).out
    kept, again = file.read_bytes(), command(*words)
    assert (again.status, file.read_bytes()) == (1, kept)
    assert "already exists" in " ".join(again.err.split())
    assert len(command("replay", str(file), "--json").out.splitlines()) == 6


@pytest.mark.parametrize(
    ("name", "deals", "why"),
    [("no/such/folder.phhs", 2, "cannot be written"), ("many.phhs", 20_001, "at most 20")],
)
def test_what_cannot_be_saved_is_refused_before_any_play(name, deals, why, tmp_path):
    with pytest.raises(viuda.MalformedError, match=why):
        viuda.simulate("stud", [pytest.fail, "caller"], deals, save=tmp_path / name)
    assert not list(tmp_path.iterdir())
