"""What the smallest phone must still show."""

from playwright.sync_api import expect

from tests.browser.board import SLOW, assert_laid_out, button, sit, to_the_showdown
from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import close_dialogs, from_menu, press
from tests.server import play_until

UNDER_A_TOAST = """() => {
  const toast = document.querySelector(".toast").getBoundingClientRect();
  return [...document.querySelectorAll("button")].filter((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top;
  }).length;
}"""


def test_stud_shows_its_blinds_its_deck_its_winners_and_its_down_cards(server, visit):
    options = {"limit": "no-limit", "stack": 16_000, "blinds": [500, 1000], "blinds_double": 1}
    players = server.game("stud", people=5, pace=SLOW, open_ended=True, **options)
    play_until(players, lambda view: view["hand_over"], lambda view: "f")
    players[0].act("deal")
    play_until(players, lambda view: view["legal"], lambda view: "cc")
    page = sit(visit, players[0], SMALL_PHONE)
    expect(page.locator(".terms:visible")).to_have_text("Blinds up: 1,000/2,000 36 cards")
    expect(page.get_by_label("Raise to")).to_have_value("4,000")
    assert_laid_out(page)

    to_the_showdown(players)
    winner = page.locator('[data-fate="won"] .seat-name').first
    assert winner.evaluate("(name) => 0 < name.scrollWidth && name.scrollWidth <= name.clientWidth")

    from_menu(page, "Standings")
    expect(page.locator("#ledger .standings li")).to_have_count(5)
    broke = next(each for each in players if "rebuy" in each.view()["me"]["can"])
    broke.act("rebuy")
    expect(page.locator("#ledger .standings")).to_contain_text("1 rebuy")

    close_dialogs(page)
    from_menu(page, "Past hands")
    page.locator("#hands").get_by_role("button", name="Replay").first.click()
    page.locator("#replay-next").click()
    expect(page.locator("#replay-count")).to_contain_text("2/")
    expect(page.locator("#replay-board [data-own] .secret:visible")).to_have_count(1)


def test_the_host_calls_one_more_hand_and_then_changes_the_game(server, visit):
    ana, bo = players = server.game(pace=SLOW, chips=10)
    page = sit(visit, ana, SMALL_PHONE)
    to_the_showdown(players)
    bo.act("continue")
    expect(page.locator(".prompt")).to_contain_text("The next deal comes by itself.")
    expect(page.get_by_role("timer")).to_be_visible()

    from_menu(page, "Call the last deal")
    press(page.locator("#question"), "Last deal")
    expect(page.locator(".toast")).to_have_text("Ana says that the next hand is the last.")
    assert page.evaluate(UNDER_A_TOAST) == 0
    expect(page.locator(".prompt")).to_contain_text("Ready for the last hand?")
    button(page, "Continue").click()
    assert play_until(players)["hand"] == 2

    page.reload()
    button(page, "Change game").click()
    expect(page.locator("#changing").get_by_label("Five-card stud")).to_be_attached()
    expect(page.locator("#changing")).to_be_visible()


def test_those_who_tie_in_the_draw_for_dealer_show_both_their_cards(server, visit):
    again = set()
    while not again:
        ana, *_others = server.game("la-viuda", people=9, pace=SLOW)
        draws = [event for event in ana.view()["events"] if event["kind"] == "draw"]
        again = {event["seat"] for event in draws[9:]}
    page = sit(visit, ana, SMALL_PHONE)
    expect(page.locator(".tag", has_text="→")).to_have_count(len(again))
    assert_laid_out(page)


def test_just_watch_takes_the_name_that_is_filled_in(server, visit):
    ana = server.open_table()
    page = visit(f"/t/{ana.table}", SMALL_PHONE)
    page.get_by_label("Your name").fill("Cai")
    press(page, "Just watch")
    assert ana.wait_for(lambda view: view["watchers"])["watchers"][0]["name"] == "Cai"


def test_studs_longest_tag_is_whole_beside_a_large_blind(server, visit):
    players = server.game("stud", people=5, pace=SLOW, stack=160_000, blinds=[5000, 10_000])
    page = sit(visit, players[players[0].view()["to_act"]], SMALL_PHONE, locale="sv")
    tag = page.locator(".tag", has_text="Stora mörken")
    assert tag.evaluate("(tag) => 0 < tag.scrollWidth && tag.scrollWidth <= tag.clientWidth")
