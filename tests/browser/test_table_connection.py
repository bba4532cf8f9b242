import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import RIGGED
from tests.browser.proxy import PUBLIC_URL, Proxy
from tests.browser.screens import assert_accessible
from tests.browser.table_page import (
    arrive,
    expect_own_cards,
    from_menu,
    join,
    names_in_the_lobby,
    press,
)
from tests.server import Server, eventually, play_until

KEEP = re.compile("^(Knock|Stand)")
COUNT_WAKE_LOCKS = """
window.locks = 0;
const request = async () => (locks++, { addEventListener() {}, release: async () => locks-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    database = tmp_path_factory.mktemp("public") / "viuda.sqlite"
    with Server(database, "--public-url", PUBLIC_URL, **RIGGED) as server:
        yield server


@pytest.fixture
def proxy(public):
    with Proxy(public.port) as running:
        yield running


def test_home_and_proxied_players_share_a_table_over_plain_http(public, proxy, visit):
    ana = public.open_table()
    home = arrive(visit, ana, at=public.url)
    expect(home.locator("#lobby [data-directions]")).to_contain_text("cards.test")
    from_menu(home, "Invite")
    link = home.get_by_label("Link to this table").input_value()
    assert link == f"{PUBLIC_URL}/t/{ana.table}"
    home.keyboard.press("Escape")

    far = visit(link, proxy=proxy.for_browser)
    assert far.evaluate("['clipboard', 'share', 'wakeLock'].filter((x) => x in navigator)") == []
    join(far, "Bo")
    press(far, "Share the link")
    expect(far.get_by_text("The link is copied.")).to_be_visible()
    far.keyboard.press("Escape")
    press(far, "Chat")
    far.get_by_label("Your message").press("Control+V")
    expect(far.get_by_label("Your message")).to_have_value(link)
    far.keyboard.press("Escape")

    press(home, "Start the game")
    dealt = ana.wait_for(lambda view: view["phase"] == "playing")
    for page in (home, far) if dealt["to_act"] == 0 else (far, home):
        page.locator("#board .bar-buttons").get_by_role("button", name=KEEP).click()
    assert ana.wait_for(lambda view: view["result"])["result"]["hand"] == 1


def test_an_open_page_rides_out_a_killed_server(public, visit):
    players = public.game()
    page = arrive(visit, players[0], at=public.url)
    public.kill()
    expect(page.locator("#connection")).to_have_text("No connection. Trying again…")
    assert_accessible(page)
    public.start()
    expect(page.locator("#connection")).to_be_empty()
    expect_own_cards(page, players[0])
    play_until(players, lambda view: view["hand"] == 2)
    expect(page.locator("#table-stage")).to_have_text("Hand 2")


def test_a_phone_is_back_at_once_while_its_old_connection_lingers(public, proxy, visit):
    ana = public.open_table()
    page = arrive(visit, ana, at=PUBLIC_URL, proxy=proxy.for_browser)
    # With its timers stopped, the page has only the event to go by.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.reload()
    expect(names_in_the_lobby(page)).to_have_count(1)
    wakings = {
        "Bo": "document.dispatchEvent(new Event('visibilitychange'))",
        "Cai": "dispatchEvent(new Event('online'))",
        "Dora": "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
    }
    for name, waking in wakings.items():
        proxy.lose_the_signal()
        ana.invite(name)
        expect(names_in_the_lobby(page).last).not_to_have_text(name)
        page.evaluate(waking)
        expect(names_in_the_lobby(page).last).to_have_text(name)

    proxy.lose_the_signal()
    ana.invite("Eli")
    page.clock.run_for(15_000)
    expect(page.locator("#connection")).to_contain_text("No connection")
    page.clock.run_for(1_000)
    expect(names_in_the_lobby(page).last).to_have_text("Eli")
    expect(page.locator("#connection")).to_be_empty()


def test_a_move_shows_from_the_socket_alone_and_also_while_that_is_dead(public, proxy, visit):
    players = public.game(pace=60)
    first = players[0].view()["to_act"]
    for player, dead in ((players[first], False), (players[1 - first], True)):
        page = arrive(visit, player, at=PUBLIC_URL, proxy=proxy.for_browser)
        keep = page.locator("#board .bar-buttons").get_by_role("button", name=KEEP)
        expect(keep).to_be_enabled()
        if dead:
            proxy.lose_the_signal()
        else:
            page.route(re.compile(rf"/{player.table}\?"), lambda route: route.abort())
        fetched = []
        page.on("request", lambda request, urls=fetched: urls.append(request.url))
        with page.expect_response("**/moves?*") as answer:
            keep.click()
        assert list(answer.value.json()) == ["version"]
        expect(keep).to_have_count(0)
        assert not dead or any(f"/{player.table}?" in url for url in fetched)


def test_an_answer_that_comes_late_does_not_undo_a_newer_view(server, visit):
    ana = server.open_table()
    page, held = arrive(visit, ana), []
    page.route("**/actions?*", lambda route: held.append((route, route.fetch())))
    press(page, "Watch instead")
    expect(page.get_by_text("Watching: Ana")).to_be_visible()
    ana.invite("Bo")
    expect(names_in_the_lobby(page)).to_have_text(["Bo"])
    while not held:
        page.evaluate("0")
    route, answer = held[0]
    assert answer.json()["seats"] == []
    route.fulfill(response=answer)
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert names_in_the_lobby(page).all_inner_texts() == ["Bo"]


def test_the_screen_stays_lit_for_a_game_and_a_removed_player_is_told(server, visit):
    ana, bo, _cai = server.game(people=3)
    page = arrive(visit, bo, before=COUNT_WAKE_LOCKS)
    expect_own_cards(page, bo)
    eventually(lambda: page.evaluate("locks") == 1)
    ana.act("remove", person=bo.person)
    expect(page.locator("#door-farewell")).to_have_text("The host has removed you from this table.")
    expect(page).to_have_title("Viuda negra · Viuda")
    assert page.evaluate("locks") == 0

    assert ana.request("DELETE").status_code == 204
    expect(page.get_by_role("heading", name="This table is closed")).to_be_visible()
    assert_accessible(page)
