"""The board while its reader is not playing: paused, timed, stood in for, late or watching."""

from playwright.sync_api import expect

from tests.browser.board import (
    BRISK,
    SLOW,
    assert_laid_out,
    button,
    codes,
    in_turn,
    own_cards,
    seat,
    sit,
    to_the_showdown,
)
from tests.browser.screens import LAPTOP, TV, assert_accessible
from tests.server import play_until


def test_a_pause_stops_the_timer_and_the_moves_until_the_host_resumes(server, visit):
    ana, bo = server.game(pace=SLOW, timer=600)
    if bo.view()["legal"]:
        bo.move("take")
    page = sit(visit, ana, color_scheme="dark")
    first_seen = page.get_by_role("timer").inner_text()
    assert 500 < int(first_seen) <= 600
    expect(page.get_by_role("timer")).not_to_have_text(first_seen)
    assert_accessible(page)

    ana.act("pause")
    expect(page.locator(".paused")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_hidden()
    expect(page.locator(".bar-buttons button")).to_have_text(["Resume"])
    assert_accessible(page)
    button(page, "Resume").click()
    expect(button(page, "Knock")).to_be_enabled()


def test_one_tap_takes_the_seat_back_from_a_stand_in(server, visit):
    ana, bo = server.game(pace=SLOW)
    page = sit(visit, bo)
    ana.act("stand_in", person=bo.person)
    expect(page.locator(".prompt")).to_contain_text("A bot is playing for you.")
    button(page, "I am back").click()
    ana.wait_for(lambda view: not view["seats"][bo.seat]["stand_in"])


def test_the_host_declines_a_rebuy_for_a_player_who_is_away(server, visit):
    host = server.open_table(watch=True, pace=BRISK, chips=1)
    away = [host.invite(name) for name in ("Bo", "Cai", "Dora")]
    host.start()
    for player in away:
        host.act("stand_in", person=player.person)
    view = host.wait_for(lambda view: "decline_rebuy" in view["me"]["can"])
    name = view["seats"][view["to_act"]]["name"]
    page = sit(visit, host)
    expect(page.locator(".prompt")).to_contain_text(f"{name} may rebuy.")
    button(page, f"Decline the rebuy for {name}").click()
    host.wait_for(lambda now: now["turn"] > view["turn"])


def test_in_open_ended_stud_a_player_who_sat_out_broke_rebuys_and_is_dealt_in(server, visit):
    players = server.game("stud", pace=SLOW, limit="no-limit", open_ended=True)
    while all(stacks := [one["chips"] for one in players[0].view()["seats"]]):
        if players[0].view()["hand_over"]:
            players[0].act("deal")
        play_until(players, lambda view: view["hand_over"])
    broke = players[stacks.index(0)]
    broke.act("sit_out")
    page = sit(visit, broke)

    button(page, "Rebuy").click()
    button(page, "Pay a stake").click()
    expect(seat(page, broke).get_by_label("100 chips")).to_be_visible()
    button(page, "Deal me in").click()
    broke.wait_for(lambda view: not view["seats"][broke.seat]["sitting_out"])


def test_a_latecomer_watches_and_one_tap_brings_them_into_the_rematch(server, visit):
    ana, _bo = players = server.game(pace=SLOW, chips=1)
    late = ana.invite("Cai")
    page = sit(visit, late)
    expect(page.locator(".prompt")).to_contain_text("You join the next game.")
    assert set(codes(page.locator(".board"))) == {"??"}

    ana.act("last_deal")
    play_until(players)
    page.reload()
    expect(page.locator(".winner")).to_be_visible()
    assert_accessible(page)
    button(page, "Play again").click()
    late.wait_for(lambda view: "rematch" not in view["me"]["can"])
    ana.act("rematch")
    expect(page.locator("[data-own] .seat-name")).to_have_text("Cai")


def test_the_tv_shows_the_table_and_what_is_said_but_no_hand_and_no_button(server, visit):
    players = server.game(people=8, pace=SLOW, timer=600)
    page = visit(f"/t/{players[0].table}/tv", TV)
    first = in_turn(players)[0]
    expect(page.get_by_role("timer")).to_be_visible()
    first.move("take")
    first.act("chat", text="<i>Mine</i>")
    expect(seat(page, first).locator(".bubble")).to_have_text("<i>Mine</i>")
    assert codes(page.locator(".widow")) == first.view()["widow"]
    assert set(codes(page.locator(".seat"))) == {"??"}
    expect(page.locator(".board").get_by_role("button")).to_have_count(0)
    assert_laid_out(page)
    assert_accessible(page)

    # Nobody taps a TV, so it leaves a showdown by itself, but only once there is a hand to show.
    page.clock.install()
    to_the_showdown(players)
    expect(page.locator(".verdict-words")).to_be_visible()
    page.clock.fast_forward(10_000)
    assert_laid_out(page)
    expect(page.locator(".verdict-words")).to_be_visible()
    players[0].act("deal")
    expect(page.locator(".widow")).to_be_visible()


def test_a_replay_draws_each_step_forwards_and_backwards_with_nothing_to_press(server, visit):
    first, second = players = in_turn(server.game(pace=SLOW))
    dealt = own_cards(first)
    first.move("take")
    why = to_the_showdown(players)["result"]["why"]
    page = sit(visit, first, LAPTOP)
    title = page.title()
    page.get_by_role("button", name="Past hands").click()
    page.locator("dialog[open] .past").get_by_role("button").first.click()
    replay, step = page.locator("#replay-board"), page.locator("#replay-step")

    expect(step).to_be_visible()
    step.press("End")
    expect(replay.locator(".verdict-words p")).to_have_text(why)
    step.press("ArrowLeft")
    assert codes(replay.locator(".widow")) == dealt
    assert codes(replay.locator(f'[data-seat="{second.seat}"]')) == ["??"] * 5
    step.press("Home")
    assert codes(replay.locator("[data-own]")) == dealt
    expect(replay.get_by_role("button")).to_have_count(0)
    assert page.title() == title
