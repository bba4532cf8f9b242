"""How soon a phone on a slow link gets from an invitation to a seat that can move.

`python -m benchmarks.first_visit`. docs/figures/first-visit.md has the method.
"""

import asyncio
import contextlib
import json
import shutil
import statistics
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.conftest import PROGRAMS
from tests.browser.screens import PHONE
from tests.server import Player, Server, quick_move

BYTES_A_SECOND = 1_500_000 / 8
ROUND_TRIP = 0.15
PACKET, HEADERS = 1460, 40
TURNS = 5

DOOR = "#door-name"
MOVE = ".board[data-urgent] .board-bar button:enabled:not([aria-disabled=true])"

# The guest takes no time to type a name.
GUEST = """
window.seen = {};
(function look() {
  for (const part of PARTS) {
    const found = document.querySelector(part);
    if (seen[part] || !found?.offsetWidth) continue;
    seen[part] = performance.now();
    if (!found.form) continue;
    found.value = "Bo";
    found.form.requestSubmit();
  }
  requestAnimationFrame(look);
})();
""".replace("PARTS", json.dumps([DOOR, MOVE]))

FETCHED_BY = """(part) => performance.getEntries()
  .filter((entry) => entry.transferSize && entry.responseEnd <= seen[part])
  .map((entry) => entry.transferSize)"""


class SlowLink:
    """A relay on loopback whose connections share one narrow line in each direction."""

    def __init__(self, port: int) -> None:
        self._behind, self._busy_until = port, {"up": 0.0, "down": 0.0}
        loop = asyncio.new_event_loop()
        relay = loop.run_until_complete(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)  # TCP's handshake
        answers, asks = await asyncio.open_connection("127.0.0.1", self._behind)
        await asyncio.gather(self._carry(reader, asks, "up"), self._carry(answers, writer, "down"))

    async def _carry(
        self, source: asyncio.StreamReader, to: asyncio.StreamWriter, way: str
    ) -> None:
        loop = asyncio.get_running_loop()

        def arrival(size: int) -> float:
            sent = max(self._busy_until[way], loop.time()) + (size + HEADERS) / BYTES_A_SECOND
            self._busy_until[way] = sent
            return sent + ROUND_TRIP / 2

        with contextlib.suppress(ConnectionError):
            while packet := await source.read(PACKET):
                loop.call_at(arrival(len(packet)), _deliver, to, packet)
        loop.call_at(arrival(0), to.close)


def _deliver(to: asyncio.StreamWriter, packet: bytes) -> None:
    if not to.is_closing():
        to.write(packet)


def _seconds_until(page: Page, part: str) -> float:
    return page.wait_for_function("(part) => seen[part]", arg=part).json_value() / 1000


def _deal_to_the_guest(host: Player) -> None:
    """The host starts as soon as the guest is seated, and takes no time over a first move."""
    with host.live() as live:
        live.until(lambda view: any(seat["name"] == "Bo" for seat in view["seats"]))
    host.start()
    if (view := host.view())["legal"]:
        host.move(quick_move(view))


def _visit(browser: Browser, server: Server, link: SlowLink) -> dict[str, float]:
    host = server.open_table()
    with browser.new_context(viewport=PHONE, locale="es-MX") as bare:
        page = bare.new_page()
        page.goto(f"{link.url}/healthz")
        one_request = page.evaluate("performance.getEntriesByType('navigation')[0].responseEnd")
    with browser.new_context(viewport=PHONE, locale="es-MX") as phone:
        phone.add_init_script(GUEST)
        page = phone.new_page()
        threading.Thread(target=_deal_to_the_guest, args=[host], daemon=True).start()
        page.goto(f"{link.url}/t/{host.table}", wait_until="commit")
        taken = {
            "One bare request": one_request / 1000,
            "First visit: the name field": _seconds_until(page, DOOR),
            "First visit: a seat that can move": _seconds_until(page, MOVE),
        }
        sizes = page.evaluate(FETCHED_BY, MOVE)
        page.wait_for_load_state("networkidle")
        page.reload(wait_until="commit")
        taken["A reload: back in the seat"] = _seconds_until(page, MOVE)
        return taken | {"kB": sum(sizes) / 1000, "requests": len(sizes)}


def main() -> None:
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "viuda.sqlite") as server:
        link = SlowLink(server.port)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program)
            visits = [_visit(browser, server, link) for _turn in range(TURNS)]
    medians = {name: statistics.median(visit[name] for visit in visits) for name in visits[0]}
    size, requests = medians.pop("kB"), medians.pop("requests")
    print("| Until | Seconds | Ratio |\n|---|---|---|")
    for name, seconds in medians.items():
        print(f"| {name} | {seconds:.2f} | {seconds / medians['One bare request']:.1f}× |")
    print(f"\nUntil it can move, a first visit takes {requests:.0f} requests and {size:.0f} kB.")


if __name__ == "__main__":
    main()
