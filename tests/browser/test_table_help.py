"""The host gives one person help."""

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import about, arrive, close_dialogs, from_menu


def test_the_hint_button_comes_to_one_screen_and_everybody_is_told(visit, server):
    ana, bo = server.game("viuda-negra", pace=60)
    hosts, childs = arrive(visit, ana), arrive(visit, bo)
    hint = {
        page: page.locator("#board").get_by_role("button", name="Hint") for page in (hosts, childs)
    }
    about(hosts, "Bo", "Give help")
    close_dialogs(hosts)
    expect(hint[childs]).to_be_visible()
    expect(childs.locator("body")).to_contain_text("Bo now has help")
    expect(hint[hosts]).to_be_hidden()
    television = visit(f"/t/{ana.table}/tv")
    for page in (hosts, childs, television):
        marked = page.locator("#board .seat", has_text="Has help")
        expect(marked.locator(".seat-name")).to_have_text(["Bo"])
        expect(marked.get_by_text("Has help")).to_be_visible()
    from_menu(childs, "People")
    expect(childs.locator("#people")).to_contain_text("Has help")
    close_dialogs(childs)
    about(hosts, "Bo", "Stop the help")
    expect(hint[childs]).to_be_hidden()


def test_somebody_for_whom_a_bot_stands_in_is_still_seen_to_have_help(visit, server):
    ana, bo = server.game("viuda-negra", pace=60)
    for action in ("help", "stand_in"):
        ana.act(action, person=bo.person)
    remark = arrive(visit, ana, SMALL_PHONE).locator("#board .seat-away", has_text="Bot plays")
    bulb = remark.get_by_role("img", name="Has help").locator("svg")
    expect(bulb).to_be_in_viewport(ratio=1)
