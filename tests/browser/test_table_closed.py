from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import arrive, from_menu, names_in_the_lobby
from tests.browser.test_club_page import at_the_club, join
from tests.clubs import found

CLOSED = "The host has closed this table to newcomers."


def test_a_guest_and_a_member_can_only_watch_a_closed_table_until_it_opens(server, visit):
    ana = found(server)
    host = ana.open_table()
    page = arrive(visit, host)
    from_menu(page, "Close to newcomers")
    host.wait_for(lambda view: "open_table" in view["me"]["can"])

    guest = visit(f"/t/{host.table}", SMALL_PHONE)
    for told in (guest.locator("#door-news"), page.locator("#lobby [data-directions]")):
        expect(told).to_have_text(CLOSED)
    join(guest, "Marta")
    expect(guest.locator("#door-problem")).to_have_text(CLOSED)
    member = at_the_club(visit, ana.invite("Bo"), SMALL_PHONE)
    expect(member.get_by_role("link", name="Watch")).to_be_visible()
    expect(member.get_by_role("button", name="Take a seat")).to_be_hidden()
    member.get_by_role("link", name="Watch").click()
    member.locator("#door-join").click()
    expect(member.locator("#door-problem")).to_have_text(CLOSED)
    for watcher in (guest, member):
        watcher.locator("#door-watch").click()
        expect(names_in_the_lobby(watcher)).to_have_text(["Ana"])
        watcher.locator("#watching button").click()

    from_menu(page, "Open to newcomers")
    host.wait_for(lambda view: "close_table" in view["me"]["can"])
    join(guest, "Marta")
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Marta"])
    member.locator("#door-join").click()
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Marta", "Bo"])
