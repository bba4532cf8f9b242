"""A whole game of each kind in the other engines, on a phone and on the TV at once.

Set VIUDA_PICTURES to a folder, to get a screenshot of each stage.
"""

import os
import time
from pathlib import Path

import pytest

from tests.browser.board import BRISK, LAYOUT_FAULTS, SHORT_GAMES
from tests.browser.engines import Chromium87, Firefox, WebKit
from tests.server import PATIENCE, eventually, quick_move

# What Safari leaves of an iPhone's screen, and what most TVs tell a page.
PHONE = {"width": 390, "height": 664}
TV = {"width": 1280, "height": 720}

# Each kind of game is always played in one engine. `make platforms` plays the rest.
ALWAYS = {(WebKit, "viuda-negra"), (WebKit, "stud"), (Firefox, "la-viuda")}
GAMES = [
    pytest.param(engine, game, marks=() if (engine, game) in ALWAYS else pytest.mark.platforms)
    for engine in (WebKit, Firefox, Chromium87)
    for game in SHORT_GAMES
]

NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", (at) => faults.push(at.violatedDirective));
}"""

# Where a finger would find the thing itself, and not something that lies over it.
PLACE = """(selector) => {
  const wanted = document.querySelector(selector);
  if (!wanted?.offsetWidth || !wanted.offsetHeight) return null;
  const { x, y, width, height } = wanted.getBoundingClientRect();
  const place = [x + width / 2, y + height / 2];
  return wanted.contains(document.elementFromPoint(...place)) ? place : null;
}"""

SCENE = """() => ({
  stage: document.querySelector(".board-table")?.dataset.stage ?? null,
  told: !!document.querySelector(".board-verdict[data-told]"),
  picking: !!document.querySelector(".widow[data-picking], .widow [data-picking]"),
  offered: [...document.querySelectorAll('[data-control][aria-disabled="false"]')]
    .filter((one) => !one.hasAttribute("aria-pressed")).map((one) => one.dataset.control),
})"""

AT_REST = "() => document.getAnimations().every((one) => one.playState !== 'running')"


@pytest.fixture
def windows(engine, tmp_path_factory):
    with (
        engine(tmp_path_factory.mktemp("phone"), PHONE) as phone,
        engine(tmp_path_factory.mktemp("tv"), TV) as tv,
    ):
        yield phone, tv


def in_sight(window, selector):
    try:
        return eventually(lambda: window.run(PLACE, selector))
    except AssertionError:
        keep_picture(window, "failure")
        pytest.fail(f"{selector} is not in sight. {window.run('() => window.faults')}")


def tap(window, selector):
    window.tap(*in_sight(window, selector))


def words(window, selector):
    return window.run("(selector) => document.querySelector(selector).textContent", selector)


def keep_picture(window, name):
    if folder := os.environ.get("VIUDA_PICTURES"):
        file = f"{type(window).__name__}-{name}-{window.size['width']}.png"
        (Path(folder) / file).write_bytes(window.picture())


def look_at(windows, name):
    for window in windows:
        eventually(lambda window=window: window.run(AT_REST))
        keep_picture(window, name)
        in_sight(window, ".prompt-title")
        assert window.run(LAYOUT_FAULTS) == [], (name, window.size)


def move_for(player, done):
    view = player.view()
    if view["legal"]:
        move = "take" if "take" in view["legal"] and not done else quick_move(view)
        player.post("/moves", turn=view["turn"], move=move)
    elif "continue" in view["me"]["can"]:
        player.post("/actions", action="continue")


def take_a_turn(phone, scene, done):
    """Open the widow and swap a card once, and otherwise end the game as soon as may be."""
    offered = scene["offered"]
    if scene["picking"] and "swap" not in done:
        tap(phone, "[data-own] .pick")
        tap(phone, ".widow .pick")
        offered = ["swap"]
    elif "take" in offered and not done & {"take", "swap"}:
        offered = ["take"]
    elif "raise" in offered and phone.run(PLACE, '[data-size="all_in"]'):
        tap(phone, '[data-size="all_in"]')
    liked = ("swap", "confirm", "continue", "leave", "raise", "call", "knock", "pass", "take")
    if key := next((key for key in liked if key in offered), None):
        tap(phone, f'[data-control="{key}"][aria-disabled="false"]')
        done.add(key)


@pytest.mark.parametrize(("engine", "game"), GAMES)
def test_a_guest_joins_and_plays_to_a_winner_while_the_tv_follows(server, windows, game):
    phone, tv = windows
    ana = server.open_table(game, pace=BRISK, **SHORT_GAMES[game])
    for window, end in ((phone, ""), (tv, "/tv")):
        window.open(f"{server.url}/t/{ana.table}{end}?lang=en")
        window.run(NOTE_FAULTS)
        assert window.run("() => [innerWidth, innerHeight]") == list(window.size.values())
        assert not window.run(PLACE, ".too-old")

    tap(phone, "#door-name")
    phone.type("Bo")
    keep_picture(phone, "door")
    tap(phone, "#door-join")
    for window in windows:
        in_sight(window, ".chair:nth-child(2) .chair-name")
        keep_picture(window, "lobby")
    tap(phone, "#menu-button")
    in_sight(phone, "#menu [data-closes]")
    eventually(lambda: phone.run(AT_REST))
    keep_picture(phone, "menu")
    tap(phone, "#menu [data-closes]")
    ana.start()

    seen, done = set(), set()
    deadline = time.monotonic() + 4 * PATIENCE
    while (scene := phone.run(SCENE))["stage"] != "winner":
        assert time.monotonic() < deadline, scene
        if not scene["offered"]:
            move_for(ana, done)
            time.sleep(0.2)
            continue
        # Every turn is looked at, since an engine may keep a style from the wait before it.
        if scene["stage"] == "play" or (scene["told"] and scene["stage"] not in seen):
            seen.add(scene["stage"])
            look_at(windows, f"{game}-{scene['stage']}")
        take_a_turn(phone, scene, done)

    end = ana.view()
    (winner,) = (end["seats"][seat]["name"] for seat in end["winners"])
    in_sight(tv, ".winner h2")
    look_at(windows, f"{game}-winner")
    assert words(phone, ".winner h2") == ("You win!" if winner == "Bo" else "Ana wins!")
    assert words(tv, ".winner h2") == f"{winner} wins!"
    assert "play" in seen
    assert game == "stud" or "swap" in done
    assert [window.run("() => faults") for window in windows] == [[], []]


def test_a_cards_pips_stay_on_it_when_webkit_zooms(server, tmp_path):
    places = """() => [...document.querySelectorAll(".order svg > path")].flatMap((part) => {
      const [box, card] = [part, part.parentNode].map((one) => one.getBoundingClientRect());
      return box.width ? [(box.x - card.x) / card.width, (box.y - card.y) / card.height] : [];
    })"""
    with WebKit(tmp_path, TV) as window:
        window.open(f"{server.url}/rules/stud")
        usual = eventually(lambda: window.run(places))
        window.run("() => (document.documentElement.style.zoom = 1.25)")
        assert window.run(places) == pytest.approx(usual, abs=0.02)
