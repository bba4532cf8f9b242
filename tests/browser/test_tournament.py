"""A tournament on phones and a TV."""

import re

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, TV
from tests.browser.table_page import assert_usable, close_dialogs, from_menu, press
from tests.club.tournament_night import all_in, fold
from tests.clubs import Tournament, found
from tests.server import play_until


def club_of(server, count):
    ana = found(server)
    return [ana, *(ana.invite(f"<b>M{number}") for number in range(2, count + 1))]


def open_as(visit, member, path, *size):
    return visit(f"/c/{member.club}{path}#token={member.token}", *size)


def knock_one_out(tournament, table):
    """The two richest play for all their chips, until one has none."""
    left = len(tournament.still_in())
    while len(tournament.still_in()) == left:
        view = table[0].view()
        chips = {seat["person"]: seat["chips"] for seat in view["seats"] if seat["person"]}
        pair, hand = sorted(chips, key=chips.get)[-2:], view["hand"]
        play_until(
            table,
            lambda v, hand=hand: v["hand"] > hand or v["hand_over"],
            lambda v, pair=pair: (all_in if v["me"]["person"] in pair else fold)(v),
        )


def test_an_organiser_sets_one_up_and_every_waiting_phone_goes_to_its_seat(visit, server):
    ana, bo, *_others = club_of(server, 7)
    page = open_as(visit, ana, "/tournaments/new", SMALL_PHONE)
    press(page, "Everybody")
    page.get_by_label(bo.view()["me"]["name"]).uncheck()
    page.get_by_label("Bots").fill("2")
    page.get_by_label("Currency").select_option("EUR")
    page.get_by_label("Stake").fill("12,50 €")
    prizes = page.get_by_label("Prizes")
    expect(prizes).to_have_value("50 / 30 / 20")
    prizes.fill("70, 20")
    page.get_by_text("Blind schedule").click()
    page.get_by_label("Big blind").first.fill("25")
    assert_usable(page)
    press(page, "Set it up")
    expect(page.get_by_role("alert").filter(has_text="they make 90")).to_be_visible()
    prizes.fill("70%, 30%")
    expect(page.locator("#changing-problem")).to_be_empty()
    press(page, "Set it up")
    expect(page.locator("#tournament-field")).to_have_text("8 players pay €12.50 each.")
    expect(page.locator("#tournament-blinds")).to_have_text("Blinds 10 / 25")
    assert_usable(page)

    latecomer = open_as(visit, bo, f"/tournaments/{ana.view()['tournaments'][0]['tournament']}")
    press(latecomer, "Count me in")
    expect(latecomer.locator("#tournament-prizes")).to_have_text(re.compile("€78.75.*€33.75"))
    expect(latecomer.get_by_role("button", name="Start the tournament")).to_have_count(0)
    press(page, "Start the tournament")
    press(page.locator("#question"), "Start")
    for phone in (page, latecomer):
        expect(phone.locator("#table-stage")).to_have_text(re.compile("Table [12] · Level 1"))
    from_menu(page, "Tournament")
    press(page, "Pause all tables")
    expect(latecomer.locator(".board-bar")).to_contain_text("The tournament is paused.")
    assert_usable(page)


def test_a_phone_on_the_clubs_page_goes_to_its_seat_once_and_may_come_back(visit, server):
    ana, bo, cy, di = club_of(server, 4)
    tournament = Tournament([ana, bo, cy])
    busy, entrant, bystander = (open_as(visit, each, "") for each in (ana, bo, di))
    busy.locator('[data-opens="opening"]').click()
    for phone in (entrant, bystander):
        expect(phone.locator("#tournaments")).to_contain_text("Not started")
    tournament.start()
    expect(entrant.locator("#table-stage")).to_contain_text("Level 1")

    entrant.goto(bystander.url)
    expect(entrant.get_by_role("link", name="Back to your table")).to_be_visible()
    tournament.act("pause")
    for phone in (busy, entrant, bystander):
        expect(phone.locator("#tournaments")).to_contain_text("Paused")


