"""A family's evening, in Spanish and with large text: six people, two phones and a TV.

Set VIUDA_PICTURES to a folder, to get a screenshot of each stage.
"""

import itertools
import json
import time
from contextlib import ExitStack

import pytest

from tests.browser.board import LAYOUT_FAULTS
from tests.browser.engines import WebKit
from tests.browser.test_engines import NOTE_FAULTS, PHONE, TV, keep_picture
from tests.server import PATIENCE, Player, eventually, ok

# Whatever is behind the curtain is in a frame, which covers the whole page.
PAGE = '(document.querySelector("iframe")?.contentDocument ?? document)'
PLACE = f"""(selector) => {{
  const wanted = [...{PAGE}.querySelectorAll(selector)].find((one) => one.offsetWidth);
  if (!wanted || wanted.matches("[aria-disabled=true], :disabled")) return null;
  if (document.querySelector("iframe:not([data-loaded])")) return null;
  if ({PAGE}.getAnimations().some((one) => one.animationName === "rise")) return null;
  const place = () => {{
    const {{ x, y, width, height }} = wanted.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return wanted.contains({PAGE}.elementFromPoint(...middle)) ? middle : null;
  }};
  return place() ?? (wanted.scrollIntoView({{ block: "center" }}), place());
}}"""
SPILLING = f"""() => [...{PAGE}.querySelectorAll("html, dialog[open], .top-bar, button")]
  .filter((box) => box.offsetWidth && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.id || box.textContent)"""

AT_REST = f"() => {PAGE}.getAnimations().every((one) => one.playState !== 'running')"
BOARD_FAULTS = f"""() => ((document) =>
  document.querySelector("#board .seat")?.offsetWidth ? ({LAYOUT_FAULTS})() : [])({PAGE})"""


class Chromium:
    """A page of Playwright's, driven as the other engines are."""

    def __init__(self, visit, size):
        self.page, self.size = visit("/healthz", size, locale="es"), size
        self.open, self.picture = self.page.goto, self.page.screenshot
        self.tap, self.type = self.page.mouse.click, self.page.keyboard.type

    def run(self, function, *arguments):
        # Unlike `evaluate`, this outlasts a navigation that a tap has begun.
        call = f"(given) => JSON.stringify([({function})(...given)])"
        return json.loads(self.page.wait_for_function(call, arg=list(arguments)).json_value())[0]


@pytest.fixture(params=["Chromium", "WebKit"])
def windows(request, tmp_path_factory):
    with ExitStack() as stack:
        yield [
            Chromium(request.getfixturevalue("visit"), size)
            if request.param == "Chromium"
            else stack.enter_context(WebKit(tmp_path_factory.mktemp("window"), size))
            for size in (PHONE, PHONE, TV)
        ]


def place(window, selector):
    try:
        return eventually(lambda: window.run(PLACE, selector))
    except AssertionError:
        keep_picture(window, "family-failure")
        pytest.fail(f"{selector} is not in sight")


def tap(window, *selectors):
    for selector in selectors:
        place(window, selector)
        # Sooner than this, a page takes it for a tap at buttons that have since changed.
        time.sleep(0.55)
        window.tap(*place(window, selector))


def write(window, selector, text):
    tap(window, selector)
    window.type(text)


class Album:
    def __init__(self):
        self._numbers, self._seen = itertools.count(1), set()

    def __call__(self, name, selector, *windows):
        """Look at a screen, the first time that it comes up."""
        for window in windows if name not in self._seen else ():
            place(window, selector)
            eventually(lambda window=window: window.run(AT_REST))
            keep_picture(window, f"family-{next(self._numbers):02}-{name}")
            assert window.run(SPILLING) + window.run(BOARD_FAULTS) == [], name
        self._seen.add(name)


def arrive(server, windows, look_at):
    """Lucía opens the table and Beto joins, and each adds two who have no phone."""
    first, second, tv = windows
    for phone in (first, second):
        phone.open(f"{server.url}/?lang=es")
        tap(phone, "[data-opens=settings]", "[name=text][value='150']")
        look_at("settings", "#settings", phone)
        tap(phone, "#settings [data-closes]")
    look_at("front", "#code", first)
    tap(first, "[data-game=viuda-negra] [data-company=friends]")
    write(first, "#name", "Lucía")
    tap(first, "#opening .primary")
    place(first, ".add-sharer")
    table = first.run("() => document.querySelector('#room').dataset.table")
    tv.open(f"{server.url}/t/{table}/tv?lang=es&text=150")
    second.open(f"{server.url}/t/{table}")
    write(second, "#door-name", "Beto")
    look_at("door", "#door-join", second)
    tap(second, "#door-join")
    look_at("lobby", ".add-sharer", first)
    for phone, names in ((first, ("Abuela", "Tío Pepe")), (second, ("Don Ramón", "Inés"))):
        tap(phone, ".add-sharer")
        look_at("adding", "#sharing-name", phone)
        for count, name in enumerate(names, 2):
            write(phone, "#sharing-name", name)
            tap(phone, "#sharing-add")
            place(phone, f"#sharing-people li:nth-child({count})")
        look_at("added", "#sharing-people", phone)
        tap(phone, "#sharing [data-closes]")
    look_at("all-here", ".chair:nth-child(6) .chair-name", *windows)
    for window in windows:
        window.run(NOTE_FAULTS)
    return Player(server, table)


