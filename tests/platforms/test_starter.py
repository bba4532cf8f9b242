"""The starter for macOS and Linux. A stand-in for curl brings a stand-in for uv."""

import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
from collections import Counter
from unittest import mock

import pytest

from tests.platforms.download import CHECKOUT, download
from tests.server import Server
from viuda.languages import LANGUAGES

TOOLS = ("sh", "dirname", "grep", "sed", "mkdir", "rm", "cp")
UV = f'for last; do :; done; exec "{sys.executable}" -m venv "$last"'


class Computer:
    """It has no Python on its PATH."""

    def __init__(self, place):
        self.folder, self.programs, self.home = download(place), place / "bin", place / "home"
        self.programs.mkdir()
        for tool in TOOLS:
            (self.programs / tool).symlink_to(shutil.which(tool))
        self.install("uname", "echo Linux")
        self.install("curl", "echo 'curl: no such host' >&2; exit 6")
        self.variables = {"PATH": str(self.programs), "HOME": str(self.home), "LANGUAGE": "en"}
        self.variables |= {"XDG_DATA_HOME": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}

    def install(self, name, script):
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)

    def start(self, *flags, typed="", starter="start-linux.sh", **variables):
        done = subprocess.run(
            [self.folder / starter, *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=os.environ | self.variables | variables,
            **({"stdin": subprocess.DEVNULL} if typed is None else {"input": typed}),
        )
        return done.returncode, done.stdout


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


def test_every_language_has_every_line():
    lines = (CHECKOUT / "starter" / "words.txt").read_text("utf-8").splitlines()[1:]
    names = Counter(line.partition("=")[0] for line in lines)
    english = {name[3:]: count for name, count in names.items() if name.startswith("en.")}
    assert names == {f"{code}.{name}": english[name] for code in LANGUAGES for name in english}


@pytest.mark.parametrize("typed", ["n\n", "Nej\n", ""])
def test_nothing_is_fetched_without_a_yes(computer, typed):
    status, said = computer.start(typed=typed, LANGUAGE="", LC_ALL="sv_SE.UTF-8")
    assert status == 1 and re.search("(?s)astral.sh.*viuda-program.*Ingenting hämtades", said)
    assert "no such host" not in said and not computer.home.exists()


def test_a_failed_download_stays_on_a_macs_screen_with_its_way_out(computer):
    computer.install("uname", "echo Darwin")
    status, said = computer.start(typed="\n", starter="start-mac.command", LANGUAGE="de")
    assert status == 1
    assert re.search("(?s)no such host.*Check that the internet.*Application Support", said)
    assert said.endswith("Press Enter to close this window.\n")


def test_started_by_a_file_manager_it_opens_a_terminal(computer):
    computer.install("konsole", 'shift; echo "in a window"; exec "$@"')
    _status, said = computer.start(typed=None, DISPLAY=":9")
    assert said.startswith("in a window\nViuda needs Python")


STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0"


@pytest.mark.parametrize(
    ("system", "machine", "minor", "place", "used"),
    [
        ("linux", "x86_64", 14, "/usr", True),
        ("linux", "x86_64", 15, "/usr", False),
        ("darwin", "arm64", 14, "/Library", True),
        ("darwin", "x86_64", 14, "/Library", False),
        ("darwin", "x86_64", 13, "/Library", True),
        ("win32", "AMD64", 12, r"C:\Python312", True),
        ("win32", "AMD64", 12, STORE, False),
    ],
)
def test_which_pythons_are_used(system, machine, minor, place, used):
    with (
        mock.patch("sysconfig.get_platform", return_value="win-amd64"),
        mock.patch("sysconfig.get_config_var", return_value=None),
        mock.patch("platform.machine", return_value=machine),
        mock.patch.multiple(sys, platform=system, version_info=(3, minor), base_prefix=place),
        pytest.raises(SystemExit) as ended,
    ):
        runpy.run_path(str(CHECKOUT / "starter" / "suitable.py"))
    assert (ended.value.code == 0) == used


@pytest.mark.platforms
@pytest.mark.parametrize("has_python", [True, False])
def test_it_installs_once_and_then_starts_with_no_network(computer, tmp_path, has_python):
    if has_python:
        (computer.programs / "python3").symlink_to(os.path.realpath(sys.executable))
    else:
        computer.install("stand-in-uv", UV)
        place = '"$UV_UNMANAGED_INSTALL"'
        computer.install(
            "installer", f"mkdir {place}; cp {computer.programs}/stand-in-uv {place}/uv"
        )
        computer.install("curl", f'cp {computer.programs}/installer "$4"')
    status, said = computer.start("--help", typed="\n")
    assert status == 0 and re.search("(?s)Installing Viuda.*Run the card room", said), said
    assert ("Fetch them?" in said) != has_python

    computer.install("curl", "exit 6")
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}
    # A Server adds the word `serve`, which the starter says by itself.
    command = ("sh", "-c", 'shift; exec "$0" "$@"', str(computer.folder / "start-linux.sh"))
    variables = computer.variables | offline
    with Server(tmp_path / "db", command=command, env=variables, process_group=0) as server:
        try:
            assert server.output.startswith("Starting Viuda.")
            assert server.game(bots=["easy"])[0].view()["phase"] == "playing"
        finally:
            os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0

    (computer.folder / "src" / "viuda" / "newer.py").touch()
    status, said = computer.start("--help", **offline)
    assert status == 1 and re.search("(?s)Installing Viuda.*could not be installed", said), said
