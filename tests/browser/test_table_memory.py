import pytest
from playwright.sync_api import expect

from tests.browser.board import SLOW, to_the_showdown
from tests.browser.table_page import (
    arrive,
    assert_usable,
    cards_in_sight,
    close_dialogs,
    from_menu,
    own_cards,
    press,
)
from tests.club.tournament_night import fold
from tests.server import PATIENCE, ok, play_until


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.suggested_filename, download.value.path().read_bytes()


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
def test_a_past_hand_is_told_and_replayed_as_its_player_saw_it(server, visit, game):
    players = ana, bo = server.game(game)
    dealt = {card for seat in ana.view()["seats"] for card in seat["cards"]} - {"??"}
    theirs = own_cards(bo) - dealt
    play_until(players, lambda view: view["hand"] == 2 or view["finished"])
    past = ok(ana.get("/hands/1"))
    page = arrive(visit, ana)
    press(page, "Log")
    expect(page.locator("#log-lines")).to_contain_text(past["result"]["why"][0])
    press(page, "Past hands")
    page.get_by_text("Read it move by move").click()
    expect(page.locator(".told p:not(.verdict)")).to_have_text(
        [event["text"] for event in past["events"] if event["text"]]
    )

    press(page, "Replay")
    steps = len(past["steps"])
    expect(page.locator("#replay-count")).to_have_text(f"1/{steps}")
    assert cards_in_sight(page, "#replay") == dealt
    press(page, "Next step")
    expect(page.locator("#replay-words")).to_contain_text(past["steps"][1]["events"][0]["text"])
    for _step in range(steps):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#replay-count")).to_have_text(f"{steps}/{steps}")
    expect(page.locator("#replay-board")).to_contain_text(past["result"]["why"][0])
    page.keyboard.press("ArrowLeft")
    assert not theirs & cards_in_sight(page, "#replay")


def test_a_replay_marks_the_wild_cards_before_the_showdown(server, visit):
    players = ana, _bo = server.game(chips=10, pace=SLOW)
    view = to_the_showdown(players)
    while not (wild := {code for code in own_cards(ana) if code[0] == view["result"]["wild"]}):
        if min(seat["chips"] for seat in view["seats"]) == 1:
            players = ana, _bo = server.game(chips=10, pace=SLOW)
        else:
            ana.act("deal")
        view = to_the_showdown(players)
    page = arrive(visit, ana)
    from_menu(page, "Past hands")
    page.locator("#hands").get_by_role("button", name="Replay").first.click()
    expect(page.locator("#replay-count")).to_contain_text("1/")
    expect(page.locator("#replay-board [data-own] playing-card[wild]")).to_have_count(len(wild))


def test_older_hands_come_on_request_and_the_record_is_the_players_own(server, visit):
    players = ana, _bo = server.game("stud")
    play_until(players, lambda view: view["hand"] == 23, fold)
    page = arrive(visit, ana)
    from_menu(page, "Past hands")
    expect(page.locator(".past h3")).to_have_count(20)
    press(page, "Earlier hands")
    expect(page.locator(".past h3")).to_have_text([f"Hand {n}" for n in range(22, 0, -1)])
    expect(page.get_by_role("button", name="Earlier hands")).to_be_hidden()

    name, record = downloaded(page, "Download the record")
    assert name.endswith(".phhs")
    assert record == ana.get("/record").content != ana.spectator().get("/record").content


def test_the_ledger_runs_across_games_and_says_who_pays_whom(server, visit):
    ana = server.open_table("stud", limit="no-limit", stake=2.5)
    players = [ana, ana.invite("Zoë"), ana.invite("=1+1")]
    ana.start()
    play_until(players)
    page = arrive(visit, ana)
    press(page.locator("#board"), "Ledger")
    expect(page.locator(".standings li").first).to_contain_text("Won 1 of 1 game · 1 stake")
    expect(page.locator(".standings strong")).to_have_text(["+5", "−2.50", "−2.50"])

    ana.act("rematch")
    play_until(players)
    expect(page.locator(".standings li").first).to_contain_text("of 2 games · 2 stakes")
    payments = ok(ana.get("/ledger"))["payments"]
    expect(page.locator(".payments .visually-hidden")).to_contain_text(
        [f"{payment['from']} pays {payment['to']}" for payment in payments]
    )
    name, sheet = downloaded(page, "Download for a spreadsheet")
    assert name.endswith(".csv")
    assert sheet == ana.get("/ledger.csv").content
    page.get_by_text("Did it open in one column?").click()
    _name, other = downloaded(page, "With semicolons")
    assert other == ana.get("/ledger.csv?separator=semicolon").content != sheet


def test_the_review_waits_for_the_coach_and_opens_the_replay_at_a_decision(server, visit):
    players = ana, _bo = server.game()
    ana.act("last_deal")
    play_until(players)
    page = arrive(visit, ana)
    starting = {"error": {"code": "coach_not_ready", "message": "40% done."}}
    page.route("**/review?*", lambda route: route.fulfill(status=503, json=starting), times=1)
    from_menu(page, "Review your last game")
    expect(page.locator("#review")).to_contain_text("40% done.")
    expect(page.locator("#review .score")).to_be_visible(timeout=3 * PATIENCE * 1000)
    assert_usable(page)

    (decision,) = ok(ana.get("/review"))["decisions"]
    page.locator("#review .entry").first.click()
    expect(page.locator("#replay-count")).to_contain_text(f"{decision['step'] + 1}/")
    expect(page.locator("#replay-words .verdict")).to_have_text(decision["reason"])
    expect(page.locator("#replay-words")).to_contain_text(decision["text"])
    close_dialogs(page)
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
