"""One phone for several people: the curtain, and the look behind it."""

import json

from playwright.sync_api import expect

from tests.browser.board import SLOW, assert_laid_out, button
from tests.browser.screens import assert_accessible
from tests.browser.table_page import arrive, assert_usable, from_menu, own_cards, press
from tests.reliability.truth import cards_in
from tests.server import eventually, play_until

NOT_READY = {"error": {"code": "coach_not_ready", "message": "Not yet."}}


def family(server, game="viuda-negra", **options):
    """The phone, and Ana and Mormor on it. Ana moves first."""
    while True:
        phone = server.open_table(game, pace=SLOW, **options)
        ana, mormor = phone.named(1), phone.share("Mormor", language="sv", text_size=150)
        phone.start()
        if ana.view()["legal"]:
            return phone, ana, mormor


def lift(page, name):
    button(page, name).click()
    look = page.frame_locator("#look iframe")
    expect(look.locator("[data-own] playing-card").first).to_be_visible()
    return look


def assert_down(page, *people):
    """Nothing in the page, shown or not, has a hidden card as a code, a sign or a spoken name."""
    expect(page.locator("iframe")).to_have_count(0)
    expect(page.locator(".seat").first).to_be_visible()
    drawn = page.locator("#board playing-card, #log-lines playing-card").evaluate_all(
        "(cards) => cards.map((card) => card.getAttribute('code'))"
    )
    hidden = set().union(*map(own_cards, people))
    assert not hidden & (set(drawn) | cards_in(page.locator("#room").text_content()))


def test_a_card_is_in_the_page_only_between_its_owners_tap_and_their_move(server, visit):
    phone, ana, mormor = family(server)
    page, heard = arrive(visit, phone), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.reload()
    expect(page.locator(".prompt-title")).to_have_text("Pass it to Ana")
    assert_down(page, ana, mormor)
    assert_laid_out(page)
    assert_accessible(page)

    lift(page, "I am Ana: show my cards")
    page.reload()
    assert_down(page, ana, mormor)
    lift(page, "I am Ana: show my cards")
    page.goto("/judge")
    page.go_back()
    assert_down(page, ana, mormor)

    look = lift(page, "I am Ana: show my cards")
    for code in own_cards(ana):
        expect(look.locator(f"[data-own] [code='{code}']")).to_be_visible()
    expect(look.locator('[data-control="knock"]')).to_be_enabled()
    # The second half of this lands on the next person's curtain.
    look.locator('[data-control="knock"]').dblclick(delay=60)
    expect(page.locator(".prompt-title")).to_have_text("Pass it to Mormor")
    expect(page.locator('[data-control="lift"]')).to_be_enabled()
    assert_down(page, ana, mormor)
    assert heard
    assert not cards_in([json.loads(text) for text in heard])

    look = lift(page, "Jag är Mormor: visa mina kort")
    expect(look.locator("html")).to_have_attribute("data-text", "150")
    press(look, "Dölj mina kort")
    assert_down(page, ana, mormor)
    assert "viuda_lang" not in {cookie["name"] for cookie in page.context.cookies()}


def test_a_look_between_turns_ends_when_the_phone_is_put_away_and_no_address_opens_one(
    server, visit
):
    phone, ana, mormor = family(server)
    page = arrive(visit, phone)
    button(page, "Someone else").click()
    press(page.locator("#who-looks"), "Jag är Mormor")
    card = page.frame_locator("iframe").locator(f"[data-own] [code='{min(own_cards(mormor))}']")
    expect(card).to_be_visible()
    address = page.locator("iframe").get_attribute("src")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert_down(page, ana, mormor)
    page.goto(address)
    page.wait_for_url(f"**/t/{phone.table}")
    assert_down(page, ana, mormor)


def test_somebody_is_added_in_mid_game_and_moves_on_to_a_phone_of_their_own(server, visit):
    ana, bo = server.game(pace=SLOW)
    if bo.view()["legal"]:
        bo.move("take")
    page = arrive(visit, ana)
    expect(page.locator("[data-own] playing-card").first).to_be_visible()
    from_menu(page, "Add someone on this phone")
    page.get_by_label("Who else plays here?").fill("Abuela")
    page.locator("#sharing summary").click()
    page.locator("#sharing").get_by_label("Español").check()
    assert_usable(page)
    press(page, "Add")
    expect(page.locator(".prompt-title")).to_have_text("Pass it to Ana")
    assert_down(page, ana.named(1))

    key = ana.named(3).act("move_device")["grant"]["key"]
    own = visit(f"/t/{ana.table}#key={key}")
    press(own, "Play on this device")
    expect(own.locator("html")).to_have_attribute("lang", "es")
    # She may still be holding it, so the phone does not turn to Ana's cards by itself.
    for _again in range(2):
        expect(page.locator("#handover h2")).to_have_text("Pass it to Ana")
        assert not page.locator("#board playing-card").count()
        page.reload()
    page.locator("#handover button").click()
    expect(page.locator(f"[data-own] [code='{min(own_cards(ana))}']")).to_be_visible()


def test_stud_offers_no_choice_ahead_that_the_curtain_would_lose(server, visit):
    phone, ana, mormor = family(server, "stud")
    page = arrive(visit, phone)
    button(page, "Someone else").click()
    press(page.locator("#who-looks"), "Jag är Mormor")
    buttons = page.frame_locator("iframe").locator(".bar-buttons button")
    expect(buttons).to_have_attribute("data-control", "hide")
    buttons.click()
    expect(page.locator("iframe")).to_have_count(0)
    for player in (ana, mormor):
        view = player.view()
        assert not page.locator(f"#board [code='{view['seats'][view['you']]['cards'][0]}']").count()


def test_nine_go_round_one_tablet_with_large_text_and_each_has_a_review(server, visit):
    tablet = server.open_table(pace=SLOW)
    names = ["Ana", "Abuela", "Beto", "Chuy", "Guadalupe", "Inés", "Maricarmen", "Pepe", "Ramón"]
    people = [tablet.named(1), *(tablet.share(name, text_size=150) for name in names[1:])]
    tablet.start()
    page = arrive(visit, tablet, {"width": 1024, "height": 700})
    expect(page.locator("html")).to_have_attribute("data-text", "150")
    # Beside the table, the log would take nearly half of the screen.
    expect(page.locator("#side")).to_be_hidden()
    mover = names[tablet.view()["to_act"]]
    expect(page.locator(".prompt-title")).to_have_text(f"Pass it to {mover}")
    assert_laid_out(page)

    tablet.act("last_deal")
    play_until(people)
    page.route("**/review?*", lambda route: route.fulfill(status=503, json=NOT_READY))
    button(page, "Continue").click()
    button(page, "Review").click()
    expect(page.locator("#who-looks-names button")).to_have_count(9)
    with page.expect_request("**/review?*") as asked:
        press(page.locator("#who-looks"), "I am Beto")
    assert f"as={people[2].who}" in asked.value.url
    expect(page.frame_locator("iframe").locator("#review")).to_contain_text("Not yet.")


def test_each_chats_under_their_own_name(server, visit):
    phone, _ana, mormor = family(server)
    page = arrive(visit, phone)
    press(page, "Chat")
    page.get_by_label("Who is writing").select_option(label="Writing as Mormor")
    page.get_by_label("Your message").fill("Hej")
    page.keyboard.press("Enter")
    eventually(lambda: phone.view()["chat"][-1]["text"] == "Hej")
    assert phone.view()["chat"][-1]["person"] == mormor.who
