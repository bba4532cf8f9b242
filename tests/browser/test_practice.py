"""The drills, and a reviewed decision tried again."""

import json

from playwright.sync_api import expect

from tests.browser.board import button, codes
from tests.browser.screens import SMALL_PHONE, assert_accessible, assert_fits_across
from tests.browser.table_page import arrive, assert_usable, from_menu, press
from tests.server import eventually, ok, play_until

# Bots and the cover take their time for a person's sake.
HURRY = """{
  const wait = setTimeout;
  setTimeout = (then, ms, ...rest) => wait(then, ms >= 900 && ms < 3000 ? ms / 10 : ms, ...rest);
}"""


def warm_up(server):
    eventually(lambda: server.http.post("/api/drills/stud/moves", json={"seed": 1}).is_success, 600)


def stored(page, game):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", f"viuda:drill:{game}"))


def test_a_drill_is_graded_played_out_and_remembered(server, visit):
    warm_up(server)
    page = visit("/", SMALL_PHONE, before=HURRY)
    page.get_by_role("link", name="Want to play better?").click()
    assert_usable(page)
    starting = {"error": {"code": "coach_not_ready", "message": "Half done."}}
    page.route("**/api/drills/*", lambda route: route.fulfill(status=503, json=starting), times=3)
    topic = page.locator('[data-game="viuda-negra"] [data-topic="closed"]')
    topic.click()
    expect(page.locator(".practice-cover")).to_have_text("Half done.")

    with page.expect_response("**/moves?*") as graded:
        button(page, "Take all five").click()
    verdict = graded.value.json()
    expect(page.locator(".coach-says")).to_contain_text(verdict["reason"])
    score = f"{int(not verdict['mistake'])} of 1 sound"
    expect(page.locator("#drill-score")).to_have_text(score)
    assert_accessible(page)
    assert_fits_across(page)

    button(page, "Play it out").click()
    over, keep = button(page, "Next position"), page.locator('[data-control="knock"]')
    expect(page.locator(".coach-says")).to_be_hidden()
    while expect(over.or_(keep)).to_be_visible() or keep.is_visible():
        keep.click()
        expect(keep).to_be_hidden()
    expect(page.locator(".board-verdict")).to_be_visible()
    over.click()
    expect(button(page, "Take all five")).to_be_visible()
    page.get_by_role("link", name="Drills").click()
    expect(topic).to_contain_text(score)
    press(page, "Clear my progress")
    page.locator("#forget").click()
    expect(topic).to_contain_text("Not tried yet")


def test_a_missed_position_comes_back_unless_the_server_no_longer_knows_it(server, visit):
    warm_up(server)
    dealt = ok(server.http.post("/api/drills/stud", json={"topic": "first", "seed": 1}))
    missed = [{"topic": "first", "due": 0, "seed": 1, "moves": ["knock"]}]
    missed += [{"topic": "first", "due": 0, "seed": dealt["seed"], "moves": dealt["moves"]}]
    progress = json.dumps({"answered": 9, "topics": {}, "missed": missed})
    page = visit("/drill")
    page.evaluate("(text) => localStorage.setItem('viuda:drill:stud', text)", progress)
    page.goto("/drill/stud")
    expect(page.locator("#drill-score")).to_have_text("You missed this one before")
    (step,) = dealt["steps"]
    own = page.locator(f'.seat[data-seat="{step["you"]}"]')
    assert set(codes(own)) == set(step["seats"][step["you"]]["cards"])

    page.route("**/moves?*", lambda route: route.abort(), times=1)
    button(page, "Fold").click()
    expect(page.locator(".board-note")).to_contain_text("The server cannot be reached.")
    assert stored(page, "stud")["answered"] == 9
    button(page, "Fold").click()
    expect(page.locator(".coach-says")).to_be_visible()
    assert stored(page, "stud")["answered"] == 10


def test_a_reviewed_decision_is_tried_again_and_the_table_knows_nothing_of_it(server, visit):
    warm_up(server)
    players = ana, _bo = server.game()
    ana.act("last_deal")
    play_until(players)
    page = arrive(visit, ana, before=HURRY)
    from_menu(page, "Review your last game")
    page.locator("#review .entry").first.click()
    mine = f'.seat[data-seat="{ana.seat}"]'
    expect(page.locator(f"#replay {mine}")).to_be_visible()

    def told():
        return [ok(ana.get(path)) for path in ("/hands", "/ledger")], ana.view()["events"]

    held, before = codes(page.locator(f"#replay {mine}")), told()
    press(page, "Next step")
    expect(page.locator("#replay-retry")).to_be_disabled()
    press(page, "Previous step")
    press(page.locator("#replay"), "Try again")

    retry, theirs = page.locator("#retry"), []
    for _try in range(2):
        retry.locator('[data-control="knock"]').click()
        assert codes(retry.locator(mine)) == held
        expect(retry.locator(".coach-says")).to_be_visible()
        assert_usable(page)
        press(retry, "Play it out")
        expect(retry.locator('[data-control="done"]')).to_be_visible()
        theirs.append(set(codes(retry.locator(f'.seat[data-seat="{1 - ana.seat}"]'))))
        press(retry, "Try again")
    assert theirs[0] != theirs[1] and len(theirs[0]) == 5
    page.keyboard.press("Escape")
    expect(page.locator("#replay-retry")).to_be_focused()
    assert told() == before
