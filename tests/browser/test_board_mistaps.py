"""No tap costs chips that the player did not mean to pay."""

import re

from playwright.sync_api import expect

from tests.browser.board import SLOW, button, in_turn, middle_of, seat, sit, to_the_showdown
from tests.browser.screens import SMALL_PHONE, assert_accessible, assert_easy_to_tap
from tests.server import eventually

# The second tap of a slow double tap, or a thumb that was already falling.
TAP_AS_IT_APPEARS = """(label) => {
  const row = document.querySelector(".bar-buttons");
  new MutationObserver((_changes, observer) => {
    const button = [...row.children].find((one) => one.textContent === label);
    if (!button) return;
    observer.disconnect();
    setTimeout(() => { button.click(); window.tapped = label; });
  }).observe(row, { childList: true, subtree: true });
}"""


def stud(server, people=2, limit="no-limit"):
    return in_turn(server.game("stud", people=people, pace=SLOW, limit=limit))


def chips(player):
    return player.view()["seats"][player.seat]["chips"]


def test_a_raise_has_its_legal_sizes_at_one_tap_and_a_field_for_any_other(server, visit):
    first, second, _third = stud(server, 3, "pot-limit")
    page = sit(visit, first, SMALL_PHONE)
    expect(page.locator(".size:visible")).to_have_text(["Least 4", "Pot 7"])
    button(page, "Pot 7").click()
    expect(button(page, "Raise to 7")).to_be_enabled()
    assert_easy_to_tap(page)

    field = page.get_by_label("Raise to")
    for wrong in ("3", "8", "4.5", "", "five"):
        field.fill(wrong)
        expect(button(page, "Raise to …")).to_be_disabled()
        expect(page.locator(".prompt")).to_contain_text("Choose from 4 to 7.")
    assert_accessible(page)
    field.fill(" 6 ")
    field.press("Enter")
    expect(button(page, "Raise to 6")).to_be_focused()
    button(page, "Raise to 6").click()
    assert second.wait_for(lambda view: view["legal"])["call"] == 5


def test_the_first_to_act_in_a_new_hand_is_offered_the_least_raise(server, visit):
    players = server.game("stud", pace=SLOW, limit="no-limit")
    first, second = in_turn(players)
    first.move("f")
    page = sit(visit, second)
    players[0].act("deal")
    expect(button(page, "Raise to 4")).to_be_enabled()


def test_going_all_in_is_confirmed_whether_by_a_raise_or_by_a_call(server, visit):
    first, second = stud(server)
    page = sit(visit, first)
    button(page, "All-in 100").click()
    button(page, "Raise to 100").dblclick()
    expect(page.locator(".prompt")).to_contain_text("Go all-in?")
    button(page, "Cancel").click()
    assert chips(first) == 99

    first.move("cc")
    second.move("cbr 100")
    button(page, "Call 98").click()
    expect(page.locator(".prompt")).to_contain_text("That is all 98 of your chips.")
    assert chips(first) == 98
    button(page, "Yes, all-in").click()
    assert first.wait_for(lambda view: view["hand_over"])["result"]["pots"][0]["chips"] == 200


def test_declining_a_rebuy_is_confirmed(server, visit):
    players = server.game(people=3, pace=SLOW, chips=1)
    loser = players[to_the_showdown(players)["to_act"]]
    page = sit(visit, loser)
    expect(page.locator(".prompt")).to_contain_text("Pay another stake of 1 for 2 chips?")
    assert_accessible(page)
    button(page, "No, thanks").click()
    expect(page.locator(".prompt")).to_contain_text("Leave the game?")
    assert loser.view()["legal"] == ["rebuy", "leave"]
    button(page, "Yes, I am out").click()
    expect(page.locator("[data-own] .tag")).to_have_text("Out")


