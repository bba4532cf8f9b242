"""The pocket's memory in Chromium, over games against three bots.

`python -m benchmarks.pocket_memory [HANDS]`, after `make pocket`. It does without Playwright, which
has the browser keep every answer and every page that it has looked into.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

from tests.browser.conftest import chromium_program
from tests.browser.pocket.phone import FileHost, play_a_game
from tests.server import eventually
from tools.pocket import libraries, site

READINGS = 4
FLAGS = (
    "--headless --no-sandbox --no-first-run --disable-background-networking"
    " --disable-component-update --disable-dev-shm-usage --remote-debugging-port=0"
    " --force-prefers-reduced-motion --window-size=390,844"
)
STORED = "() => !!document.querySelector('html[data-stored][data-state=ready]')"


class Tab:
    """By the DevTools protocol, with nothing switched on that records."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    def send(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(self._socket.recv())["result"]

    def evaluate(self, function: str, given: object = None) -> Any:
        call = f"({function})({json.dumps(given)})"
        answer = self.send(
            "Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")


@contextlib.contextmanager
def opened(address: str) -> Iterator[Tab]:
    if not (program := chromium_program()):
        raise SystemExit("Install Chromium, or set VIUDA_CHROMIUM to its program.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [program, *FLAGS.split(), f"--user-data-dir={folder}", address]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, process_group=0) as browser:
            try:
                file = Path(folder) / "DevToolsActivePort"
                port = eventually(lambda: file.exists() and file.read_text().split())[0]

                def tabs() -> list[str]:
                    listed = httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()
                    return [it["webSocketDebuggerUrl"] for it in listed if "Viuda" in it["title"]]

                with connect(eventually(tabs)[0], proxy=None, ping_interval=None) as socket:
                    yield Tab(socket)
            finally:
                # The program may be a script that starts the browser.
                os.killpg(browser.pid, signal.SIGTERM)


def megabytes() -> float:
    """Of the process that holds the pages and Python: what it shares with no other."""
    browser = psutil.Process().children(recursive=True)
    renderers = [each for each in browser if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().uss for each in renderers) / 1e6


def main(hands: int = 200) -> None:
    built = site.read(libraries.PROJECT / "build" / "pocket")
    with FileHost(built) as host, opened(host.url) as tab:
        eventually(lambda: tab.evaluate(STORED))
        played = 0
        for reading in range(READINGS + 1):
            while played < hands * reading / READINGS:
                played += play_a_game(tab.evaluate, host.url)
            before = megabytes()
            tab.send("HeapProfiler.collectGarbage")
            print(f"{played} hands: {before:.0f} MB, and {megabytes():.0f} MB without the garbage")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
