"""A guest who comes again, a game that is not counted yet, and who pays for the next."""

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.test_club_page import assert_usable, at_the_club, join
from tests.clubs import found

CHIPS = {"real_cards": True, "currency": "EUR", "stake": 20}


def test_a_guest_comes_again_and_her_game_is_counted_when_it_ends(server, visit):
    ana = found(server)
    (before := ana.open_table("stud", **CHIPS)).invite("Marta")
    before.start()
    before.act("counts", chips=[1000, 3000])

    host = ana.open_table("stud", **CHIPS)
    marta = visit(f"/t/{host.table}", SMALL_PHONE)
    join(marta, "marta")
    expect(marta.locator("#door-known")).to_contain_text("a guest here before, as Marta?")
    marta.get_by_role("button", name="Yes, I am Marta").click()
    expect(marta.locator("#door")).to_be_hidden()
    host.invite("Dan")
    host.start()

    page = at_the_club(visit, ana, SMALL_PHONE)
    page.get_by_text("Ledger", exact=True).first.click()
    expect(page.locator("#unbooked")).to_contain_text("Ana, marta and Dan")
    assert_usable(page)
    host.act("counts", chips=[None, None, 2000])
    host.act("counts", chips=[1500, 2500, 2000])
    expect(page.locator("#unbooked")).to_be_hidden()
    assert ana.balances() == {"Marta": 15, "Dan": 0, "Ana": -15}
    expect(marta.locator("#score-prompt")).to_have_text(
        "To play again: Ana and marta pay €20 each."
    )
