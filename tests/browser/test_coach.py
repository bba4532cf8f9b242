"""Hints, and a learner who is knocked out."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import SLOW, button, in_turn, sit
from tests.browser.table_page import assert_usable
from tests.server import play_until


def test_a_hint_tells_the_coachs_progress_and_then_every_line_with_its_reason(server, visit):
    first, second = in_turn(server.game(pace=SLOW, learning=True))
    first.move("take")
    advice = second.coached("/hint")["advice"]
    page = sit(visit, second)
    for done in ("40%", "10%"):
        starting = {"error": {"code": "coach_not_ready", "message": f"{done} done."}}
        answer = {"status": 503, "json": starting}
        page.route("**/hint?*", lambda route, *, answer=answer: route.fulfill(**answer), times=1)
    button(page, "Hint").click()
    for done in ("10%", "40%"):
        expect(page.locator(".note-words")).to_have_text(f"{done} done.")

    assert "knock" in [piece["move"] for piece in advice]
    expect(page.locator(".advice .figure")).to_contain_text([piece["text"] for piece in advice])
    expect(page.locator(".advice .reason:visible")).to_have_text([advice[0]["reason"]])
    expect(page.locator(".advice .badge")).to_have_count(sum(a["as_good"] for a in advice[1:]))
    assert_usable(page)
    note = page.locator(".advice").bounding_box()
    card = page.locator("#board .widow playing-card").first.bounding_box()
    assert note["y"] + note["height"] <= card["y"]
    if worse := [piece["reason"] for piece in advice if not piece["as_good"]]:
        button(page, "Why not?").click()
        expect(page.locator(".advice").get_by_text(worse[-1])).to_be_visible()

    second.move("take")
    expect(page.locator(".note-words")).to_be_empty()
    expect(button(page, "Hint")).to_be_disabled()


def knocked_out(server):
    """Ana leaves the game first once in four tries, or so. The bots then take their time."""
    while True:
        (ana,) = server.game("la-viuda", 1, ["easy"] * 3, pace=0.01, chips=1, rebuys=[])
        view = play_until([ana], lambda view: view["hand_over"])
        if "skip" in view["me"]["can"]:
            return ana


@pytest.mark.parametrize("way", ["Skip to the end", "Start again"])
def test_a_learner_who_is_knocked_out_need_not_watch_the_bots(server, visit, way):
    ana = knocked_out(server)
    page = sit(visit, ana)
    button(page, way).click()
    if way == "Start again":
        ana.wait_for(lambda view: view["last_game"] and not view["finished"])
        expect(page.locator("#table-stage")).to_contain_text("Hand")
        expect(page.locator("#board [data-own] playing-card:visible")).to_have_count(5)
    else:
        button(page, "Continue").click()
        expect(button(page, "Review")).to_be_visible()
