from playwright.sync_api import expect

from tests.browser.screens import PHONE, SMALL_PHONE, double_the_text
from tests.browser.table_page import (
    AWKWARD_NAMES,
    arrive,
    assert_nothing_spills,
    assert_usable,
    close_dialogs,
    expect_own_cards,
    from_menu,
    names_in_the_lobby,
    press,
)
from tests.server import play_until
from viuda.languages import _


def tour(server, visit, size, prepare, check, **options):
    """Check the lobby and every dialog, at a full table of awkward names."""
    ana = server.open_table(name=AWKWARD_NAMES[0], stake=1234.5)
    names = [*AWKWARD_NAMES[1:], "Bo", "Cai", "Dora", "Eli", "Fina"]
    players = [ana, *map(ana.invite, names)]
    ana.invite("Ｍ" * 24, watch=True).act("chat", text="W" * 300)
    page = arrive(visit, ana, size, **options)
    prepare(page)
    expect(names_in_the_lobby(page)).to_have_text([AWKWARD_NAMES[0], *names])
    check(page)

    def look_at(dialog, sign):
        expect(page.locator(f"#{dialog}[open] {sign}").first).to_be_visible()
        check(page)

    press(page, "Change the game or the rules")
    page.get_by_label("Five-card stud").check()
    look_at("changing", "#changing-crowd:not(:empty)")
    close_dialogs(page)
    press(page, "Order the seats")
    look_at("people", ".roster")
    page.locator("#people .entry").nth(2).click()
    look_at("person", ".entry")

    ana.start()
    play_until(players, lambda view: view["hand"] == 2)
    expect(page.locator("#table-stage")).to_have_text("Hand 2")
    for button, sign in (("Menu", ".tile"), ("Chat", ".speaker"), ("Log", ".verdict")):
        press(page, button)
        look_at(button.lower(), sign)
        close_dialogs(page)
    for entry, dialog, sign in (
        ("Invite", "invite", ".qr"),
        ("Standings", "ledger", ".standings"),
        ("House rules", "house", "dd"),
        ("How to play", "rules", "playing-card"),
        ("Show on a TV", "television", "b"),
        ("Past hands", "hands", ".past"),
    ):
        close_dialogs(page)
        from_menu(page, entry)
        look_at(dialog, sign)
    press(page, "Replay")
    look_at("replay", "playing-card:visible")
    assert not page.locator("b", has_text="Zoë").count()


def test_every_dialog_passes_axe_on_the_smallest_phone(server, visit):
    tour(server, visit, SMALL_PHONE, lambda page: None, assert_usable)


def test_every_dialog_fits_and_passes_axe_in_the_dark_with_doubled_text(server, visit):
    tour(server, visit, PHONE, double_the_text, assert_usable, color_scheme="dark")


def test_the_rules_open_over_the_table_and_say_when_your_turn_comes(server, visit):
    players = server.game("la-viuda")
    first = players[players[0].view()["to_act"]]
    second = players[1 - first.seat]
    page = arrive(visit, second)
    address = page.url
    page.get_by_role("button", name="Menu").press("Enter")
    page.get_by_role("button", name="How to play").press("Enter")
    page.get_by_text("Which hand beats which?").press("Enter")
    expect(page.locator("#rules").get_by_text("Royal flush", exact=True)).to_be_in_viewport()
    first.move("pass")
    expect(page.locator("#rules .toast")).to_have_text("Your turn")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    assert page.url == address


def test_a_player_changes_language_and_keeps_the_seat(server, visit):
    ana, _bo = server.game()
    page = arrive(visit, ana, SMALL_PHONE)
    from_menu(page, "Settings")
    press(page, "Svenska")
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    expect(page.locator("#table-stage")).to_have_text(_("Hand {number}", number=1).say("sv"))
    expect_own_cards(page, ana)
    press(page, _("Chat").say("sv"))
    expect(page.locator("#chat-lines")).to_have_text(_("{name} joined.", name="Bo").say("sv"))
    assert_nothing_spills(page)
