import re

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import (
    arrive,
    assert_usable,
    cards_in_sight,
    expect_own_cards,
    from_menu,
    join,
    names_in_the_lobby,
    press,
)
from tests.server import play_until, refused


def test_a_name_is_all_it_takes_and_a_reload_keeps_the_seat(server, visit):
    ana = server.open_table()
    page = arrive(visit, ana.spectator(), SMALL_PHONE)
    expect(page.get_by_label("Your name")).to_be_focused()
    press(page, "Join")
    expect(page.locator("#door-problem")).to_contain_text("Type your name")
    page.get_by_label("Your name").fill("x" * 25)
    press(page, "Join")
    expect(page.locator("#door-problem")).to_contain_text("at most 24 letters")
    assert_usable(page)

    page.get_by_label("Your name").fill("  ana ")
    press(page, "Join")
    press(page, "No, I am someone else")
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "ana 2"])
    expect(page.get_by_text("Waiting for Ana to start the game.")).to_be_visible()
    expect(page.locator("#start")).to_be_hidden()
    ana.start()
    page.reload()
    expect(page.get_by_role("group", name="ana 2 (you)")).to_be_visible()
    assert len(ana.view()["seats"]) == 2


def test_the_host_invites_adds_and_removes_bots_and_starts(server, visit):
    ana = server.open_table("la-viuda")
    page = arrive(visit, ana, permissions=["clipboard-read", "clipboard-write"])
    lobby = page.locator("#lobby")
    expect(lobby.locator("[data-code]")).to_have_text(ana.view()["code"])
    expect(lobby.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator("#start")).to_be_disabled()

    press(page, "Share the link")
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == ana.view()["url"]
    page.keyboard.press("Escape")

    press(page, "Easy")
    expect(names_in_the_lobby(page)).to_have_count(2)
    press(page, "Steady")
    expect(lobby.locator(".chair-remark")).to_have_text(["You · Host", "Easy", "Steady"])
    lobby.get_by_role("button", name="Sol").click()
    press(page, "Remove")
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Luna"])
    press(page, "Start the game")
    expect(page.locator("#table-stage")).to_have_text("Hand 1")


def test_a_full_table_has_a_line_that_moves_when_a_chair_is_free(server, visit):
    ana = server.open_table("stud")
    others = [ana.invite(name) for name in ("Bo", "Cai", "Dora", "Eli")]
    page = arrive(visit, ana.spectator())
    expect(page.locator("#door-news")).to_contain_text("Every seat is taken")
    join(page, "Fina")
    expect(page.get_by_text("In line for a seat: Fina")).to_be_visible()
    press(page, "Stop waiting")
    expect(page.get_by_text("Watching: Fina")).to_be_visible()
    press(page, "Wait for a seat")
    expect(page.locator("#watching")).to_contain_text("You are in line")
    others[0].act("leave")
    expect(names_in_the_lobby(page).last).to_have_text("Fina")


def test_a_guest_takes_a_seat_from_a_bot(server, visit):
    ana = server.open_table("stud")
    while ana.post("/seats", bot="easy").status_code == 201:
        pass
    page = arrive(visit, ana.spectator())
    expect(page.locator("#door-join")).to_have_text("Join")
    join(page, "Bo")
    expect(names_in_the_lobby(page).last).to_have_text("Bo")


def test_a_latecomer_watches_without_a_name_then_gives_one_and_joins_the_rematch(server, visit):
    players = server.game(chips=1)
    page = arrive(visit, players[0].spectator())
    expect(page.locator("#door-news")).to_contain_text("watch it and join the next one")
    press(page, "Just watch")
    page.reload()
    expect(page.locator("#board playing-card").first).to_be_visible()
    assert cards_in_sight(page) == set()

    press(page, "Take a seat")
    join(page, "Cai")
    play_until(players)
    # Whether an onlooker is still at the showdown depends on when they connected.
    page.reload()
    expect(page.locator(".winner")).to_be_visible()
    players[0].act("rematch")
    expect(page.locator(".prompt")).to_contain_text("The next game has begun.")
    press(page, "Continue")
    expect(page.get_by_role("group", name="Cai (you)")).to_be_visible()


def test_a_seat_moves_to_another_device_by_a_link_that_works_once(server, visit):
    ana, _bo = server.game()
    old = arrive(visit, ana)
    from_menu(old, "Move to another device")
    expect(old.locator("#grant-qr")).to_be_visible()
    link = old.get_by_label("Private link to the seat").input_value()
    assert_usable(old)
    held = ana.view()["seats"][0]["cards"]

    new = visit(link)
    expect(new.get_by_role("heading", name="A seat for Ana")).to_be_visible()
    assert_usable(new)
    assert ana.view()["you"] == 0, "opening the link spends nothing"
    press(new, "Play on this device")
    for code in held:
        expect(new.locator(f"#board playing-card[code='{code}']")).to_be_visible()
    expect(new).to_have_url(link.partition("#")[0])
    expect(old.locator("#door-farewell")).to_contain_text("now on your other device")
    assert cards_in_sight(old) == set()
    assert refused(ana.get()) == (401, "bad_token")

    old.goto(link)
    expect(old.locator("#link-problem")).to_contain_text("has been used or has expired")


def test_the_host_hands_a_lost_seat_back_and_cannot_peek_with_it(server, visit):
    ana, bo = server.game(pace=60)
    host = arrive(visit, ana)
    from_menu(host, "People")
    host.locator("#people").get_by_role("button", name="Bo").click()
    host.get_by_role("button", name="Hand the seat back").click()
    press(host, "Hand it back")
    expect(host.locator("#grant-qr")).to_be_visible()
    link = host.get_by_label("Private link to the seat").input_value()
    assert refused(bo.get()) == (401, "bad_token")

    host.goto(link)
    expect(host.locator("#link")).to_contain_text("here as Ana, and would lose that place")
    press(host, "Cancel")
    expect_own_cards(host, ana)

    page = visit(link)
    press(page, "Play on this device")
    expect(page.get_by_role("group", name="Bo (you)")).to_be_visible()
    assert cards_in_sight(page) == set()


def test_a_newcomer_can_join_before_the_rest_of_the_page_has_come(server, visit):
    host, held = server.open_table(), []
    page = visit("/healthz")
    # The door shares one small script with the board.
    board = re.compile(r"/board/(?!scene\.js)")
    page.route(board, lambda route: held.append(route))
    page.goto(f"/t/{host.table}", wait_until="commit")
    expect(page.get_by_label("Your name")).to_be_visible()
    join(page, "Bo")
    expect(page.locator("#arriving")).to_be_visible()
    assert held
    page.unroute(board)
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Bo"])


def test_a_qr_code_that_the_signal_dropped_comes_with_the_next_view(server, visit):
    ana = server.open_table()
    page = arrive(visit, ana)
    code = page.locator("#lobby .qr")
    with page.expect_event("requestfailed"):
        page.route("**/*?dropped", lambda route: route.abort())
        code.evaluate("code => code.src = code.src.split('?')[0] + '?dropped'")
    page.wait_for_function("code => code.complete", arg=code.element_handle())
    ana.act("add_bot", bot="easy")
    page.wait_for_function("code => code.naturalWidth > 0", arg=code.element_handle())
