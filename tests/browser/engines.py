"""WebKit, Firefox and Chromium 87, each through the protocol that Debian's build speaks.

Playwright drives only its own builds of the first two, and no Chromium as old as the third.
"""

import base64
import contextlib
import io
import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import httpx
from PIL import ImageGrab
from websockets.sync.client import connect

from tests.browser.screens import missing
from tests.server import PATIENCE, eventually

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}

QT_WINDOW = """
import sys
from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
application = QApplication(["chromium"])
view = QWebEngineView()
view.setFixedSize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()
application.exec()
"""


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(
        f"No {names[0]}. Run: sh tools/fetch_test_programs.sh"
    )


def _tap(x, y):
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _keys(text):
    steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": steps}]


class Window(contextlib.ExitStack):
    """One page of a given size, in a browser of its own that ends with the `with` block."""

    def __init__(self, folder, size):
        super().__init__()
        self.folder, self.size, self._ids = folder, size, itertools.count(1)
        self._log = folder / "browser.log"

    def __enter__(self):
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            self.start()
            on_failure.pop_all()
        return self

    def run(self, function, *arguments):
        """What a JavaScript function returns, by way of JSON."""
        call = f"JSON.stringify([({function})(...{json.dumps(arguments)})])"
        return json.loads(self._evaluate(call))[0]

    def _spawn(self, *command, **env):
        own = {"HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder), "LANGUAGE": "en"}
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                command, env=os.environ | own | env, stdout=log, stderr=log, start_new_session=True
            )
        self.callback(process.wait)
        self.callback(os.killpg, process.pid, signal.SIGTERM)

    def _printed(self, pattern):
        return eventually(lambda: re.search(pattern, self._log.read_text(errors="replace")))[1]

    def _display(self):
        self._spawn(_program("Xvfb"), "-displayfd", "1", "-screen", "0", "2000x1300x24")
        return ":" + self._printed(r"(?m)^(\d+)$")

    def _connect(self, address):
        self._socket = self.enter_context(
            connect(address, proxy=None, max_size=None, ping_interval=None, open_timeout=PATIENCE)
        )

    def _ask(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != asked:
            pass
        assert "error" not in answer, answer
        assert "exceptionDetails" not in answer["result"], answer
        return answer["result"]


class WebKit(Window):
    """WebKitGTK's MiniBrowser, by WebDriver."""

    def start(self):
        driver = _program("WebKitWebDriver")
        # Its tool bar would keep the window wider than a phone.
        (self.folder / "gtk-3.0").mkdir()
        (self.folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.display = self._display()
        plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        self._spawn(driver, f"--port={port}", DISPLAY=self.display, **plain)
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"binary": str(program), "args": ["--automation"]}
        self._begin(port, {"webkitgtk:browserOptions": options})

    def _begin(self, port, capabilities):
        self._http = self.enter_context(httpx.Client(timeout=PATIENCE, trust_env=False))
        self._session = f"http://127.0.0.1:{port}/session"

        def listening():
            with contextlib.suppress(httpx.ConnectError):
                return self._http.get(f"http://127.0.0.1:{port}/status")

        eventually(listening)
        opened = self._post("", capabilities={"alwaysMatch": capabilities})
        self._session += f"/{opened['sessionId']}"
        self.callback(self._http.delete, self._session)
        outer = self._post("/window/rect", **self.size)
        self._bars = outer["height"] - self.run("() => innerHeight")
        self._post("/window/rect", **self.size | {"height": self.size["height"] + self._bars})

    def _post(self, path, **body):
        response = self._http.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def _evaluate(self, expression):
        return self._post("/execute/sync", script=f"return {expression}", args=[])

    def open(self, url):
        self._post("/url", url=url)

    def tap(self, x, y):
        self._post("/actions", actions=_tap(x, y))

    def type(self, text):
        self._post("/actions", actions=_keys(text))

    def picture(self):
        # Without compositing, the driver never answers a request for one.
        box = (0, self._bars, self.size["width"], self._bars + self.size["height"])
        ImageGrab.grab(box, xdisplay=self.display).save(picture := io.BytesIO(), "PNG")
        return picture.getvalue()


class Firefox(Window):
    """By WebDriver BiDi, which needs no geckodriver."""

    def start(self):
        program = _program("firefox-esr", "firefox")
        lines = (f"user_pref({json.dumps(pref)[1:-1]});" for pref in QUIET_FIREFOX.items())
        (self.folder / "user.js").write_text("\n".join(lines))
        flags = ("--headless", "--no-remote", "--remote-debugging-port=0")
        self._spawn(program, *flags, "--profile", str(self.folder))
        self._connect(self._printed(r"BiDi listening on (\S+)\s") + "/session")
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask("browsingContext.setViewport", viewport=self.size, **self._tab)

    def _evaluate(self, expression):
        asked = {"expression": expression, "target": self._tab, "awaitPromise": False}
        return self._ask("script.evaluate", **asked)["result"]["value"]

    def open(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def tap(self, x, y):
        self._ask("input.performActions", actions=_tap(x, y), **self._tab)

    def type(self, text):
        self._ask("input.performActions", actions=_keys(text), **self._tab)

    def picture(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])


class Chromium87(Window):
    """Qt 5's web engine under Debian's own Python, by the DevTools protocol."""

    def start(self):
        python = _program("/usr/bin/python3")
        if subprocess.run([python, "-c", "import PyQt5.QtWebEngineWidgets"]).returncode:
            missing("No Chromium 87. Install Debian's python3-pyqt5.qtwebengine")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        flags = "--disable-gpu --disable-background-networking --no-proxy-server"
        self._spawn(
            *(python, "-c", QT_WINDOW, str(self.size["width"]), str(self.size["height"])),
            DISPLAY=self._display(),
            QT_QUICK_BACKEND="software",
            QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
            QTWEBENGINE_CHROMIUM_FLAGS=flags + (" --no-sandbox" if os.geteuid() == 0 else ""),
        )

        def pages():
            with contextlib.suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()

        self._connect(eventually(pages)[0]["webSocketDebuggerUrl"])
        assert "Chrome/87." in self.run("() => navigator.userAgent")

    def _evaluate(self, expression):
        return self._ask("Runtime.evaluate", expression=expression)["result"]["value"]

    def open(self, url):
        self._ask("Page.navigate", url=url)
        there = "(url) => location.href.startsWith(url) && document.readyState === 'complete'"
        eventually(lambda: self.run(there, url.partition("#")[0]))

    def tap(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self._ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        self._ask("Input.insertText", text=text)

    def picture(self):
        return base64.b64decode(self._ask("Page.captureScreenshot")["data"])
