"""Getting better: the choice of bots, the progress page, and one's own mistakes as drills."""

import json

from playwright.sync_api import expect

from tests.browser.board import button, sit
from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import assert_usable, from_menu
from tests.server import ok, play_until


def worst_hint(player):
    def choose(view):
        return (
            "leave" if "leave" in view["legal"] else player.coached("/hint")["advice"][-1]["move"]
        )

    return choose


def test_the_bots_are_as_chosen_and_the_next_level_is_one_tap_once_earned(server, visit):
    page = visit("/", SMALL_PHONE)
    game = page.locator('[data-game="la-viuda"]')
    offer = game.get_by_role("button", name="You have earned the next level: Steady")
    expect(offer).to_be_hidden()
    wins = [{"id": each, "level": "easy", "won": True} for each in "ab"]
    ladder = json.dumps({"level": "easy", "results": wins})
    page.evaluate("(text) => localStorage.setItem('viuda:bots:la-viuda', text)", ladder)
    game.get_by_label("How many bots").select_option("2")
    assert_usable(page)
    offer.click()
    page.wait_for_url("**/t/*")
    seats = ok(server.http.get(f"/api/tables/{page.url.split('/t/')[1]}"))["seats"]
    assert [seat["bot"] for seat in seats] == [None, "steady", "steady"]


def test_a_game_against_bots_reaches_the_progress_page_and_its_mistakes_come_back(server, visit):
    ana = server.open_table("viuda-negra", learning=True, pace=0, rebuys=[])
    ana.add_bot("steady")
    ana.start()
    play_until([ana], choose=worst_hint(ana))
    review = ana.coached("/review")
    worst = review["costliest"][0]
    page = sit(visit, ana, SMALL_PHONE)
    page.wait_for_function("() => localStorage.getItem('viuda:progress:viuda-negra')")
    ladder = json.loads(page.evaluate("localStorage.getItem('viuda:bots:viuda-negra')"))
    won = ana.seat in ana.view()["winners"]
    assert [(each["level"], each["won"]) for each in ladder["results"]] == [("steady", won)]

    from_menu(page, "Review your last game")
    gauges = page.locator("#review .entry").first.locator(".gauge b")
    risks = -worst["value"], -worst["value"] - worst["cost"]
    expect(gauges).to_have_text([f"{abs(risk):.0%}" for risk in risks])
    page.get_by_role("link", name="Your progress").click()
    game = page.locator('[data-game="viuda-negra"]')
    costs = [each["cost"] for each in review["decisions"]]
    expect(game).to_contain_text(f"Your last game: {10 * sum(costs) / len(costs):.2f}.")
    expect(game.locator(".costs li")).to_have_count(1)
    expect(game.locator(".habits .gauge").first).to_be_visible()
    assert_usable(page)

    game.get_by_role("link", name="your own mistake").click()
    expect(button(page, "Take all five")).to_be_visible()
    expect(page.locator(".avatar .face")).to_have_count(2)
    with page.expect_response("**/practice?*") as graded:
        button(page, "Take all five").click()
    assert graded.value.request.post_data_json["step"] == worst["step"]
    left = len(review["costliest"]) - (not graded.value.json()["mistake"])
    expect(page.locator("#drill-score")).to_have_text(f"{left} to put right")


def test_saved_mistakes_outlast_sharing_the_phone(server, visit):
    ana = server.open_table("viuda-negra", learning=True, pace=0, rebuys=[])
    ana.add_bot("steady")
    ana.start()
    play_until([ana], choose=worst_hint(ana))
    saved = len(ana.coached("/review")["costliest"])
    page = sit(visit, ana, SMALL_PHONE)
    page.wait_for_function("() => localStorage.getItem('viuda:progress:viuda-negra')")
    page.goto("/progress")
    assert ana.post("/seats", name="Kid", share=True).is_success
    page.get_by_role("link", name="your own mistake").click()
    expect(button(page, "Take all five")).to_be_visible()
    expect(page.locator("#drill-score")).to_have_text(f"{saved} to put right")


def test_a_review_that_a_closed_page_waited_for_is_fetched_by_the_progress_page(server, visit):
    ana = server.open_table("viuda-negra", learning=True, pace=0, rebuys=[], chips=1)
    ana.add_bot("steady")
    ana.start()
    play_until([ana])
    ana.coached("/review")
    page = visit("/healthz")
    page.route("**/review?*", lambda route: route.abort())
    with page.expect_request("**/review?*"):
        page.goto(f"/t/{ana.table}#token={ana.token}")
    page.goto("/progress")
    expect(page.locator("#reviewing")).to_be_visible()
    page.unroute_all()
    page.reload()
    expect(page.locator('[data-game="viuda-negra"] .costs li')).to_have_count(1)
    expect(page.locator("#reviewing")).to_be_hidden()
