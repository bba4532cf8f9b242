"""A game that src/ has never heard of, tests/draw.py, works wherever the others do."""

import re
import subprocess
from functools import partial
from random import Random

import pytest

import viuda
from tests.command import viuda as command
from tests.draw import COMMAND, ROOT, Draw
from tests.server import Server, any_move, ok, play_until
from tests.table import moves
from viuda.games import register
from viuda.games.hand.verbs import Verb, Verbs


def test_a_discard_is_in_no_record_but_its_players(draw):
    stock = viuda.parse_cards("As Ah Kd 9c 7s  Ks Kh Qd 8c 7h  2c 3c")
    end = moves(viuda.deal(draw, 2).setup.begin(stock), "discard 7s 9c", "stand")
    record = viuda.Record.of(end)
    assert "p1 discard 7s 9c" in record.seen_by(0).fields["actions"]
    assert record.seen_by(1).fields["actions"] == [
        "d dh p1 ??????????",
        "d dh p2 KsKhQd8c7h",
        "p1 discard ?? ??",
        "d dh p1 ????",
        "p2 stand",
        "p1 sm AsAhKd2c3c",
        "p2 sm KsKhQd8c7h",
    ]
    assert record.seen_by(1).replay().stacks == end.stacks == (4, 2)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("draw") / "db.sqlite", command=COMMAND, cwd=ROOT) as server:
        yield server


def test_it_plays_over_http_through_a_restart_and_its_records_replay(draw, room):
    players, generator = room.game(draw, bots=["random"], chips=2), Random(1)
    at_random = partial(any_move, generator=generator)
    first = play_until(players, lambda view: view["legal"], at_random)
    thrown = first["legal"][-1]
    players[0].move(thrown)
    room.restart()
    end = play_until(players, choose=at_random)
    assert ok(players[0].get("/ledger"))["people"][0]["taken"] == end["prize"] == 3

    hand = f"/hands/{first['hand']}"
    for reader in (*players, players[0].spectator()):
        records = viuda.parse_records(reader.get("/record").content)
        assert len(records) == end["hand"]
        assert all(record.replay().finished for record in records)
        assert ok(reader.get(hand))["steps"]
        told = viuda.write_records(records[first["hand"] - 1]) + reader.get(hand).text
        for card in thrown.split()[1:]:
            assert bool(re.search(rf'[" ]{card}[" ]', told)) == (reader is players[0])


def test_the_pages_that_list_the_games_open(room):
    assert "draw" in room.http.get("/api/games").text
    table = room.open_table("draw").table
    for path in ("/", "/rules/draw", "/rules/stud", f"/t/{table}", f"/t/{table}/tv"):
        assert room.http.get(path).status_code == 200, path


def test_it_is_simulated(draw):
    scores = viuda.simulate(draw, ["random"] * 3, 60, seed=1, threads=1).bots
    assert sum(bot.score for bot in scores) == pytest.approx(0)


def test_it_is_played_at_a_terminal(draw, tmp_path):
    held = repr(viuda.start_match(draw, 2, seed=1).state.cards[0][0])
    flags = "play draw --players 2 --hands 1 --seed 1 --pace 0 --lang en --save"
    words = [*COMMAND, *flags.split(), tmp_path / "draw.phhs"]
    ran = subprocess.run(words, input=f"discard {held}\n", text=True, cwd=ROOT, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    (record,) = viuda.read_records(tmp_path / "draw.phhs")
    assert any(action.endswith(f"discard {held}") for action in record.fields["actions"])
    assert record.replay().finished


def test_a_part_that_it_lacks_is_refused_by_name(draw):
    with pytest.raises(viuda.MalformedError, match="Five-card draw has no environment"):
        viuda.envs.env(draw)
    ran = command("odds", draw, "As Kd 3c 4c 9h")
    assert (ran.status, ran.err.strip()) == (1, "The coach does not know this game.")


def test_a_game_cannot_take_anothers_name_or_a_shared_kind_of_event():
    twin, drawing = Draw(), Draw()
    twin.variants = ("n5s",)
    drawing.verbs = Verbs(Verb("draw", "Draw", kinds=("draw",)))
    for game, cause in ((twin, "called n5s"), (drawing, "kind draw")):
        with pytest.raises(ValueError, match=cause):
            register(game)
