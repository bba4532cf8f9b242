"""One person, one name: coming back on another device, and being here twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import SLOW
from tests.browser.conftest import RIGGED
from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import (
    about,
    arrive,
    assert_usable,
    cards_in_sight,
    close_dialogs,
    from_menu,
    join,
    names_in_the_lobby,
    press,
)
from tests.clubs import found
from tests.server import Server, play_until, refused


@pytest.fixture(scope="module")
def forgetful(tmp_path_factory):
    """A server at which two seconds of silence is absence."""
    database = tmp_path_factory.mktemp("forgetful") / "viuda.sqlite"
    absence = {"VIUDA_ABSENT_SECONDS": "2", "VIUDA_HOST_SECONDS": "2"}
    with Server(database, env=absence, **RIGGED) as server:
        yield server


def claim_to_be(page, typed, name):
    page.get_by_label("Your name").fill(typed)
    press(page, "Join")
    press(page, f"Yes, I am {name}")
    expect(page.locator("#asking")).to_be_visible()


def test_the_host_lets_bo_back_in_from_any_dialog_and_bo_is_told_what_he_cannot_see(server, visit):
    players = ana, bo = server.game(pace=SLOW, chips=5)
    play_until(players, lambda view: view["hand_over"])
    ana.act("deal")
    host, page = arrive(visit, ana), arrive(visit, ana.spectator(), SMALL_PHONE)
    from_menu(host, "Standings")
    claim_to_be(page, "bo", "Bo")
    page.reload()
    expect(page.get_by_role("heading", name="Waiting for Ana to let you in")).to_be_visible()
    assert_usable(page)
    assert_usable(host)
    press(host, "Let in")

    expect(page.locator(".prompt")).to_contain_text("sees your cards from hand 3")
    assert cards_in_sight(page) == set()
    assert refused(bo.get()) == (401, "bad_token")
    expect(host.locator("#requests")).to_be_empty()
    from_menu(page, "Past hands")
    expect(page.locator("#hands .notice")).to_contain_text("only from hand 3 on")


def test_of_two_who_ask_for_one_name_each_has_a_number_and_may_give_up_or_be_refused(server, visit):
    ana = server.open_table()
    bo = ana.invite("Bo")
    host, page = arrive(visit, ana), arrive(visit, ana.spectator())
    claim_to_be(page, "Bo", "Bo")
    press(page, "Stop waiting")
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.locator("#door-farewell")).to_be_empty()
    assert ana.view()["requests"] == []

    rival = ana.invite(person=bo.person)
    claim_to_be(page, "Bo", "Bo")
    number = page.locator("#asking-number").inner_text()
    press(host.locator(".request", has_text=f"“{number}”"), "Turn away")
    expect(page.locator("#door-farewell")).to_contain_text("did not let you in")
    assert ana.view()["requests"] == [rival.view()["asking"]]


def test_the_host_merges_from_people_and_from_the_ledger(server, visit):
    players = ana, bo = server.game(chips=1)
    play_until(players)
    ana.act("remove", person=bo.person)
    again, twin = ana.invite("Bo"), ana.invite("Ana", watch=True)
    ana.act("rematch")
    play_until([ana, again])
    page = arrive(visit, ana, SMALL_PHONE)

    about(page, "Ana 2", "Merge with another name")
    press(page.locator("#merging"), "Ana")
    expect(page.locator("#question").get_by_label("Ana", exact=True)).to_be_checked()
    assert_usable(page)
    press(page, "Merge")
    expect(page.locator("#people-watching")).to_be_hidden()
    assert refused(twin.get()) == (401, "bad_token")
    close_dialogs(page)

    from_menu(page, "Standings")
    press(page, "Merge Bo with another name")
    press(page.locator("#merging"), "Bo 2")
    expect(page.locator("#question")).to_contain_text("one person, Bo, with one seat")
    press(page, "Merge")
    expect(page.locator(".standings li")).to_have_count(2)
    assert again.view()["me"]["name"] == "Bo"


def test_a_seats_link_on_a_device_with_another_name_makes_one_person(server, visit):
    ana, bo = server.game(pace=SLOW)
    page = arrive(visit, ana.invite("Bo"))
    page.goto(ana.act("hand_back", person=bo.person)["grant"]["url"])
    expect(page.locator("#link")).to_contain_text("here as Bo 2")
    press(page, "Yes, I am Bo")
    expect(page.get_by_role("group", name="Bo (you)")).to_be_visible()
    assert ana.view()["watchers"] == []


def test_a_browser_whose_storage_was_emptied_still_has_its_seat(server, visit):
    ana = server.open_table()
    page = arrive(visit, ana.spectator())
    with page.expect_response(lambda answer: "/device" in answer.url and answer.status == 204):
        join(page, "Bo")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator(".chair-remark")).to_have_text(["Host", "You"])
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Bo"])


def test_a_deputy_is_offered_only_a_deputys_part_and_the_absent_host_pays_nothing(forgetful, visit):
    players = ana, bo, cai = forgetful.game("stud", people=3, open_ended=True)
    ana.act("last_deal")
    play_until(players, choose=lambda view: "cc")
    page, other = (arrive(visit, player, at=forgetful.url) for player in (bo, cai))
    expect(page.locator(".prompt")).to_contain_text("Ana is away, and will not play or pay.")
    deputy = page if bo.wait_for(lambda view: view["host"] != 1)["host"] == bo.person else other
    press(deputy, "Menu")
    expect(deputy.locator("#menu-host")).to_have_text("As the deputy")
    expect(deputy.get_by_role("button", name="Delete the table")).to_be_hidden()
    press(deputy, "People")
    expect(deputy.locator("#people-seated")).to_contain_text("You · Deputy")
    deputy.locator("#people").get_by_role("button", name="Ana").click()
    expect(deputy.locator("#person .entry")).to_contain_text(["Hand the seat back", "Merge"])
    expect(deputy.locator("#person .entry", has_text="Give help")).to_have_count(1)
    expect(deputy.locator("#person .entry")).to_have_count(3)
    close_dialogs(deputy)

    press(deputy, "Play again")
    expect(deputy.locator('[data-seat="0"] .tag')).to_have_text("Seat kept")
    back = arrive(visit, ana, at=forgetful.url)
    expect(back.locator(".prompt")).to_contain_text("have paid nothing")
    press(back, "Deal me in")
    press(back, "Pay a stake")
    expect(back.locator(".prompt")).to_contain_text("Your new chips come before the next hand.")


def test_the_servers_computer_lets_a_host_in_and_the_old_phone_comes_back(forgetful, visit):
    ana = forgetful.open_table()
    laptop = arrive(visit, ana.spectator(), at=forgetful.url)
    new = ana.invite(person=1)
    press(laptop.locator("#requests"), "Let in")
    with new.live() as live:
        live.until(lambda view: view["me"])
    old = arrive(visit, ana, at=forgetful.url)
    for _again in range(2):
        expect(old.locator("#door-farewell")).to_contain_text("You can take your place back")
        old.reload()
    press(old, "Take my place back")
    expect(old.locator("#lobby")).to_be_visible()
    assert new.get().status_code == 401


def test_after_a_removal_a_guest_waits_and_an_organiser_answers_on_the_clubs_page(forgetful, visit):
    ana = found(forgetful)
    table = ana.invite("Bo").open_table()
    ana.act("remove", member=ana.invite("Cai").id)
    guest = arrive(visit, table.spectator(), at=forgetful.url)
    join(guest, "Marta")
    expect(guest.locator("#asking-words")).to_contain_text("Bo is being asked whether you may join")
    club = visit(f"{forgetful.url}/c/{ana.club}#token={ana.token}")
    expect(club.locator("#applicants")).to_contain_text("Marta asks to join as a guest.")
    press(club.locator("#applicants"), "Let in")
    expect(guest.locator("#lobby")).to_contain_text("Marta")
    expect(club.locator("#applicants")).to_be_empty()