def test_phones_follow_to_the_final_table_and_the_tv_names_the_winner(visit, server):
    members = club_of(server, 6)
    tournament = Tournament(members, limit="no-limit", stake=10, payouts=[100]).start()
    first, second = tournament.tables()
    tv = visit(f"/t/{first[0].table}/tournament", TV)
    expect(tv.locator("#tournament-tables li")).to_have_count(2)
    assert_usable(tv)
    phones = {each.token: visit(f"/t/{each.table}#token={each.token}") for each in first}
    for phone in phones.values():
        expect(phone.locator("#table-stage")).to_contain_text("Table")

    knock_one_out(tournament, first)
    [out] = [phones.pop(m.token) for m in members if m.id not in tournament.still_in()]
    expect(out.locator(".board-bar")).to_contain_text("You finish in place 6.")
    for phone in phones.values():
        expect(phone.locator(".board-bar")).to_contain_text("before the draw for the final table")
    play_until(second, lambda view: view["finished"], fold)
    for phone in phones.values():
        expect(phone.locator("#table-stage")).to_have_text("Final table · Level 1")
    [final] = tournament.tables()
    expect(out).to_have_url(re.compile(final[0].table))

    play_until(final, choose=all_in)
    winner = tournament.view()["players"][0]["name"]
    expect(tv.locator("#tournament-headline")).to_have_text(f"{winner} wins!")
    expect(out.locator(".board-bar")).to_contain_text("You finish in place 6.")
    press(phone, "Results")
    expect(phone.locator("#tournament-players li").first).to_contain_text(f"{winner} 60")
    close_dialogs(phone)


def test_with_real_cards_the_organiser_taps_who_is_out_and_the_tv_says_who_moves(visit, server):
    members = club_of(server, 5)
    page = open_as(visit, members[0], "/tournaments/new", SMALL_PHONE)
    page.get_by_label("Real cards").check()
    press(page, "Everybody")
    page.get_by_label("Late entries and rebuys").fill("2")
    press(page, "Set it up")
    press(page, "Start the tournament")
    press(page.locator("#question"), "Start")
    expect(page.locator("#tournament-own")).to_contain_text("Final table, seat")
    page.get_by_text("Show on a TV").click()
    expect(page.locator("#tv-code")).not_to_be_empty()
    tv = visit(page.locator("#on-a-tv").get_attribute("href").removesuffix("/tournament"), TV)

    members[0].invite("Núria")
    page.get_by_text("Add a player").click()
    press(page, "Enter Núria")
    press(page, "Pay a stake")
    expect(tv.locator("#tournament-moves li")).to_have_count(3)
    expect(tv.locator("#tournament-moves")).to_contain_text("Núria → Table 2, seat")
    for screen in (page, tv):
        assert_usable(screen)

    page.locator(".seat-plate", has_text="Núria").click()
    press(page, "Núria is out")
    press(page, "Undo: Núria went out")
    expect(page.locator("#tournament-seating > li")).to_have_count(2)
    page.locator(".seat-plate", has_text="<b>M2").click()
    press(page, "<b>M2 is out")
    press(page, "A rebuy for <b>M2")
    press(page.locator("#question"), "Rebuy")
    expect(page.locator("#tournament-field")).to_contain_text("6 of 6")
    press(page, "Call the last deal")
    press(page.locator("#question"), "Call the last deal")
    press(page, "Count the chips")
    for number, field in enumerate(page.locator("#question input").all(), 1):
        field.fill(f"{number},000")
    press(page, "End the tournament")
    expect(tv.locator("#tournament-headline")).to_have_text("Núria wins!")


def test_a_new_level_sounds_and_flashes(visit, server):
    levels = [{"minutes": 0.03, "blinds": [1, 2]}, {"blinds": [2, 4]}]
    tournament = Tournament(club_of(server, 2), real_cards=True, levels=levels)
    counting = "const start = OscillatorNode.prototype.start; window.tones = 0;"
    counting += "OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };"
    page = visit(
        f"/c/{tournament.organiser.club}{tournament.path}#token={tournament.organiser.token}",
        before=counting,
    )
    press(page, "Start the tournament")
    press(page.locator("#question"), "Start")
    expect(page.locator("[data-new-level] #tournament-headline")).to_have_text("Level 2")
    assert page.evaluate("tones") > 0
    tournament.act("call_off")
    expect(page.locator("#tournament-players li")).to_have_text(["Ana", "<b>M2"])


def test_at_a_side_table_a_member_hears_of_their_seat_and_an_organiser_of_a_request(visit, server):
    ana, bo, cy = club_of(server, 3)
    side = ana.open_table()
    page = open_as(visit, ana, "")
    page.get_by_role("link", name="Back to your table").click()
    expect(page).to_have_url(re.compile(side.table))
    ana.invite(member=cy.id)
    press(page.locator("#requests"), "Let in")
    expect(page.locator("#requests")).to_be_empty()
    Tournament([ana, bo]).start()
    page.locator("#requests").get_by_role("link", name="Go to the table").click()
    expect(page.locator("#table-stage")).to_contain_text("Level 1")
    expect(page.locator("#requests")).to_be_empty()
