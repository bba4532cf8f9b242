"""A club's night on one organiser's phone, with no network."""

from playwright.sync_api import expect

from tests.browser.table_page import press
from tests.clubs import found


def test_an_organiser_imports_a_night_and_runs_a_tournament_with_real_cards(new_phone):
    phone = new_phone()
    page = phone.start()
    phone.wait_until_stored()
    phone.host.online = False
    ana = found(phone.server)
    ana.invite("Bo")
    ana.bring("Date,Name,Result\n2024-03-07,Ana,12\n2024-03-07,Bo,-12\n")

    page.goto(f"/c/{ana.club}#token={ana.token}")
    page.get_by_role("link", name="New tournament").click()
    press(page, "Everybody")
    press(page, "Set it up")
    press(page, "Start the tournament")
    press(page.locator("#question"), "Start")
    page.locator(".seat-plate", has_text="Bo").wait_for()
    page = phone.restart(page.tab.url.removeprefix(phone.host.url))
    page.locator(".seat-plate", has_text="Bo").click()
    expect(page.locator("#for-a-tv")).to_be_hidden()
    press(page, "Bo is out")
    expect(page.locator("#tournament-headline")).to_have_text("Ana wins!")
    assert ana.ledger()["games"] == 2
