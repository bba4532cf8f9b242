"""Faces, the pot, the draw for dealer, and the show that ends a hand and a game."""

from playwright.sync_api import expect

from tests.browser.board import (
    SLOW,
    assert_laid_out,
    button,
    in_turn,
    move_to,
    seat,
    sit,
    to_the_showdown,
)
from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import arrive, assert_usable, close_dialogs, from_menu, press
from tests.server import play_until

RUNNING = "(node) => node.getAnimations({ subtree: true }).length"


def test_a_face_is_picked_once_and_worn_at_the_next_table_too(server, visit):
    ana = server.open_table()
    ana.invite("Bo")
    page = arrive(visit, ana, SMALL_PHONE)
    press(page, "Pick your face")
    expect(page.get_by_role("button", name="Cat, Bo")).to_be_disabled()
    assert_usable(page)
    press(page, "Grandmother")
    expect(page.locator("#faces")).to_be_hidden()
    expect(page.locator('.chair [href$="#grandmother"]')).to_be_attached()

    again, _bo = server.game(pace=SLOW)
    move_to(page, again)
    expect(seat(page, again).locator('[href$="#grandmother"]')).to_be_attached()


def test_nine_see_the_pot_and_then_who_pays(server, visit):
    players = server.game(people=9, pace=SLOW, stake=2.5, currency="EUR")
    page = sit(visit, players[0], SMALL_PHONE)
    expect(page.locator(".purse")).to_have_text("Pot: €22.50")
    assert_laid_out(page)
    loser = players[to_the_showdown(players)["result"]["losers"][0]]
    tag = seat(page, loser).get_by_text("Pays a chip")
    expect(tag).to_be_in_viewport(ratio=0.99)
    assert tag.evaluate("(tag) => tag.scrollWidth <= tag.clientWidth")


def test_a_tap_skips_the_showdown_and_the_finale_and_with_no_stake_there_are_places(server, visit):
    players = ana, _bo = server.game(pace=SLOW, chips=1, rebuys=[])
    page = sit(visit, ana, reduced_motion="no-preference")
    page.clock.install()
    page.clock.pause_at(4_000_000_000)
    end = play_until(players)
    expect(button(page, "Skip")).to_be_visible()
    page.locator(".board-table").click()
    expect(page.locator(".verdict-words")).to_be_visible()
    page.clock.resume()

    button(page, "Continue").click()
    finale = page.locator(".winner")
    assert finale.evaluate(RUNNING)
    finale.click()
    assert not finale.evaluate(RUNNING)
    expect(finale.locator("li")).to_have_text(
        [f"{row['name']} {row['place']}" for row in end["standings"]]
    )
    from_menu(page, "Standings")
    expect(page.locator(".standings strong")).to_have_text(["1 win", "0 wins"])


def test_the_draw_for_dealer_is_shown_and_explained(server, visit):
    players = ana, _bo = server.game("la-viuda", pace=SLOW)
    page = sit(visit, ana, SMALL_PHONE)
    dealer = players[ana.view()["dealer"]].view()["me"]["name"]
    expect(page.locator(".dealer-draw p")).to_have_text(f"The lowest card deals: {dealer}.")
    expect(page.locator(".dealer-draw [data-deals] bdi")).to_have_text(dealer)


def test_back_closes_a_dialog_and_a_used_links_code_goes_by_itself(server, visit):
    ana = server.open_table()
    bo = ana.invite("Bo")
    page = arrive(visit, ana)
    from_menu(page, "People")
    page.go_back()
    expect(page.locator("#people")).to_be_hidden()

    page.locator(".chair").get_by_role("button", name="Bo").click()
    page.get_by_role("button", name="Hand the seat back").click()
    press(page, "Hand it back")
    expect(page.locator("#grant")).to_be_visible()
    key = page.locator("#grant input").input_value().partition("key=")[2]
    assert bo.spectator().post("/seats", key=key).is_success
    expect(page.locator("#grant")).to_be_hidden()


def test_a_free_life_is_one_change_and_a_currency_brings_a_stake_that_will_do(server, visit):
    ana = server.open_table()
    page = arrive(visit, ana)
    press(page, "Change the game or the rules")
    expect(page.get_by_role("group", name="If everybody passes…")).to_contain_text("another answer")
    page.get_by_label("One free life").check()
    press(page, "Save the rules")
    options = ana.wait_for(lambda view: view["options"]["rebuys"] == [1])["options"]
    assert options["rebuy_stakes"] == 0
    expect(page.locator("#lobby dd").get_by_text("No", exact=True)).to_have_count(0)

    press(page, "Change the game or the rules")
    page.locator('#changing [value="stud"]').check()
    page.get_by_label("Currency").select_option("EUR")
    press(page, "Save the rules")
    assert ana.wait_for(lambda view: view["game"] == "stud")["options"]["stake"] == 100


def test_with_nine_seats_and_large_text_the_centre_is_in_sight_on_ones_turn(server, visit):
    page = sit(visit, in_turn(server.game(people=9, pace=SLOW))[0], SMALL_PHONE)
    from_menu(page, "Settings")
    page.locator('#settings [value="200"]').check()
    close_dialogs(page)
    for part in (".middle .centre", ".widow .card-row", "[data-own] .card-row"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
