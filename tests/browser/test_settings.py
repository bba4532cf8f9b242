from playwright.sync_api import expect

from tests.browser.screens import (
    LAPTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)
from tests.browser.table_page import arrive, press


def open_settings(page):
    page.locator("[data-opens=settings]").click()


def suit_colours(page):
    return page.eval_on_selector_all(
        ".deck-sample svg", "cards => new Set(cards.map((one) => getComputedStyle(one).color)).size"
    )


def test_settings_take_effect_at_once_and_are_kept(visit):
    page = visit("/rules/bridge", SMALL_PHONE, color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    open_settings(page)
    assert suit_colours(page) == 2
    assert_accessible(page)
    page.get_by_label("Light").check()
    page.get_by_label("Four-colour deck").check()
    page.get_by_label("Sound").uncheck()
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    assert suit_colours(page) == 4

    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    kept = page.evaluate("import('/static/page/settings.js').then((module) => module.settings)")
    assert kept == {"sound": False, "vibration": True, "fourColours": True}
    open_settings(page)
    assert_accessible(page)
    assert_easy_to_tap(page)
    double_the_text(page)
    assert_fits_across(page)


def test_a_chosen_language_outranks_the_browser_and_the_link(visit):
    page = visit("/?lang=es", locale="sv-SE")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    open_settings(page)
    page.get_by_role("button", name="Català").click()
    expect(page.locator("html")).to_have_attribute("lang", "ca")
    page.goto("/judge")
    expect(page.locator("html")).to_have_attribute("lang", "ca")


def test_the_settings_open_and_close_by_keyboard_or_by_a_tap_outside(visit):
    page = visit("/rules/bridge", LAPTOP)
    button, dialog = page.get_by_role("button", name="Settings"), page.locator("#settings")
    button.press("Enter")
    expect(dialog.get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button).to_be_focused()
    button.click()
    dialog.get_by_role("heading").click()
    expect(dialog).to_be_visible()
    page.mouse.click(5, 400)
    expect(dialog).to_be_hidden()


def test_the_server_sets_each_setting_so_that_safari_keeps_it_even_one_from_an_older_release(
    server, visit
):
    page = visit("/judge")
    page.context.add_cookies([{"name": "theme", "value": "dark", "url": server.url}])
    with page.expect_response("**/api/settings?*") as old:
        page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    open_settings(page)
    with page.expect_response("**/api/settings?*") as new:
        page.get_by_label("Four-colour deck").check()
    assert old.value.header_value("set-cookie").startswith("viuda_theme=dark; Max-Age=34560000")
    assert new.value.header_value("set-cookie").startswith("viuda_fourColours=on; Max-Age=34560000")


def test_vibration_is_offered_only_where_it_works(visit):
    firefox = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
    for page, offered in ((visit("/judge"), True), (visit("/judge", user_agent=firefox), False)):
        open_settings(page)
        expect(page.get_by_label("Vibration")).to_be_visible(visible=offered)


REFUSE_BEFORE_A_TAP = """
let tapped = false;
addEventListener("pointerdown", () => (tapped = true));
Object.assign(window, { refused: 0, granted: 0 });
(navigator.wakeLock ?? {}).request = async () => {
  if (!tapped) throw new DOMException(++window.refused, "NotAllowedError");
  window.granted++;
  return Object.assign(new EventTarget(), { release() {} });
};"""


def test_a_wake_lock_that_was_refused_is_asked_for_again_on_a_tap(server, visit):
    page = arrive(visit, server.open_table(), before=REFUSE_BEFORE_A_TAP)
    page.wait_for_function("() => window.refused === 1")
    press(page, "Menu")
    page.wait_for_function("() => window.granted === 1")
