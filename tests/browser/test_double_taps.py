"""A double tap is worth one, though it be slow and the finger stray."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import button
from tests.browser.table_page import arrive, press
from tests.browser.test_judge_page import key, laid, tap
from tests.browser.test_real_cards_page import plate
from tests.browser.test_table_sharing import family, lift

# The page's clock stands still, so that a busy machine cannot stretch the gap between two taps.
STOP_THE_CLOCK = (
    "(now) => { for (const each of [window, ...Array.from(frames)]) each.Date.now = () => now }"
)
START_THE_CLOCK = "Date.now = () => new Date().getTime()"
GAPS = [(150, 0), (200, 25), (450, 0), (650, 25)]


def tap_twice(page, control, gap, drift):
    """Each is a single click to the browser, whose `detail` is 1."""
    expect(control).to_be_enabled()
    control.hover()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    now = page.evaluate("Date.now()")
    page.evaluate(STOP_THE_CLOCK, now)
    page.mouse.click(x, y)
    page.wait_for_timeout(gap)
    page.evaluate(STOP_THE_CLOCK, now + gap)
    page.mouse.click(x - drift, y)
    page.evaluate(START_THE_CLOCK)


def test_the_curtain_stays_down_under_the_second_tap(server, visit):
    phone, _ana, _mormor = family(server)
    page = arrive(visit, phone)
    for gap, drift in GAPS:
        tap_twice(page, button(page, "Someone else"), gap, drift)
        expect(page.locator("#who-looks")).to_be_visible()
        assert not page.locator("iframe").count()
        press(page.locator("#who-looks"), "Jag är Mormor")
        hide = page.frame_locator("iframe").locator('[data-control="hide"]')
        tap_twice(page, hide, gap, drift)
        assert not page.locator("iframe, dialog[open]").count()


def test_a_look_says_that_it_is_closing_and_a_tap_that_comes_too_late_opens_nothing(server, visit):
    phone, _ana, _mormor = family(server)
    page = arrive(visit, phone)
    look = lift(page, "I am Ana: show my cards")
    look.locator('[data-control="take"]').click()
    expect(look.locator("#look-closing")).to_contain_text("Hiding your cards in")
    page.evaluate("(now) => void (Date.now = () => now)", page.evaluate("Date.now()"))
    expect(page.locator("iframe")).to_have_count(0)
    box = page.locator('[data-control="lift"]').bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert not page.locator("iframe").count()
    page.evaluate(START_THE_CLOCK)
    lift(page, "Jag är Mormor: visa mina kort")


@pytest.mark.parametrize(("gap", "drift"), GAPS[1::2])
def test_the_score_takes_one_entry(server, visit, gap, drift):
    ana, _bo = server.game(real_cards=True)
    page = arrive(visit, ana)
    tap_twice(page, plate(page, "Bo"), gap, drift)
    tap_twice(page, page.locator("[data-key=paid]"), gap, drift)
    expect(page.locator("[data-key=undo]")).to_contain_text("Bo lost")
    assert ana.view()["hand"] == 2


def test_the_judge_lays_one_joker_and_takes_back_one_card(visit):
    page = visit("/judge")
    tap(page, "Kd Ks 7h")
    tap_twice(page, key(page, "X1"), 650, 0)
    assert laid(page) == "Kd Ks 7h X1"
    tap_twice(page, page.locator("#hands button").first, 450, 0)
    assert laid(page) == "Ks 7h X1"