def test_a_price_that_changes_under_the_thumb_is_not_paid(server, visit):
    first, second = stud(server)
    page = sit(visit, first)
    expect(button(page, "Call 1")).to_be_enabled()

    page.mouse.move(*middle_of(button(page, "Call 1")))
    page.mouse.down()
    first.move("cc")
    second.move("cbr 10")
    expect(button(page, "Call 8")).to_be_enabled()
    page.mouse.up()
    expect(page.locator(".note-words")).to_contain_text("The price is now 8. Nothing was paid")
    assert chips(first) == 98

    page.evaluate(TAP_AS_IT_APPEARS, "Call 40")
    first.move("cbr 20")
    second.move("cbr 60")
    expect(page.locator(".note-words")).to_contain_text("The price is now 40. Nothing was paid")
    assert chips(first) == 80

    held = []
    page.route("**/moves?*", lambda route: held.append(route))
    with page.expect_request("**/moves?*"):
        button(page, "Call 40").dblclick()
    expect(page.locator(".note-words")).to_be_empty()
    (call,) = eventually(lambda: page.evaluate("0") or held)
    call.continue_()
    expect(seat(page, first).get_by_label("40 chips")).to_be_visible()


def test_a_call_that_reaches_the_table_late_pays_nothing_and_says_why(server, visit):
    first, second = stud(server)
    page = sit(visit, first)

    def overtake(route):
        first.move("cc")
        second.move("cbr 42")
        route.continue_()

    page.route("**/moves?*", overtake, times=1)
    button(page, "Call 1").click()
    expect(page.locator(".note-words")).to_contain_text("That turn is over")
    expect(button(page, "Call 40")).to_be_enabled()
    assert chips(first) == 98


def test_a_double_tap_acts_once_and_spills_into_no_turn_or_screen(server, visit):
    first, second = in_turn(server.game(pace=SLOW))
    page = sit(visit, first)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))

    button(page, "Take all five").dblclick()
    expect(page.locator(".bar-buttons button")).to_have_count(0)
    page.evaluate(TAP_AS_IT_APPEARS, "Stand")
    second.move("knock")
    page.wait_for_function("() => window.tapped === 'Stand'")

    page.locator("[data-own] .pick").first.dblclick()
    expect(page.locator("[data-picked]")).to_have_count(1)
    button(page, "Cancel").click()
    page.evaluate(TAP_AS_IT_APPEARS, "Continue")
    button(page, "Stand").click()
    page.wait_for_function("() => window.tapped === 'Continue'")
    expect(button(page, "Continue")).to_be_enabled()
    assert [request.post_data_json.get("move") for request in sent] == ["take", "knock"]


def test_a_check_or_fold_chosen_ahead_is_played_when_the_turn_comes(server, visit):
    first, second, third = stud(server, 3)
    page = sit(visit, third)
    button(page, "Check").click()
    expect(button(page, "Check")).to_have_attribute("aria-pressed", "true")
    first.move("cc")
    second.move("cc")
    assert first.wait_for(lambda view: view["round"] == 2)["pot"] == 6

    first, second, third = stud(server, 3)
    page = sit(visit, second)
    button(page, "Fold").click()
    first.move("cc")
    assert third.wait_for(lambda view: view["legal"])["seats"][second.seat]["folded"]


def test_a_choice_made_ahead_lapses_when_the_price_changes_or_the_hand_ends(server, visit):
    players = server.game("stud", people=3, pace=SLOW, limit="no-limit")
    first, second, third = in_turn(players)
    page = sit(visit, third)
    chosen = page.locator('.bar-buttons [aria-pressed="true"]')

    button(page, "Check").click()
    expect(chosen).to_have_text("Check")
    first.move("cbr 4")
    expect(chosen).to_have_count(0)
    button(page, "Fold").click()
    expect(chosen).to_have_text("Fold")
    second.move("cbr 8")
    expect(button(page, "Call 6")).to_be_enabled()

    # In the next hand the big blind wins without a turn, and in the one after must decide afresh.
    third.move("f")
    first.move("f")
    players[0].act("deal")
    page = sit(visit, first)
    button(page, "Check").click()
    second.move("f")
    third.move("f")
    expect(page.locator(".board-verdict")).to_contain_text("everyone else folded")
    players[0].act("deal")
    third.move("cc")
    expect(button(page, re.compile("^Call"))).to_be_enabled()
    assert first.view()["legal"]
