"""A club on its members' phones."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.screens import (
    PHONE,
    SMALL_PHONE,
    assert_accessible,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)
from tests.browser.table_page import AWKWARD_NAMES, arrive, from_menu, press
from tests.club.ledger.test_debts_at_table import real_chips
from tests.clubs import found
from tests.server import Player, ok, play_until


def at_the_club(visit, member, size=PHONE, query=""):
    page = visit(f"/c/{member.club}{query}#token={member.token}", size)
    expect(page.locator("#inside")).to_be_visible()
    return page


def assert_usable(page):
    assert_fits_across(page)
    assert_easy_to_tap(page)
    assert_accessible(page)


def about(page, name, power):
    page.locator("#members").get_by_role("button", name=re.compile(f"^{name}")).first.click()
    page.locator("#person").get_by_role("button", name=power).click()


def send_form(page):
    page.locator("#filling-go").click()
    expect(page.locator("#filling")).to_be_hidden()


def join(page, name):
    page.locator("#door-name").fill(name)
    page.keyboard.press("Enter")


def test_a_club_is_founded_and_a_member_sits_down_with_one_tap(server, visit):
    ana = visit("/", SMALL_PHONE)
    ana.get_by_role("button", name="Found a club").click()
    ana.get_by_label("The name of the club or family").fill("<i>Els Dijous</i>")
    ana.locator("#founding-name").fill("Ana")
    press(ana, "Make its page")
    press(ana, "Show the invitation")
    expect(ana.locator("#inviting .qr")).to_be_visible()
    invitation = ana.locator("#inviting input").input_value()
    assert_usable(ana)

    bo = visit(invitation[invitation.index("/c/") :], SMALL_PHONE)
    join(bo, "Bo")
    expect(bo.locator("#club")).to_contain_text("<i>Els Dijous</i> 2 members · You are Bo")
    expect(bo.get_by_role("button", name="Organise")).to_be_hidden()

    ana.goto("/")
    ana.locator("#clubs").get_by_role("link", name="Els Dijous").click()
    press(ana, "Open a table")
    press(ana, "Open the table")
    ana.wait_for_url("**/t/*")
    table = Player(server, ana.url.rpartition("/")[2], None)
    guest = table.invite("Marta")
    expect(bo.locator(".sitters li")).to_have_text(["Ana", "Martaguest"])
    assert_usable(bo)
    press(bo, "Take a seat")
    expect(bo.locator("#ring-seats")).to_contain_text("BoYou")

    # The host's word goes at the table, but the club still knows him.
    press(ana, "Menu")
    press(ana.locator("#menu"), "People")
    ana.locator("#people").get_by_role("button", name="Bo").first.click()
    press(ana.locator("#person"), "Remove")
    ana.locator("#question-yes").click()
    expect(bo.locator("#door-farewell")).to_contain_text("removed")
    expect(bo.locator("#door-name")).to_be_hidden()
    press(bo, "Join")
    expect(bo.locator("#ring-seats")).to_contain_text("BoYou")
    bo.locator("#club-link").click()
    expect(bo.get_by_role("link", name="Back to your table")).to_be_visible()

    bo.get_by_role("link", name="Back to your table").click()
    expect(bo.locator("#lobby")).to_be_visible()
    ana.goto(invitation[invitation.index("/c/") :] + "?part=members")
    about(ana, "Bo", "Remove")
    ana.locator("#question-yes").click()
    expect(bo.locator("#door-farewell")).to_contain_text("removed you from the list")

    marta = arrive(visit, guest)
    expect(marta.locator("#club-link")).to_be_hidden()
    assert invitation.rpartition("/")[2] not in marta.content()


def test_a_member_comes_back_on_a_new_phone_until_they_are_removed(server, visit):
    organiser = found(server)
    ana, old = at_the_club(visit, organiser), at_the_club(visit, organiser.invite("Núria"))
    new = visit(f"/c/{organiser.club}")
    join(new, "nuria")
    press(new, "Yes, I am Núria")
    expect(new.locator("#asking-number")).to_contain_text("Request")
    expect(ana.locator("#applicants")).to_contain_text(new.locator("#asking-number").inner_text())
    with new.expect_response(lambda answer: "/device?lang=en" in answer.url):
        press(ana, "Let in")
    expect(old.locator("#door-farewell")).to_contain_text("given your place to another device")

    # As Safari does after a week.
    new.evaluate("localStorage.clear()")
    new.reload()
    expect(new.locator("#club-company")).to_have_text("2 members · You are Núria")

    press(ana, "Organise")
    ana.get_by_role("button", name="Replace the invitation").click()
    press(ana, "Replace it")
    expect(ana.locator("#inviting input")).to_have_value(re.compile("#invitation="))
    ana.keyboard.press("Escape")
    old.reload()
    expect(old.locator("#shut")).to_contain_text("This invitation has been replaced")

    press(ana, "Members")
    about(ana, "Núria", "Remove")
    ana.locator("#question-yes").click()
    expect(new.locator("#shut")).to_contain_text("An organiser has removed you")

    ana.get_by_text("Guests and former members").click()
    about(ana, "Núria", "Make a member")
    press(ana, "Make a link")
    expect(ana.locator("#grant")).to_be_visible()
    link = ana.locator("#grant input").input_value()
    old.goto(link[link.index("/c/") :])
    press(old, "Yes, I am Núria")
    expect(old.locator("#club-company")).to_have_text("2 members · You are Núria")
    assert "#" not in old.url


def test_an_organiser_brings_in_a_table_merges_names_and_names_the_players(server, visit):
    organiser = found(server)
    bo, _bo_again = organiser.invite("Bo"), organiser.invite("Bo")
    host = server.open_table(name="Anita", chips=1, rebuys=[], stake=10)
    players = [host, host.invite("bo"), host.invite("Cai"), host.invite("Marta")]
    host.start()
    play_until(players)
    before = {row["name"]: row["balance"] for row in ok(host.get("/ledger"))["people"]}

    page = arrive(visit, host)
    page.goto(f"/c/{organiser.club}?part=organising#token={organiser.token}")
    page.get_by_role("button", name="Bring a table").click()
    page.locator("#bringing").get_by_role("button", name="Viuda negra").click()
    page.locator("#filling label", has_text=re.compile("^Cai")).locator("select").select_option(
        "new"
    )
    send_form(page)
    names = {"Anita": "Ana", "bo": "Bo"}
    assert bo.balances() == {names.get(name, name): balance for name, balance in before.items()}

    press(page, "Members")
    about(page, "Bo 2", "Merge with another name")
    page.get_by_label("Who else is Bo 2?").select_option(label="Bo")
    page.get_by_label("Whose device").select_option(label="Bo")
    send_form(page)
    expect(page.locator("#member-list bdi")).to_have_text(["Ana", "Bo", "Cai"])
    assert bo.view()["me"]["name"] == "Bo"
    about(page, "Bo", "Undo the merge with Bo 2")
    press(page, "Undo the merge")
    expect(page.locator("#member-list bdi")).to_have_text(["Ana", "Bo", "Bo 2", "Cai"])

    press(page, "Tables")
    press(page, "Change the rules")
    page.locator("#changing [name=currency]").select_option("EUR")
    page.locator("#changing [name=stake]").fill("2,50")
    press(page, "Save the rules")
    expect(page.locator("#changing")).to_be_hidden()
    press(page, "Open a table")
    page.locator("#opening").get_by_label("Real cards").check()
    for name in ("Cai", "Bo"):
        press(page.locator("#opening"), name)
    assert_usable(page)
    press(page, "Open the table")
    expect(page.locator("#lobby-next")).to_have_text("3 players pay €2.50 each.")
    seats = Player(server, page.url.rpartition("/")[2], None).view()["seats"]
    assert [seat["name"] for seat in seats] == ["Ana", "Cai", "Bo"]


def test_a_night_is_corrected_and_settled_in_the_readers_own_money(server, visit):
    organiser = found(server)
    member = organiser.invite("Bo")
    organiser.play(member, currency="EUR", stake=0.5)
    ana = at_the_club(visit, organiser, query="?part=books")
    bo = at_the_club(visit, member, query="?part=books&lang=ca")
    won = organiser.balances()["Ana"] > 0
    english, catalan = ("€1,235", "1.235") if won else ("€1,234", "1.234")

    press(ana, "Enter a correction")
    ana.get_by_label("Who should have less").select_option(label="Bo")
    ana.get_by_label("Who should have more").select_option(label="Ana")
    ana.locator("#filling-go").click()
    expect(ana.locator("#filling-problem")).to_contain_text("Type an amount")
    ana.get_by_label("Amount (EUR)").fill("1 234,50")
    ana.get_by_label("Why?").fill("<b>A pot</b>")
    send_form(ana)
    expect(bo.locator("#entries li").first).to_contain_text("Ana +1.234,50\u00a0€")
    expect(bo.locator("#entries q")).to_have_text("<b>A pot</b>")
    expect(bo.locator("#correct")).to_be_hidden()
    expect(ana.locator("#plot-words li").first).to_contain_text(f"Ana ends at +{english},")
    expect(ana.locator("#plot li")).to_have_text(["Ana", "Bo"])

    expect(bo.locator("#to-pay strong")).to_have_text(f"{catalan}\u00a0€")
    expect(ana.locator("#own-due")).to_have_text(f"You are owed {english}.")
    ana.get_by_role("button", name="Another amount").click()
    ana.get_by_label("Amount (EUR)").fill("1 000")
    send_form(ana)
    expect(bo.locator("#own-due")).to_have_text(f"Deus {catalan[2:]}\u00a0€.")
    ana.locator("#paid button").click()
    send_form(ana)
    expect(bo.locator("#to-pay strong")).to_have_text(f"{catalan}\u00a0€")
    bo.locator("#to-pay button").last.click()
    expect(ana.locator("#own-due")).to_have_text("Nobody owes anything.")
    with ana.expect_download() as saved:
        press(ana, "Download for a spreadsheet")
    assert '"Payments made (EUR)"' in Path(saved.value.path()).read_text(encoding="utf-8")
    ana.locator("#paid button").click()
    send_form(ana)
    expect(bo.locator("#to-pay strong")).to_have_text(f"{catalan}\u00a0€")
    expect(bo.locator("#entries .reversed")).to_have_count(2)

    organiser.act("new_season", name="Hivern")
    ana.get_by_label("A season").check()
    expect(ana.locator("#period-which option:checked")).to_have_text("Hivern")
    expect(ana.locator("#standings li:visible")).to_have_count(0)
    ana.get_by_label("Which season").select_option("season-1")
    expect(ana.locator("#standings strong")).to_have_text([f"+{english}", f"\u2212{english}"])


def test_a_guest_marks_a_part_at_the_table_and_an_organiser_the_rest(server, visit):
    organiser = found(server)
    bo = organiser.invite("Bo")
    _host, guest = real_chips(organiser, bo, chips=[3500, 1500, 1000])
    page = arrive(visit, guest)
    from_menu(page, "Standings")
    expect(page.locator("#ledger .payments .visually-hidden")).to_have_text(["Marta pays Ana €10."])
    page.get_by_role("button", name="Mark as paid: Marta").click()
    page.locator("#question").get_by_label("Amount").fill("2,50")
    page.locator("#question-yes").click()
    expect(page.locator("#ledger .payments strong")).to_have_text("€7.50")

    ana = at_the_club(visit, organiser, query="?part=books")
    expect(ana.locator("#own-due")).to_have_text("You are owed €12.50.")
    press(ana, "Mark all as paid")
    send_form(ana)
    expect(ana.locator("#own-due")).to_have_text("Nobody owes anything.")
    assert ok(guest.get("/ledger"))["payments"] == []


def test_every_part_fits_a_small_phone_with_large_text(server, visit):
    organiser = found(server, title="W" * 60)
    others = [organiser.invite(name) for name in AWKWARD_NAMES]
    organiser.play(*others, currency="SEK", stake=12345.5)
    organiser.invite(member=others[-1].id)
    page = at_the_club(visit, organiser, SMALL_PHONE, "?lang=sv")
    double_the_text(page)
    parts = {
        "tonight": "#tables li",
        "books": "#plot li",
        "members": "#member-list li",
        "organising": "#organising .entry",
    }
    for part, drawn in parts.items():
        page.locator(f"[aria-controls={part}]").click()
        expect(page.locator(drawn).first).to_be_visible()
        assert_usable(page)
