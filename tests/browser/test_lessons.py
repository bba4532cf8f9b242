"""The lessons, played by tapping as their tips say."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import button, codes, pick
from tests.browser.screens import SMALL_PHONE, assert_accessible
from tests.browser.test_practice import HURRY
from viuda.analysis.lessons import LESSONS

BUTTONS = {"f": "fold", "cc": "call", "cbr": "raise"}
COVERED = """() => {
  const top = document.querySelector(".board-bar").getBoundingClientRect().top;
  return [...document.querySelectorAll(".board playing-card")]
    .filter((card) => !card.closest(".board-bar") && card.getBoundingClientRect().bottom > top + 1)
    .map((card) => card.getAttribute("code"));
}"""


def make(page, move):
    verb, *rest = move.split()
    for card in rest if verb == "swap" else ():
        pick(page, card)
    page.locator(f'[data-control="{BUTTONS.get(verb, verb)}"]').click()


def tips_of(game):
    return [tip for _deal, moments in LESSONS[game].played() for _state, tip in moments if tip]


@pytest.mark.parametrize("game", ["viuda-negra", "stud"])
def test_a_lesson_leads_to_a_game_and_no_tip_covers_a_card(visit, game):
    page = visit(f"/lesson/{game}", SMALL_PHONE, before=HURRY)
    *tips, last = tips_of(game)
    for tip in tips:
        expect(page.locator(".prompt-detail")).to_have_text(str(tip.text))
        assert page.evaluate(COVERED) == []
        make(page, tip.move or "onward")
    expect(page.locator(".prompt-detail")).to_have_text(str(last.text))
    button(page, "Play now").click()
    expect(page.locator("#board .seat")).to_have_count(4)


def test_a_newcomer_is_offered_the_lesson_and_a_wrong_tap_changes_nothing(visit):
    page = visit("/", SMALL_PHONE)
    page.get_by_role("link", name="New to Viuda negra?").click()
    make(page, "onward")
    make(page, "onward")
    held = codes(page.locator(".board"))
    make(page, "knock")
    expect(page.locator(".prompt")).to_contain_text("Try taking all five")
    assert codes(page.locator(".board")) == held
    assert_accessible(page)
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".prompt-title")).to_have_text("A pair of jacks!")
