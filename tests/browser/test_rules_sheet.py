"""The one sheet, as a browser prints it."""

import re

import pytest
from playwright.sync_api import expect

from viuda.languages import LANGUAGES

# The house rules that take the most words.
WIDOW = {
    "wilds": True,
    "jokers": 2,
    "closed_moves": "both",
    "open_passing": True,
    "rebuys": [10] * 5,
    "rebuy_stakes": 0,
}
STUD = {"currency": "EUR", "stake": 500, "blinds_double": 10, "ace_low": False}
WORDIEST = {"viuda-negra": WIDOW, "la-viuda": WIDOW, "stud": STUD}


@pytest.mark.parametrize("game", WORDIEST)
def test_the_wordiest_sheet_is_one_page_of_either_paper_in_each_language(server, visit, game):
    table = server.open_table(game, **WORDIEST[game]).table
    page = visit(f"/rules/{game}")
    page.get_by_role("link", name="One sheet to print").click()
    expect(page.locator("#print")).to_be_visible()
    for language in LANGUAGES:
        page.goto(f"/t/{table}/rules/sheet?lang={language}&text=200")
        expect(page.locator(".order svg").first).to_be_attached()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, language


def test_a_sheet_without_a_stake_has_no_pot_and_tells_of_ties_and_standing(server, visit):
    table = server.open_table("viuda-negra", stake=0, chips=5).table
    sheet = visit(f"/t/{table}/rules/sheet").locator(".one-sheet")
    for words in ("Everyone gets 5 chips.", "tie for the lowest hand all pay", "choose Stand"):
        expect(sheet).to_contain_text(words)
    expect(sheet).not_to_contain_text(re.compile(r"\b(stakes?|pot)\b"))
