import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from viuda.cli.app import app

CASES = Path(__file__).parent.parent / "cases"


def viuda(*arguments):
    return CliRunner().invoke(app, arguments, env={"LANGUAGE": "en"})


@pytest.mark.parametrize(("game", "measure"), [("la-viuda", "loss_rate"), ("stud", "bb_per_100")])
def test_simulate_prints_one_line_of_json_with_the_bots_in_the_order_given(game, measure):
    done = viuda("simulate", game, "--bots", "Random, easy", "--deals", "40", "--json")
    result = json.loads(done.stdout)
    assert result["deals"] == 40
    assert result["seconds"] > 0 < result["moves_per_deal"]
    assert [bot["name"] for bot in result["bots"]] == ["random", "easy"]
    assert set(result["bots"][0]) == {"name", "ci", measure}


def test_in_a_pipe_the_table_is_plain_and_there_is_no_progress_bar():
    done = viuda("simulate", "viuda-negra", "--bots", "easy,steady", "--seed", "3", "--wild", "10")
    assert "Deals paid" in done.stdout
    assert "10,000 deals" in done.stdout
    assert "\x1b" not in done.stdout
    assert done.stderr == ""


def test_what_a_bot_prints_stays_out_of_the_json_and_its_fault_comes_with_the_record(tmp_path):
    (tmp_path / "[b].py").write_text("def play(view):\n    print('hmm')\n    return 'pass'\n")
    done = viuda("simulate", "viuda-negra", "--bots", f"{tmp_path / '[b].py'},easy", "--json")
    error = json.loads(done.stdout)["error"]
    assert (done.exit_code, error["code"]) == (1, "bot_move")
    assert "hmm" in done.stderr
    assert error["record"] in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal to send")
def test_ctrl_c_ends_a_simulation_without_a_traceback(tmp_path):
    (tmp_path / "slow.py").write_text(
        "def play(view):\n    print('thinking', flush=True)\n    while True: pass\n"
    )
    with subprocess.Popen(
        [sys.executable, "-m", "viuda", "simulate", "stud", "--bots", "slow.py,caller"],
        cwd=tmp_path,
        env=os.environ | {"LANGUAGE": "en"},
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        assert running.stderr.readline() == "thinking\n"
        running.send_signal(signal.SIGINT)
        assert running.stderr.read() == "Stopped before the last deal.\n"
    assert running.returncode == 130


def test_frequencies_prints_an_entry_of_the_known_counts_or_a_table():
    known = json.loads((CASES / "frequencies.json").read_text())
    assert json.loads(viuda("frequencies", "--wild", "10", "--json").stdout) in known
    assert "201,376 hands, of 840 strengths." in viuda("frequencies", "--deck", "32").stdout


def test_whole_games_are_counted_by_who_wins_them():
    asked = "simulate", "la-viuda", "--bots", "easy,steady", "--games", "3", "--rule", "chips=1"
    result = json.loads(viuda(*asked, "--json").stdout)
    assert (result["games"], sum(bot["win_rate"] for bot in result["bots"])) == (3, 1)
    assert "Games won" in viuda(*asked).stdout
    assert "not both" in viuda(*asked, "--deals", "5").stderr
