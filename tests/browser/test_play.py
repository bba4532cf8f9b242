"""Whole games, from the first deal to the winner."""

import itertools
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.board import BRISK, SHORT_GAMES, button, sit
from tests.browser.screens import LAPTOP, PHONE
from tests.server import PATIENCE

OPEN_BUTTONS = """() => Object.fromEntries(
  [...document.querySelectorAll('[data-control][aria-disabled="false"]')].map((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [one.dataset.control, [x + width / 2, y + height / 2]];
  }))"""


def click_once(page, takes):
    """Do the next thing on offer: take a closed widow at first, swap when it is open, or raise."""
    offered = page.evaluate(OPEN_BUTTONS)
    if "take" in offered and page.locator(".widow .pick:visible").count() and next(takes) < 3:
        page.locator("[data-own] .pick").first.click()
        page.locator(".widow .pick").last.click()
        button(page, re.compile("^Swap . ?.* for ")).click()
        return
    if "raise" in offered and (most := page.locator('[data-size="all_in"]:visible')).count():
        most.click()
    liked = ("confirm", "continue", "leave", "raise", "call", "knock", "pass")
    if "take" in offered and "knock" not in offered and next(takes) < 2:
        liked = ("take",)
    if key := next((key for key in liked if key in offered), None):
        page.mouse.click(*offered[key])


def until_the_winner(pages, step):
    deadline = time.monotonic() + 4 * PATIENCE
    while playing := [page for page in pages if not page.locator(".winner").is_visible()]:
        assert time.monotonic() < deadline, [page.inner_text(".board-bar") for page in playing]
        for page in playing:
            step(page)
        pages[0].wait_for_timeout(150)


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_two_people_and_a_bot_click_their_way_to_a_winner_and_a_rematch(server, visit, game):
    ana, bo = server.game(game, bots=["steady"], pace=BRISK, stake=10, **SHORT_GAMES[game])
    pages = [sit(visit, ana, PHONE), sit(visit, bo, LAPTOP)]
    takes = itertools.count()

    until_the_winner(pages, lambda page: click_once(page, takes))

    end = ana.view()
    (winner,) = end["winners"]
    nets = sorted((row["net"] for row in end["standings"]), reverse=True)
    for player, page in zip((ana, bo), pages, strict=True):
        named = "You win!" if winner == player.seat else f"{end['seats'][winner]['name']} wins!"
        expect(page.locator(".winner h2")).to_have_text(named)
        expect(page.locator(".winner strong")).to_have_text(
            [f"{net:+g}".replace("-", "−") if net else "0" for net in nets]
        )
    button(pages[0], "Play again").click()
    expect(pages[0].locator(".winner")).to_be_hidden()
    button(pages[1], "Continue").click()
    expect(pages[1].locator(".winner")).to_be_hidden()
    assert ana.view()["hand"] > end["hand"]


def test_a_whole_game_is_played_by_keyboard_and_the_focus_is_never_lost(server, visit):
    ana, bo = server.game("viuda-negra", pace=BRISK, chips=1)
    if bo.view()["legal"]:
        bo.move("take")
    else:
        ana.move("take")
        bo.move("take")
    page = sit(visit, ana, LAPTOP)
    focused = page.locator(":focus")

    def tab_to(target):
        for _press in range(40):
            if target.evaluate("(one) => one === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def enter(target):
        tab_to(target)
        expect(target).to_be_enabled()
        page.keyboard.press("Enter")

    view = ana.view()
    give, take = view["seats"][0]["cards"][1], view["widow"][4]
    tab_to(page.locator("[data-own] .pick").first)
    for key in ("ArrowRight", "Enter", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    expect(focused).to_have_attribute("data-control", "swap")
    enter(focused)
    swapped = ana.wait_for(lambda now: now["turn"] > view["turn"])
    assert swapped["events"][-1]["cards"] == [give, take]

    def step(page):
        assert page.evaluate("!!document.activeElement.closest('.board')")
        if legal := (other := bo.view())["legal"]:
            bo.move("leave" if "leave" in legal else "knock")
        elif "continue" in other["me"]["can"]:
            bo.post("/actions", action="continue")
        offered = page.evaluate(OPEN_BUTTONS)
        for key in ("confirm", "continue", "leave", "knock"):
            if key in offered:
                return enter(page.locator(f'[data-control="{key}"]'))
        return None

    until_the_winner([page], step)
    enter(button(page, "Ledger"))
    expect(page.locator("dialog#ledger")).to_be_visible()
