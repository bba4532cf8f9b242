import pytest
from playwright.sync_api import expect

from tests.browser.screens import (
    SMALL_PHONE,
    assert_accessible,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)


@pytest.mark.parametrize(
    ("game", "theme"), [("viuda-negra", "light"), ("la-viuda", "dark"), ("stud", "dark")]
)
def test_the_rules_can_be_read_on_the_smallest_phone(visit, game, theme):
    page = visit(f"/rules/{game}", SMALL_PHONE, color_scheme=theme)
    page.get_by_role("link", name="Which hand beats which?").click()
    expect(
        page.locator(".order").get_by_role("img", name="ten of hearts").first
    ).to_be_in_viewport()
    assert_fits_across(page)
    assert_easy_to_tap(page)
    assert_accessible(page)
    double_the_text(page)
    assert_fits_across(page)


def test_the_article_brings_its_cards_and_its_look_into_another_page(visit):
    page = visit("/rules/bridge")
    page.evaluate(
        """async () => {
          const { fetchText } = await import("/static/page/server/api.js");
          document.querySelector("main").innerHTML = await fetchText("rules/stud?part=article");
        }"""
    )
    expect(page.get_by_role("img", name="king of diamonds").first).to_be_visible()
    expect(page.locator(".rules")).to_have_css("display", "grid")
