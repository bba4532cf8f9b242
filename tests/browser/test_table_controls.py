from playwright.sync_api import expect

from tests.browser.table_page import (
    about,
    arrive,
    assert_usable,
    close_dialogs,
    from_menu,
    names_in_the_lobby,
    press,
)
from tests.server import play_until, refused


def test_an_unseated_host_orders_the_seats_by_keyboard(server, visit):
    ana = server.open_table()
    for name in ("Bo", "Cai", "Dora"):
        ana.invite(name)
    page = arrive(visit, ana)
    press(page, "Watch instead")
    expect(names_in_the_lobby(page)).to_have_text(["Bo", "Cai", "Dora"])
    press(page, "Order the seats")
    expect(page.locator("#people-direction")).to_contain_text("the next on their right")
    page.get_by_role("button", name="Move Dora up").focus()
    for order in (["Bo", "Dora", "Cai"], ["Dora", "Bo", "Cai"]):
        page.keyboard.press("Enter")
        expect(page.locator("#people-seated bdi")).to_have_text(order)
        expect(page.locator("[aria-busy]")).to_have_count(0)
    close_dialogs(page)

    first, second = (names_in_the_lobby(page).nth(place).bounding_box() for place in (0, 1))
    assert second["x"] > first["x"], "the next in play sits on the right"
    press(page, "Start the game")
    view = ana.wait_for(lambda view: view["phase"] == "playing")
    assert [seat["name"] for seat in view["seats"]] == ["Dora", "Bo", "Cai"]


def test_the_host_pauses_calls_the_last_deal_returns_to_the_lobby_and_deletes(server, visit):
    players = ana, _bo = server.game("la-viuda")
    page = arrive(visit, ana)
    from_menu(page, "Pause the game")
    expect(page.locator(".toast")).to_have_text("Ana paused the game.")
    assert ana.view()["paused"]
    from_menu(page, "Resume the game")
    from_menu(page, "Call the last deal")
    press(page.locator("#question"), "Last deal")
    expect(page.locator("#table-stage")).to_have_text("Last deal")
    assert play_until(players)["hand"] == 1

    from_menu(page, "Back to the lobby")
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Bo"])
    from_menu(page, "Delete the table")
    press(page, "Delete")
    expect(page.get_by_role("heading", name="This table is closed")).to_be_visible()
    assert refused(ana.get()) == (404, "no_such_table")


def test_the_host_seats_a_stand_in_removes_a_player_and_passes_the_role_on(server, visit):
    ana, bo, cai, _dora = server.game(people=4, pace=60)
    page = arrive(visit, ana)
    about(page, "Dora", "Let a bot stand in")
    expect(page.locator("#people-seated li").last).to_contain_text("A bot is standing in")
    close_dialogs(page)

    about(page, "Cai", "Remove")
    expect(page.locator("#question")).to_contain_text("forfeit their chips")
    press(page.locator("#question"), "Remove")
    expect(page.locator("#people .toast").last).to_have_text("The host removed Cai.")
    assert refused(cai.get()) == (401, "bad_token")
    close_dialogs(page)

    about(page, "Bo", "Make host")
    press(page.locator("#question"), "Make host")
    expect(page.locator("#people-seated button")).to_have_count(0)
    assert ana.view()["host"] == bo.person
    close_dialogs(page)
    press(page, "Menu")
    expect(page.locator("#menu .entry:visible")).to_have_text(
        [
            "Add someone on this phone",
            "Pick your face",
            "Move to another device",
            "Give up your seat",
        ]
    )


def test_leaving_says_what_it_costs_and_a_double_tap_does_not_confirm_it(server, visit):
    _ana, bo, _cai = server.game(people=3, pace=60)
    page = arrive(visit, bo)
    press(page, "Menu")
    # The confirming button comes up under the right-hand end of this one.
    page.get_by_role("button", name="Give up your seat").dblclick(position={"x": 300, "y": 20})
    expect(page.locator("#question")).to_contain_text("You forfeit your 3 chips")
    assert_usable(page)
    press(page, "Cancel")
    assert not bo.view()["seats"][1]["leaving"]
    from_menu(page, "Give up your seat")
    press(page, "Leave the game")
    expect(page.locator(".toast")).to_have_text("Bo left the game.")


def test_at_open_ended_stud_a_player_sits_out_and_leaves_with_their_chips(server, visit):
    ana, _bo = server.game("stud", open_ended=True, pace=60)
    page = arrive(visit, ana)
    from_menu(page, "Sit out")
    expect(page.locator("#question")).to_contain_text("check or fold for the rest of this hand")
    press(page.locator("#question"), "Sit out")
    ana.wait_for(lambda view: view["seats"][0]["sitting_out"])
    from_menu(page, "Sit back in")
    ana.wait_for(lambda view: not view["seats"][0]["sitting_out"])
    from_menu(page, "People")
    press(page, "Easy")
    expect(page.locator("#people-watching")).to_contain_text("Waiting for a seat")
    close_dialogs(page)
    press(page, "Menu")
    page.locator("#menu [data-action=leave]").click()
    expect(page.locator("#question")).to_contain_text("leave with your chips")