def play_dealt_cards(watcher, windows, look_at):
    """A hand with a take, a swap and a look between turns, and then a last hand."""
    first, second, tv = windows
    tap(first, "[data-opens=changing]")
    look_at("rules", "#changing-save", first)
    tap(first, "#changing [data-closes]", "#start")
    phones = dict.fromkeys(("Lucía", "Abuela", "Tío Pepe"), first)
    moves, deadline = iter(["take", "swap"]), time.monotonic() + 10 * PATIENCE
    while not (view := watcher.view())["finished"]:
        assert time.monotonic() < deadline
        if view["hand_over"]:
            look_at("showdown", ".board-verdict[data-told]", first, tv)
            tap(first, "#menu-button")
            look_at("menu", "#menu .tiles", first)
            tap(first, "[data-action=last_deal]")
            look_at("last-deal", "#question-yes", first)
            tap(first, "#question-yes")
            for phone in (first, second):
                tap(phone, "[data-control=continue]")
            watcher.wait_for(lambda now, then=view: now["hand"] > then["hand"])
        elif view["to_act"] is not None:
            phone = phones.get(view["seats"][view["to_act"]]["name"], second)
            look_at("curtain", ".prompt-title", *windows)
            tap(phone, "[data-control=lift]")
            move = next(moves, "knock")
            look_at(f"turn-{move}", "[data-control=take]", phone)
            if move == "swap":
                tap(phone, "[data-own] .pick", ".widow .pick")
                look_at("swapping", "[data-control=swap]", phone)
            tap(phone, f"[data-control={move}]")
            eventually(lambda phone=phone: phone.run("() => !document.querySelector('iframe')"))
            if move == "swap":
                tap(phone, "[data-control=look]")
                look_at("who-looks", "#who-looks-names", phone)
                tap(phone, "#who-looks-names button:last-child")
                look_at("between-turns", "[data-own] .card-row", phone)
                tap(phone, "#hide")
    look_at("winner", ".winner h2", *windows)


def play_real_cards(watcher, windows, look_at):
    """Everybody but Abuela loses all their chips, and the first of them buys more."""
    first, second, tv = windows
    tap(first, "[data-control=lobby]", "#changing [data-closes]", "#lobby-cards")
    watcher.wait_for(lambda view: view["options"]["real_cards"])
    look_at("real-lobby", "#start", first)
    tap(first, "#start")
    look_at("score", "#score-heading", *windows)
    answers = iter(["rebuy"])
    while not (view := watcher.view())["finished"]:
        seats = view["seats"]
        if view["to_act"] is None:
            losers = [at for at, s in enumerate(seats) if s["chips"] and s["name"] != "Abuela"]
            tap(second, *(f"button.score-plate[data-key='{at}']" for at in losers))
            look_at("who-lost", "[data-key=paid]", second)
            tap(second, "[data-key=paid]")
        else:
            look_at("rebuy", "#score-prompt", first, tv)
            tap(first, f"#score-answers [data-key={next(answers, 'leave')}]")
        watcher.wait_for(lambda now, then=view: now["turn"] != then["turn"])
    look_at("real-winner", "#score .winner h2", *windows)


@pytest.mark.platforms
def test_six_play_with_dealt_cards_and_then_with_real_ones_and_settle_up_once(server, windows):
    look_at = Album()
    watcher = arrive(server, windows, look_at)
    play_dealt_cards(watcher, windows, look_at)
    before = {row["name"]: row["balance"] for row in ok(watcher.get("/ledger"))["people"]}
    play_real_cards(watcher, windows, look_at)
    tap(windows[0], "#score-answers [data-key=ledger]")
    look_at("ledger", "#ledger .standings", windows[0])

    ledger = ok(watcher.get("/ledger"))
    rows = {row["name"]: row for row in ledger["people"]}
    assert [row["games"] for row in rows.values()] == [2] * 6
    assert rows["Abuela"]["balance"] == pytest.approx(before["Abuela"] + 6)
    assert windows[0].run("() => document.querySelectorAll('#ledger .standings li').length") == 6
    assert [window.run("() => faults") for window in windows] == [[], [], []]
