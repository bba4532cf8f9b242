"""The Windows build of Python, and Viuda's wheels for it, under Wine."""

import os
import re
import shutil
import socket
import struct
import subprocess
import time
from subprocess import PIPE, STDOUT
from threading import Thread

import pytest

from tests.platforms.download import download
from tests.platforms.wine import Wine, missing_programs, windows_path
from tests.server import Server, eventually, ok, play_until

pytestmark = pytest.mark.platforms

SLOWEST_SECONDS = 900


@pytest.fixture(scope="module")
def wine():
    if missing := missing_programs():
        pytest.fail(f"These programs are missing: {', '.join(missing)}. Run `make platforms`.")
    wine = Wine()
    wine.install()
    wine.boot()
    yield wine
    wine.stop()


class WindowsServer(Server):
    def __init__(self, wine, db):
        super().__init__(windows_path(db), command=wine.command("-m", "viuda"), env=wine.variables)

    def _spawn(self, command):
        # Python under Wine can use a pipe for its streams, but not a file of Unix's.
        process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, **self._popen)

        def copy():
            with self._log.open("ab", buffering=0) as log:
                log.writelines(process.stdout)

        printed = self.output
        Thread(target=copy, daemon=True).start()
        eventually(lambda: self.output != printed or process.poll() is not None, SLOWEST_SECONDS)
        return process


def run(wine, *command, typed="", **variables):
    variables = os.environ | wine.variables | {"LANGUAGE": "en"} | variables
    done = subprocess.run(
        command,
        input=typed.encode(),
        stdout=PIPE,
        stderr=STDOUT,
        env=variables,
        timeout=SLOWEST_SECONDS,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def viuda(wine, *arguments):
    return run(wine, *wine.command("-m", "viuda", *arguments))


def wait_for_a_hint(player):
    eventually(lambda: player.get("/hint").is_success or time.sleep(1), SLOWEST_SECONDS)


def test_a_game_with_an_expert_a_hint_a_kill_a_review_and_a_backup(wine, tmp_path):
    db, copy = tmp_path / "Åsas kväll.sqlite", tmp_path / "copy.sqlite"
    with WindowsServer(wine, db) as server:
        [ana] = server.game(people=1, bots=["expert"], chips=2, learning=True)
        eventually(lambda: ana.view()["legal"] or time.sleep(1), SLOWEST_SECONDS)
        wait_for_a_hint(ana)
        before = ana.view()
        server.restart()
        after = ana.view()
        assert (after["turn"], after["legal"]) == (before["turn"], before["legal"])
        wait_for_a_hint(ana)
        with ana.live(max_queue=None) as live:
            play_until([ana])
            assert live.until(lambda view: view["finished"])
        assert ok(ana.get("/review"))
        status, said = viuda(wine, "backup", windows_path(copy), "--db", server.db)
        assert status == 0, said
    with Server(copy) as restored:
        assert ana.through(restored).view()["finished"]


def test_resets_leave_the_listener_open_and_a_taken_port_is_named(wine, tmp_path):
    with WindowsServer(wine, tmp_path / "viuda.sqlite") as server:
        for _phone in range(200):
            with socket.create_connection(("127.0.0.1", server.port)) as line:
                line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert server.http.get("/healthz", headers={"Connection": "close"}).is_success
        assert server.http.get("/healthz").is_success
        other = ("--db", windows_path(tmp_path / "other.sqlite"))
        status, said = viuda(wine, "serve", "--host", "127.0.0.1", "--port", server.port, *other)
        assert status == 1 and said.startswith(f"Port {server.port} is already in use."), said


# Wine has neither curl nor tar, and the real uv would fetch its Python from the internet.
STAND_INS = {
    "curl.bat": "if not defined OFFLINE exit /b 0\necho curl: no such host\nexit /b 6",
    "tar.bat": 'copy "%~dp0stand-in-uv.bat" "%LOCALAPPDATA%\\viuda-program\\uv\\uv.bat"\nexit /b 0',
    "stand-in-uv.bat": '"%REAL_PYTHON%" -m venv "%LOCALAPPDATA%\\viuda-program\\environment"',
}


def test_the_starter_asks_fetches_installs_and_starts_again_with_no_network(wine, tmp_path):
    folder, programs, wheels = download(tmp_path), tmp_path / "programs", tmp_path / "wheels"
    programs.mkdir()
    for name, lines in STAND_INS.items():
        (programs / name).write_text(f"@echo off\n{lines}\n", newline="\r\n")
    wine.fetch_wheels(wheels)
    for kept in wine.folder.glob("prefix/drive_c/users/*/AppData/Local/viuda-program"):
        shutil.rmtree(kept)
    usual = {
        "WINEPATH": f"{windows_path(programs)};{windows_path(wine.python / 'Library' / 'bin')}",
        "REAL_PYTHON": windows_path(wine.python / "python.exe"),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": windows_path(wheels),
    }

    def start(typed, **variables):
        starter = windows_path(folder / "start-windows.bat")
        command = ("wine", "cmd", "/c", "call", starter, "--help")
        return run(wine, *command, typed=typed, **usual | variables)

    status, said = start("n\r\n\r\n")
    assert status == 1 and re.search("(?s)astral.sh.*Nothing was fetched.*Press Enter", said), said
    status, said = start("y\r\n\r\n", OFFLINE="1")
    assert status == 1 and re.search("(?s)no such host.*Check that the internet", said), said
    status, said = start("y\r\n")
    assert status == 0 and re.search("(?s)Installing Viuda.*Run the card room", said), said
    shutil.rmtree(wheels)
    status, said = start("", OFFLINE="1")
    assert status == 0 and said.startswith("Starting Viuda."), said
