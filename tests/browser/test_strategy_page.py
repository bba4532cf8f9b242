from playwright.sync_api import expect

from tests.browser.screens import (
    SMALL_PHONE,
    assert_accessible,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)


def test_the_rules_lead_to_a_strategy_guide_that_fits_the_smallest_phone(visit):
    page = visit("/rules/viuda-negra", SMALL_PHONE)
    page.get_by_role("link", name="Read the strategy guide").click()
    expect(page.get_by_role("row", name="4 Pair of")).to_be_visible()
    expect(page.locator("playing-card").first).to_be_visible()
    assert_fits_across(page)
    assert_easy_to_tap(page)
    assert_accessible(page)
    double_the_text(page)
    assert_fits_across(page)


def test_the_figures_are_written_as_the_readers_language_writes_them(visit):
    page = visit("/strategy?lang=sv", color_scheme="dark")
    expect(page.locator("td.best").first).to_contain_text(",")
    assert_accessible(page)


def test_the_rules_of_stud_lead_to_its_own_chapter(visit):
    page = visit("/rules/stud", SMALL_PHONE)
    page.get_by_role("link", name="Read the strategy guide").click()
    expect(page.get_by_role("heading", name="which two cards to play")).to_be_in_viewport()
