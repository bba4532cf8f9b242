"""Results follow the person, and stay up until each reader moves on."""

from playwright.sync_api import expect

from tests.browser.board import SLOW, assert_laid_out, button, codes, in_turn, seat, sit
from tests.browser.screens import SMALL_PHONE, TV, assert_accessible
from tests.browser.table_page import from_menu, press
from tests.server import play_until


def test_someone_whom_the_rematch_overtakes_sees_the_end_and_is_told_of_their_turn(server, visit):
    players = ana, bo = server.game(chips=1, stake=10)
    page, tv = sit(visit, bo, SMALL_PHONE), visit(f"/t/{ana.table}/tv", TV)
    expect(tv.locator(".widow")).to_be_visible()
    tv.clock.install()
    end = play_until(players)
    if ana.act("rematch")["legal"]:
        ana.move("take")
    winner, loser = (row["name"] for row in end["standings"])

    expect(page.locator(".prompt")).to_have_text("Your turn The next game has begun.")
    # A phone that has slept loads the page afresh.
    page.reload()
    expect(page.locator(".verdict-words p")).to_have_text(end["result"]["why"])
    button(page, "Continue").click()
    nets = [f"{winner} +10", f"{loser} −10"]
    expect(page.locator(".winner li")).to_have_text(nets)
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    assert_laid_out(page)
    assert_accessible(page)
    button(page, "Continue").click()
    expect(button(page, "Knock")).to_be_visible()
    page.reload()
    expect(button(page, "Knock")).to_be_visible()

    expect(tv.locator(".winner li")).to_have_text(nets)
    tv.clock.fast_forward(20_000)
    expect(tv.locator(".widow")).to_be_visible()


def test_the_end_outlasts_the_hosts_return_to_the_lobby(server, visit):
    players = ana, bo = server.game(chips=1, stake=10)
    play_until(players)
    page = sit(visit, bo)
    expect(page.locator(".prompt")).to_contain_text("2 players pay 10 each.")
    ana.act("lobby")
    expect(page.locator(".prompt")).to_contain_text("The table is back in the lobby.")
    expect(page.locator(".winner")).to_be_visible()
    button(page, "Continue").click()
    expect(page.locator("#lobby-next")).to_contain_text("2 players pay 10 each.")


def test_a_leaver_keeps_their_cards_at_the_showdown_and_their_chips_after_it(server, visit):
    players = ana, bo = server.game("stud", open_ended=True, pace=SLOW)
    page, host = sit(visit, bo), sit(visit, ana)
    from_menu(page, "Leave after this hand")
    press(page, "Leave the game")
    bo.wait_for(lambda view: view["seats"][1]["leaving"])
    cai = ana.invite("Cai")
    play_until(players, lambda view: view["hand_over"], lambda view: "cc")
    view = cai.wait_for(lambda view: view["you"] == bo.seat)

    shown = next(hand["cards"] for hand in view["result"]["hands"] if hand["seat"] == bo.seat)
    expect(seat(host, bo).locator(".seat-away")).to_have_text("Left")
    expect(seat(host, bo).locator(".seat-name")).to_have_text("Bo")
    assert codes(seat(host, bo)) == shown
    pocket = bo.view()["me"]["pocket"]
    expect(page.locator(".prompt")).to_contain_text(f"You left with {pocket} chips")


def test_a_winner_who_has_left_is_crowned_and_a_table_of_one_says_what_it_lacks(server, visit):
    ana = server.open_table("stud", watch=True, open_ended=True, pace=SLOW, stake=10)
    players = [ana.invite("Bo"), ana.invite("Cai")]
    ana.start()
    folder, winner = in_turn(players)
    name = winner.view()["me"]["name"]
    folder.move("f")
    winner.act("leave")
    page = sit(visit, folder)
    expect(page.locator(".prompt")).to_contain_text("A hand needs two players with chips.")
    ana.act("last_deal")
    button(page, "Continue").click()
    expect(page.locator(".winner h2")).to_have_text(f"{name} wins!")
    expect(page.locator(".winner strong")).to_have_text(["+0.10", "−0.10"])


def test_a_player_whom_the_big_blind_passed_is_told_that_they_wait_for_it(server, visit):
    players = ana, *_others, dora = server.game("stud", people=4, open_ended=True, pace=SLOW)

    def finish_the_hand():
        play_until(players, lambda view: view["hand_over"], lambda view: "f")

    # In mid-hand, the table would make her moves at its own slow pace.
    finish_the_hand()
    dora.act("sit_out")
    while not ana.act("deal")["seats"][dora.seat]["owes_blind"]:
        finish_the_hand()
    page = sit(visit, dora)
    button(page, "Deal me in").click()
    expect(page.locator(".prompt")).to_contain_text("when the big blind reaches you")
    expect(seat(page, dora).locator(".tag")).to_have_text("Awaits blind")


def test_when_nobody_stays_nobody_is_crowned(server, visit):
    host = server.open_table(watch=True, chips=1, stake=10)
    players = [host.invite("Bo"), host.invite("Cai")]
    host.start()
    host.act("pause")
    for player in players:
        player.act("leave")
    if "resume" in host.view()["me"]["can"]:
        host.act("resume")
    host.wait_for(lambda view: view["finished"])
    page = sit(visit, host)
    expect(page.locator(".winner h2")).to_have_text("Everyone gets their stakes back")
    expect(page.locator(".winner strong")).to_have_text(["0", "0"])
