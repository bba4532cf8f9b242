"""What every command does alike."""

import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from subprocess import PIPE

import pytest

from tests.command import viuda
from viuda.cli.app import app

COMMANDS = [command.callback.__name__ for command in app.registered_commands]
VIUDA = [sys.executable, "-m", "viuda"]
ENGLISH = {**os.environ, "LANGUAGE": "en"}
COLOUR = re.compile(r"\x1b\[(\d+;)*(3|4|9|10)\d[;m]")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_help_has_an_example(command):
    ran = viuda(command, "--help")
    assert ran.status == 0
    assert f"Example: viuda {command}" in ran.out


def test_the_version_is_the_packages():
    assert viuda("--version") == (0, f"viuda {version('viuda')}\n", "")


@pytest.mark.parametrize("command", ["--help", "play stud --seed 1"])
def test_no_color_is_honoured(command, monkeypatch):
    def printed(**variables):
        forced = {**ENGLISH, "FORCE_COLOR": "1", "TERM": "xterm-256color", **variables}
        ran = subprocess.run([*VIUDA, *command.split()], input=b"", capture_output=True, env=forced)
        return (ran.stdout + ran.stderr).decode()

    monkeypatch.delitem(ENGLISH, "NO_COLOR", raising=False)
    assert COLOUR.search(printed())
    assert not COLOUR.search(printed(NO_COLOR="1"))


@pytest.mark.parametrize("command", [["rank", "As Kd 7h 7c 2s"], ["play", "stud"], ["--help"]])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*VIUDA, *command], input=b"", stdout=writing, stderr=PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("command", "closing"), [("rank AsKd7h7c2s", ">&-"), ("play stud", "<&- >&- 2>&-")]
)
def test_closed_streams_end_a_command_as_the_null_device_does(command, closing):
    def ending(streams):
        ran = subprocess.run(["sh", "-c", f'"$@" {command} {streams}', "", *VIUDA], stderr=PIPE)
        return ran.returncode, ran.stderr

    assert ending(closing) == ending(closing.replace("&-", os.devnull))


def test_a_state_prints_on_a_console_that_has_no_suits():
    program = "import viuda; print(viuda.deal('stud', 2, seed=1))"
    windows = {**ENGLISH, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=windows).decode("cp1252")
    assert len(re.findall(r"\b(?:10|[2-9JQKA])[cdhs]\b", printed)) == 4


def test_a_pipe_gets_utf_8_whatever_the_code_page():
    windows = {**ENGLISH, "PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run([*VIUDA, "rank", "As Kd 7h 7c 2s"], capture_output=True, env=windows)
    assert "A♠" in ran.stdout.decode()


def test_ctrl_c_ends_a_game_quietly_and_saves_the_hand_so_far(tmp_path):
    file = tmp_path / "evening.phhs"
    with subprocess.Popen(
        [*VIUDA, "play", "la-viuda", "--seed", "1", "--save", file],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        env=ENGLISH,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as game:
        printed = b""
        while not printed.endswith(b"Your move: "):
            printed += game.stdout.read1() or pytest.fail(game.stderr.read().decode())
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (130, b"")
        assert b"saved" in game.stdout.read()
    assert "The record ends with Player to move." in viuda("replay", file).out
