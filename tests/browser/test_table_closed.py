from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import arrive, from_menu, names_in_the_lobby
from tests.browser.test_club_page import at_the_club, join
from tests.clubs import found

CLOSED = "The host has closed this table to newcomers."


def test_a_guest_and_a_member_are_told_that_the_table_is_closed_until_it_opens(server, visit):
    ana = found(server)
    host = ana.open_table()
    page = arrive(visit, host)
    from_menu(page, "Close to newcomers")
    host.wait_for(lambda view: "open_table" in view["me"]["can"])

    guest = visit(f"/t/{host.table}", SMALL_PHONE)
    join(guest, "Marta")
    expect(guest.locator("#door-problem")).to_have_text(CLOSED)
    member = at_the_club(visit, ana.invite("Bo"), SMALL_PHONE)
    member.goto(f"{server.url}/t/{host.table}")
    expect(member.get_by_text(CLOSED)).to_be_visible()

    from_menu(page, "Open to newcomers")
    host.wait_for(lambda view: "close_table" in view["me"]["can"])
    join(guest, "Marta")
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Marta"])
