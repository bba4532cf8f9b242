"""What stands in for an old browser's gaps, tried in a new one that is made to lack them."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import SLOW, sit, to_the_showdown
from tests.browser.screens import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.table_page import arrive, from_menu, press

NO_CONTAINERS = "CSS.supports = () => false; delete Array.prototype.at;"
NO_DIALOGS = "delete window.HTMLDialogElement;"
SIZES = (SMALL_PHONE, {"width": 667, "height": 375}, PHONE, LAPTOP)

BOXES = """async (within) => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(within + " :is(div, p, li, playing-card, button)")]
    .filter((part) => part.offsetWidth)
    .flatMap((part) => Object.values(part.getBoundingClientRect().toJSON()));
}"""
NATIVE_QUERIES = """() => [...document.styleSheets]
  .some((sheet) => [...sheet.cssRules].some(({ cssText }) => cssText.includes("@container")))"""


def assert_alike(pages, within):
    assert [page.evaluate(NATIVE_QUERIES) for page in pages] == [True, False]
    for size in SIZES:
        for page in pages:
            page.set_viewport_size(size)
        # The table may change between the two looks, as when a guest is marked away.
        for _look in range(3):
            new, old = (page.evaluate(BOXES, within) for page in pages)
            if old == pytest.approx(new, abs=1.5):
                break
        assert new
        assert old == pytest.approx(new, abs=1.5), size


@pytest.mark.parametrize(("game", "seats"), [("viuda-negra", 7), ("stud", 4)])
def test_a_table_is_laid_out_the_same_without_container_queries(server, visit, game, seats):
    host = server.open_table(game, pace=SLOW)
    players = [host, *(host.invite(f"Guest {number}") for number in range(1, seats))]
    pages = [arrive(visit, host, before=before) for before in ("", NO_CONTAINERS)]
    assert_alike(pages, ".lobby-seats")

    host.start()
    for page in pages:
        expect(page.locator(".board-table")).to_be_visible()
    assert_alike(pages, "#board")

    to_the_showdown(players)
    for page in pages:
        expect(page.locator("#board .board-verdict[data-told]")).to_be_visible()
    assert_alike(pages, "#board")


def test_dialogs_open_close_and_answer_in_a_browser_that_has_none(server, visit):
    ana, _bo = server.game(pace=SLOW)
    page = sit(visit, ana, before=NO_DIALOGS)
    menu = page.locator("#menu.stand-in")
    press(page, "Menu")
    expect(menu).to_be_in_viewport(ratio=1)
    page.keyboard.press("Shift+Tab")
    expect(menu.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(page.locator("#menu-button")).to_be_focused()

    press(page, "Menu")
    page.locator("#chat-button").click()
    expect(page.locator("dialog[open]")).to_have_count(0)

    from_menu(page, "Delete the table")
    page.locator("#question-yes").click()
    expect(page.locator("#gone")).to_be_visible()


def test_a_browser_below_the_floor_is_told_so(visit):
    # A browser of its own, since the next test would find the spoilt sheet in its cache.
    page = visit("/", locale="sv")
    notice = page.locator(".too-old")
    expect(notice).to_be_hidden()

    def lacking_inset(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("(inset: 0)", "(unheard-of: 0)"))

    page.route("**/page.css", lacking_inset)
    page.reload()
    expect(notice).to_be_in_viewport(ratio=1)
    expect(notice).to_contain_text("minst iOS 15, Chrome 87 eller Firefox 91")
