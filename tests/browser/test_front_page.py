import re

from playwright.sync_api import expect

from tests.browser.screens import (
    LAPTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)
from tests.server import Server

TABLE = re.compile(r"/t/[\w-]+$")

REFUSE_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});
"""


def button(page, game, name):
    return page.locator(f"[data-game={game}]").get_by_role("button", name=name)


def own_view(page):
    """The table that the page has gone to, as the token that it kept sees it."""
    page.wait_for_url(re.compile("/t/"))
    return page.evaluate(
        """async () => {
          const { tokenFor } = await import("/static/page/storage/identity.js");
          const { api } = await import("/static/page/server/api.js");
          const table = location.pathname.split("/")[2];
          return api(`api/tables/${table}`, { token: tokenFor(table) });
        }"""
    )


def test_a_host_opens_a_table_and_finds_the_way_back(visit):
    name = "<b>Zoë</b> WWWWWWWWWWWW"
    page = visit("/", SMALL_PHONE)
    button(page, "la-viuda", "Play with friends").click()
    page.keyboard.press("Enter")
    expect(page.locator("#opening-problem")).to_contain_text("Type your name")
    assert_accessible(page)
    page.keyboard.type(f" {name} \n")
    view = own_view(page)
    assert (view["game"], view["you"], view["seats"][0]["name"]) == ("la-viuda", 0, name)

    table = page.url
    page.goto("/")
    way_back = page.locator("#visits").get_by_role("link", name="La Viuda")
    expect(way_back).to_contain_text(name)
    expect(way_back).to_have_js_property("href", table)
    assert_easy_to_tap(page)
    assert_accessible(page)
    double_the_text(page)
    assert_fits_across(page)
    button(page, "stud", "Play with friends").click()
    expect(page.locator("#opening").get_by_label("Your name")).to_have_value(name)
    assert_fits_across(page)


def test_one_tap_deals_a_game_against_three_bots_and_a_double_tap_no_more(visit):
    game = "viuda-negra"
    page = visit("/")
    opened = []
    page.on("request", lambda sent: "/api/tables?" in sent.url and opened.append(sent))
    button(page, game, "Play now against bots").evaluate("(it) => { it.click(); it.click(); }")
    view = own_view(page)
    assert (view["game"], len(view["seats"]), len(opened)) == (game, 4, 1)
    assert view["options"]["learning"]
    assert view["seats"][view["you"]]["cards"]


def test_a_seat_survives_a_reload_in_a_browser_that_stores_nothing(visit):
    page = visit("/", before=REFUSE_STORAGE)
    button(page, "stud", "Play now against bots").click()
    assert own_view(page)["you"] == 0
    expect(page).to_have_url(TABLE)
    page.reload()
    assert own_view(page)["you"] == 0


def test_a_room_code_leads_to_its_table_however_it_is_typed(visit):
    page = visit("/", LAPTOP, color_scheme="dark")
    opened = page.request.post("/api/tables", data={"game": "stud", "name": "Ana"}).json()
    host = {"Authorization": f"Bearer {opened['token']}"}
    code = page.request.get(f"/api/tables/{opened['table']}", headers=host).json()["code"]
    field = page.get_by_label("room code")
    field.fill(code[:4])
    field.press("Enter")
    expect(page.locator("#join-problem")).to_contain_text("A room code has five letters")
    assert_accessible(page)
    field.fill(f" {code[:2].lower()} {code[2:]}.")
    field.press("Enter")
    page.wait_for_url(f"**/t/{opened['table']}", wait_until="commit")


def test_a_table_that_is_gone_is_forgotten_and_a_lost_connection_is_named(visit):
    page = visit("/")
    page.evaluate(
        "import('/static/page/storage/identity.js').then((me) => me.rememberTable('gone', 'x'))"
    )
    page.reload()
    page.wait_for_function("() => localStorage.length === 0")
    expect(page.locator("#visits")).to_be_hidden()

    page.context.set_offline(True)
    button(page, "stud", "Play now against bots").click()
    expect(page.locator("[data-game=stud]")).to_contain_text("The server cannot be reached")


def test_a_server_with_a_host_key_asks_for_it(visit, tmp_path):
    with Server(tmp_path / "viuda.sqlite", "--host-key", "open sesame") as keyed:
        page = visit(keyed.url)
        button(page, "la-viuda", "Play now against bots").click()
        expect(page.locator("#opening").get_by_label("Host key")).to_be_focused()
        page.locator("#opening").get_by_label("Your name").fill("Ana")
        page.locator("#opening").get_by_label("Host key").fill("open barley")
        with page.expect_response("**/api/tables?*") as answer:
            page.keyboard.press("Enter")
        assert answer.value.status == 403
        expect(page.locator("#opening").get_by_label("Host key")).to_have_attribute(
            "aria-invalid", "true"
        )
        page.locator("#opening").get_by_label("Host key").fill("open sesame")
        page.keyboard.press("Enter")
        assert len(own_view(page)["seats"]) == 4
