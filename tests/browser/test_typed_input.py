"""Names, links and amounts as they really reach a page."""

from playwright.sync_api import expect

from tests.browser.board import SLOW
from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import arrive, press
from tests.browser.test_club_page import at_the_club, join, send_form
from tests.browser.test_front_page import button, own_view
from tests.clubs import found

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def test_names_pasted_into_the_score_keeper_are_a_player_each(visit):
    page = visit("/", SMALL_PHONE)
    press(page, "We have cards: keep the score")
    fields = page.locator("#scoring-names input")
    fields.nth(0).fill("Ana")
    fields.nth(2).fill("Eva")
    fields.nth(1).evaluate(PASTE, "Bo\r\nCy Young\t\tDi\r\n")
    page.locator("#scoring-start").click()
    names = [seat["name"] for seat in own_view(page)["seats"]]
    assert names == ["Ana", "Bo", "Cy Young", "Di", "Eva"]


def test_names_pasted_into_a_shared_phone_are_a_player_each(server, visit):
    ana = server.open_table()
    page = arrive(visit, ana, SMALL_PHONE)
    page.locator(".add-sharer").click()
    page.locator("#sharing-name").evaluate(PASTE, "Bo\nCy\n")
    page.locator("#sharing-add").click()
    expect(page.locator("#sharing-people li")).to_have_count(3)
    assert [seat["name"] for seat in ana.view()["seats"]] == ["Ana", "Bo", "Cy"]


def test_a_club_takes_a_pasted_list_and_an_invitation_from_a_sentence(server, visit):
    page = at_the_club(visit, found(server, zone="europe/madrid"), query="?part=members")
    press(page, "Add by name")
    page.locator("#filling input").evaluate(PASTE, "Bo\nCy\tDi\n")
    send_form(page)
    expect(page.locator("#member-list bdi")).to_have_text(["Ana", "Bo", "Cy", "Di"])

    page.locator("#members").get_by_role("button", name="Invite").click()
    expect(page.locator("#inviting .qr")).to_be_visible()
    invitation = page.locator("#inviting input").input_value()
    eva = visit(f"{invitation[invitation.index('/c/') :]}).")
    join(eva, "Eva")
    expect(eva.locator("#club")).to_contain_text("You are Eva")


def test_a_tables_invitation_opens_with_the_punctuation_after_it(server, visit):
    table, page = server.open_table().table, visit("/")
    for mark in (".", "),", "”", "/tv."):
        assert page.goto(f"/t/{table}{mark}").status == 200
        assert page.url.removesuffix("/tv").endswith(table)


def test_pesos_are_written_as_in_mexico_by_the_page_and_the_server(server, visit):
    options = {"currency": "MXN", "blinds": [500, "$1,250.50"], "stake": "50 000 pesos"}
    ana = server.open_table("stud", pace=SLOW, **options)
    ana.invite("Bo")
    ana.start()
    page = arrive(visit, ana, SMALL_PHONE, locale="es-MX")
    expect(page.locator(".terms")).to_contain_text("$500/$1,250.50")
    expect(page.locator("#log")).to_contain_text("$1,250.50")
    expect(page.locator("body")).not_to_contain_text("1250,50")


def test_a_bet_of_half_a_yen_is_offered_as_whole_yen(server, visit):
    options = {"currency": "JPY", "blinds": [5, 10], "stake": 1000, "limit": "no-limit"}
    ana = server.open_table("stud", pace=SLOW, **options)
    bo = ana.invite("Bo")
    page = arrive(visit, bo if ana.start()["to_act"] == bo.seat else ana, SMALL_PHONE)
    page.locator(".raise input").fill("25,50")
    expect(page.locator('[data-control="raise"]')).to_have_text("Raise to JP¥25")


def test_play_now_leaves_out_blinds_that_were_money(server, visit):
    page = arrive(visit, server.open_table("stud", limit="no-limit"), SMALL_PHONE)
    page.locator('.lobby-tools [data-opens="changing"]').click()
    page.get_by_label("Currency").select_option("SEK")
    for name, words in {"blinds-0": "25 kr", "blinds-1": "50:-", "stake": "2000 €"}.items():
        page.locator(f'#changing [name="{name}"]').fill(words)
    page.locator("#changing-save").click()
    expect(page.locator("#changing-problem")).to_have_text("Stake: type an amount in SEK.")
    page.locator('#changing [name="stake"]').fill("2 000 kronor")
    page.locator("#changing-save").click()
    expect(page.locator("#changing")).to_be_hidden()
    page.goto("/")
    button(page, "stud", "Play now").click()
    options = own_view(page)["options"]
    assert (options["limit"], options["blinds"], options["stack"]) == ("no-limit", [1, 2], 100)
