"""A turn at the board: knowing that it has come, making the move, and seeing what others did."""

import re

from playwright.sync_api import expect

from tests.browser.board import (
    SLOW,
    button,
    codes,
    deal_again,
    in_turn,
    own_cards,
    pick,
    seat,
    sit,
)
from tests.browser.screens import LAPTOP, assert_accessible

SPY_ON_SIGNALS = """
window.signals = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { signals.push("tone"); start.call(this, at); };
navigator.vibrate = () => signals.push("buzz");
"""

SPY_ON_MOTION = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const place = this.closest(".seat")?.dataset.seat ?? (this.closest(".widow") ? "widow" : "air");
  moved.push(`${this.getAttribute("code") ?? this.classList[0]} ${place}`);
  return animate.apply(this, how);
};
"""


def test_a_swap_is_two_taps_in_either_order_and_a_confirmation(server, visit):
    first, second = in_turn(server.game(pace=SLOW))
    first.move("take")
    page = sit(visit, second)
    for own_first in (True, False):
        view = second.view()
        give, take = own_cards(second)[2], view["widow"][0]
        expect(button(page, "Knock")).to_be_visible()
        pick(page, give if own_first else take)
        expect(button(page, "Swap")).to_be_disabled()
        pick(page, take if own_first else give)
        assert second.view()["turn"] == view["turn"]

        button(page, re.compile("^Swap .+ for .+")).click()
        expect(seat(page, second).locator(f'[code="{take}"]')).to_be_visible()
        expect(page.locator(f'.widow [code="{give}"]')).to_be_visible()
        first.move("take")


def test_the_board_says_whose_turn_it_is_what_happened_and_what_may_be_done(server, visit):
    first, second, third = in_turn(server.game("la-viuda", people=3, pace=SLOW))
    names = [one["name"] for one in first.view()["seats"]]
    page = sit(visit, third)
    expect(page.locator(".prompt")).to_contain_text(f"It is {names[first.seat]}’s turn.")
    expect(seat(page, first)).to_have_attribute("aria-current", "true")
    expect(page.locator(".bar-buttons button")).to_have_count(0)
    lay = page.locator("[data-own] .card-row, .widow, .bar-buttons").evaluate_all
    boxes = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
    before = lay(boxes)

    first.move("pass")
    second.move("pass")
    expect(page.locator(".ticker-latest")).to_have_text(f"{names[second.seat]} passes.")
    expect(page.locator(".bar-buttons button")).to_have_text(["Take all five", "Pass"])
    assert lay(boxes) == before
    expect(page.get_by_role("log").locator("p").last).to_have_text(re.compile("or pass"))
    heard = page.locator(".board-voice p").all_text_contents()
    assert heard[-4:-1] == [*(f"{names[one.seat]} passes." for one in (first, second)), "Your turn"]

    button(page, "Take all five").click()
    expect(page.locator(".board-voice")).to_contain_text(re.compile(r"lays down \w+ of \w+s"))


def test_the_last_lap_is_unmistakable(server, visit):
    first, second, third = in_turn(server.game(people=3, pace=SLOW))
    page = sit(visit, third)
    rail = "(cloth) => getComputedStyle(cloth).borderBottomColor"
    calm = page.locator(".cloth").evaluate(rail)

    first.move("knock")
    expect(page.locator(".widow")).to_contain_text("Last lap")
    expect(seat(page, first)).to_contain_text("Knocked")
    assert page.locator(".cloth").evaluate(rail) != calm
    second.move("knock")
    expect(page.locator(".prompt")).to_contain_text("Your last move")
    expect(page.locator(".bar-buttons button")).to_have_text(["Take all five", "Stand"])
    assert_accessible(page)


def test_a_turn_rings_buzzes_and_marks_the_tab_until_it_is_muted(server, visit):
    first, second = in_turn(server.game(pace=SLOW))
    page = sit(visit, second, before=SPY_ON_SIGNALS)
    button(page, "Sort").click()
    quiet_title = page.title()

    first.move("take")
    expect(page).to_have_title(f"● Your turn · {quiet_title}")
    assert set(page.evaluate("signals.splice(0)")) == {"tone", "buzz"}
    first.act("react", reaction="👏")
    expect(seat(page, first).locator(".bubble")).to_have_text("👏")
    second.move("take")
    expect(page).to_have_title(quiet_title)

    page.evaluate("document.querySelector('#settings').showModal()")
    page.locator("[name=sound]").uncheck()
    page.locator("[name=vibration]").uncheck()
    first.move("knock")
    expect(page).to_have_title(f"● Your turn · {quiet_title}")
    assert page.evaluate("signals") == []


def test_motion_shows_each_take_swap_knock_chip_and_deal_unless_it_is_reduced(server, visit):
    players = server.game(people=3, pace=SLOW)
    first, second, third = in_turn(players)
    page = sit(visit, third, LAPTOP, before=SPY_ON_MOTION, reduced_motion="no-preference")

    def sees(*motions):
        page.wait_for_function("(all) => all.every((one) => moved.includes(one))", arg=motions)
        page.evaluate("moved.length = 0")

    laid = own_cards(first)
    first.move("take")
    sees(f"?? {first.seat}", *(f"{code} widow" for code in laid))
    give = own_cards(second)[0]
    second.move(f"swap {give} {laid[0]}")
    sees(f"{give} widow", f"{laid[0]} air")
    third.move("knock")
    sees(f"plate {third.seat}")
    first.move("knock")
    second.move("knock")
    sees("chip air")
    first.act("continue")
    second.act("continue")
    button(page, "Continue").click()
    third.wait_for(lambda view: view["hand"] == 2)
    sees("?? widow", *(f"{code} {third.seat}" for code in own_cards(third)))

    page.emulate_media(reduced_motion="reduce")
    in_turn(players)[0].move("take")
    expect(page.locator(".ticker-latest")).to_contain_text("takes the widow")
    assert page.evaluate("moved") == []


def test_sorting_goes_by_the_printed_rank_and_nothing_gives_the_wild_away(server, visit):
    players = server.game(people=8, pace=SLOW, chips=10)
    deal_again(players)
    while True:
        wild = "A23456789TJQK"[players[0].view()["centre"] - 1]
        holders = [one for one in players if any(code[0] == wild for code in own_cards(one))]
        if holders:
            break
        deal_again(players)
    page = sit(visit, holders[0])
    assert codes(seat(page, holders[0])) == own_cards(holders[0])

    button(page, "Sort").click()
    held = codes(seat(page, holders[0]))
    assert sorted(held) == sorted(own_cards(holders[0]))
    ranks = ["23456789TJQKA".index(code[0]) for code in held]
    assert ranks == sorted(ranks, reverse=True)
    assert "wild" not in page.locator(".board").evaluate("(board) => board.outerHTML").lower()
    expect(page.locator(".hand-name:visible")).to_have_count(0)
    page.reload()
    expect(button(page, "Sort")).to_have_attribute("aria-pressed", "true")


def test_a_learner_gets_a_lesson_once_for_each_kind_of_decision_and_the_wild_named(server, visit):
    players = server.game(pace=SLOW, learning=True)
    while not players[0].view()["centre"]:
        deal_again(players)
    first, second = in_turn(players)
    page = sit(visit, first)
    note = page.locator(".note-words")
    expect(note).to_contain_text("Trade a poor hand for the five hidden cards")
    expect(page.locator(".middle")).to_contain_text("Wild: A")
    name = first.view()["your_hand"]["name"]
    expect(seat(page, first).locator(".hand-name")).to_have_text(name)
    assert_accessible(page)

    first.move("take")
    second.move("take")
    expect(note).to_contain_text("The widow is open.")
    first.move("take")
    expect(note).to_be_empty()
    second.move("take")
    expect(button(page, "Knock")).to_be_enabled()
    expect(note).to_be_empty()
    first.move("take")
    second.move("knock")
    expect(note).to_contain_text("this is your last move")
    button(page, "Close the note").click()
    expect(note).to_be_empty()


def test_the_board_lights_up_on_ones_own_turn_for_a_phone_on_silent(server, visit):
    first, second = in_turn(server.game(pace=SLOW))
    page = sit(visit, second)
    frame = "() => getComputedStyle(document.querySelector('.board'), '::before').borderTopWidth"
    assert page.evaluate(frame) == "0px"
    first.move("take")
    page.wait_for_function(f"() => ({frame})() === '3px'")
    second.move("knock")
    page.wait_for_function(f"() => ({frame})() === '0px'")
