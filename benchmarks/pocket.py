"""The pocket in Chromium: a first visit, a start, a move and a hint.

`python -m benchmarks.pocket`, after `make pocket`. docs/figures/pocket.md has the method.
"""

import statistics
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import chromium_program
from tests.browser.pocket.phone import FileHost, Phone
from tools.pocket import libraries, site

BYTES_A_SECOND = 10_000_000 / 8
STARTS, MOVES = 3, 9

BARE = {
    "index.html": b'<script src="page.js"></script>',
    "page.js": b"""new Worker("worker.js", { type: "module" }).onmessage =
      () => (window.took = performance.now());""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      loadPyodide().then(() => postMessage(0));""",
}
# Milliseconds from the opening of the tab until something is in the frame. It taps at once.
UNTIL = """async ([tapped, wanted]) => {
  const page = () => document.querySelector("iframe")?.contentDocument;
  const find = (selector) => page()?.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  while (find(tapped)?.ownerDocument.readyState !== "complete") await pause();
  if (wanted) find(tapped).click();
  while (wanted && find(wanted)?.ownerDocument.readyState !== "complete") await pause();
  return performance.now();
}"""
# Milliseconds from a tap until the frame after the one in which something has changed.
TAP = """async ([button, watched]) => {
  const now = () => document.querySelector(watched)?.innerHTML;
  const [before, began] = [now(), performance.now()];
  document.querySelector(button).click();
  while (now() === before) await new Promise((resolve) => setTimeout(resolve));
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""
PLAY_NOW = "[data-game=viuda-negra] [data-company=bots]"
RULES = '[data-game=viuda-negra] a[href*="/rules/"]'
TAKE = '[data-control="take"][aria-disabled="false"]'


class SlowHost(FileHost):
    _line = threading.Lock()

    def pace(self, size: int) -> None:
        with self._line:
            time.sleep(size / BYTES_A_SECOND)


def first_visit(phone: Phone) -> None:
    tab, sent = phone.start().tab, phone.host.sent
    front = tab.evaluate(UNTIL, [PLAY_NOW, None])
    rules = tab.evaluate(UNTIL, [RULES, "article.rules"])
    print(f"First visit: the front page {front / 1000:.1f} s, the rules {rules / 1000:.1f} s")
    tab.evaluate(UNTIL, [".wordmark", PLAY_NOW])
    hand = tab.evaluate(UNTIL, [PLAY_NOW, ".seat"])
    before = sum(size for name, size in sent if not name.endswith(".zip"))
    phone.wait_until_stored()
    whole = sum(size for _name, size in sent)
    print(
        f"A first hand {hand / 1000:.1f} s and {before / 1e6:.1f} MB; in all {whole / 1e6:.1f} MB"
    )


def starts(phone: Phone, bare: Phone) -> None:
    ours, theirs = [], []
    for _start in range(STARTS + 1):
        phone.quit()
        theirs.append(bare.start().tab.wait_for_function("window.took").json_value())
        bare.quit()
        ours.append(phone.start().tab.evaluate(UNTIL, [PLAY_NOW, ".seat"]))
    hand, python = statistics.median(ours[1:]) / 1000, statistics.median(theirs[1:]) / 1000
    print(f"Opening to a hand {hand:.1f} s; bare Pyodide {python:.1f} s; ratio {hand / python:.2f}")


def taps(phone: Phone) -> None:
    hints, moves = [], []
    while len(moves) < MOVES:
        ana = phone.server.game(people=4, learning=True, pace=60)[0]
        if not ana.view()["legal"]:
            continue
        phone.page.goto(f"/t/{ana.table}#token={ana.token}")
        phone.page.wait_for_selector(TAKE)
        phone.page.wait_for_timeout(1000)
        phone.page.get_by_role("button", name="Hint").evaluate("(it) => (it.id = 'hint')")
        hints.append(phone.page.evaluate(TAP, ["#hint", "ol.advice"]))
        moves.append(phone.page.evaluate(TAP, [TAKE, ".prompt-title"]))
    move, hint = statistics.median(moves), statistics.median(hints[1:])
    print(f"A move {move:.0f} ms; a hint {hint:.0f} ms, and the first {hints[0]:.0f} ms")


def main() -> None:
    built = libraries.PROJECT / "build"
    pyodide = site.read(libraries.fetch(built / "fetched") / "node_modules" / "pyodide")
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        SlowHost(site.read(built / "pocket"), compress=True) as host,
        FileHost(pyodide | BARE) as bare_host,
    ):
        launch = partial(
            playwright.chromium.launch_persistent_context, executable_path=chromium_program()
        )
        with (
            Phone(launch, Path(folder) / "pocket", host) as phone,
            Phone(launch, Path(folder) / "bare", bare_host) as bare,
        ):
            first_visit(phone)
            host.online = False
            starts(phone, bare)
            taps(phone)


if __name__ == "__main__":
    main()
