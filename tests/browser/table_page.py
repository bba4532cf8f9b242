"""Getting about the table page, as the tests of its parts all do."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_accessible, assert_easy_to_tap, assert_fits_across

AWKWARD_NAMES = ("<b>Zoë</b>", "=1+1", "W" * 24)
LATE_PARTS = """async () => {
  const { src } = document.querySelector('script[src$="/table/main.js"]');
  await (await import(new URL("parts.js", src))).loadTheRest();
}"""


def arrive(visit, player, size=PHONE, *, at="", **options):
    """The table's page in a browser that holds this player's token, once it has all loaded."""
    token = f"#token={player.token}" if player.token else ""
    page = visit(f"{at}/t/{player.table}{token}", size, **options)
    expect(page.locator("#table-stage")).not_to_be_empty()
    expect(page.locator("#arriving")).to_be_hidden()
    page.evaluate(LATE_PARTS)
    return page


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def from_menu(page, name):
    press(page, "Menu")
    press(page.locator("#menu"), name)


def close_dialogs(page):
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")


def about(page, name, power):
    from_menu(page, "People")
    page.locator("#people").get_by_role("button", name=name).first.click()
    page.locator("#person").get_by_role("button", name=power).click()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#door")).to_be_hidden()


def names_in_the_lobby(page):
    return page.locator(".chair-name")


def cards_in_sight(page, board="#board"):
    """Those of the hand. The cards drawn for the deal go back, and may be dealt to anybody."""
    return set(
        page.locator(f"{board} playing-card:not(.dealer-draw *):visible").evaluate_all(
            "(cards) => cards.map((card) => card.getAttribute('code'))"
        )
    ) - {"??"}


def own_cards(player):
    view = player.view()
    return set(view["seats"][view["you"]]["cards"])


def expect_own_cards(page, player):
    for code in own_cards(player):
        expect(page.locator(f"#board playing-card[code='{code}']")).to_be_visible()


def assert_nothing_spills(page):
    """The page's frame is fixed, so its screens and feeds would scroll sideways in its place."""
    assert_fits_across(page)
    spilling = page.evaluate(
        """() => [...document.querySelectorAll(".top-bar, .vestibule, .lobby-floor, .feed, #side")]
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.id || box.className)"""
    )
    assert not spilling, spilling


def assert_usable(page):
    assert_nothing_spills(page)
    assert_easy_to_tap(page)
    assert_accessible(page)
