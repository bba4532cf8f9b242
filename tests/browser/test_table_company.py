from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, TV
from tests.browser.table_page import (
    arrive,
    assert_usable,
    cards_in_sight,
    names_in_the_lobby,
    press,
)


def test_chat_is_marked_unread_stays_text_and_moves_beside_a_wide_table(server, visit):
    ana, bo = server.game("stud")
    page = arrive(visit, ana)
    for text in ("<img src=x> hola", "=1+1"):
        bo.act("chat", text=text)
    press(page, "Chat, 2 unread messages")
    lines = page.get_by_role("log", name="Messages").locator("p")
    expect(lines).to_have_text(["Bo joined.", "Bo <img src=x> hola", "Bo =1+1"])

    field = page.get_by_label("Your message")
    field.fill("x" * 301)
    field.press("Enter")
    expect(page.locator("#chat .toast")).to_contain_text("at most 300 characters")
    expect(field).to_have_value("x" * 301)
    field.fill("Good luck")
    field.press("Enter")
    expect(lines.last).to_have_text("Ana Good luck")
    press(page, "👏")
    assert (
        bo.wait_for(lambda view: view["chat"][-1]["kind"] == "reaction")["chat"][-1]["text"] == "👏"
    )
    expect(page.get_by_role("button", name="Chat", exact=True)).to_be_focused()

    page.set_viewport_size(LAPTOP)
    expect(page.locator("#side").get_by_text("Good luck")).to_be_visible()
    expect(page.locator("#side").get_by_text("posts the big blind")).to_be_visible()
    assert_usable(page)


def test_the_tv_shows_the_way_in_and_no_hand_even_in_a_players_browser(server, visit):
    ana = server.open_table("stud")
    code = ana.view()["code"]
    page = arrive(visit, ana, TV)
    press(page, "Show on a TV")
    expect(page.locator("#television")).to_contain_text(f"Type the room code {code}.")

    page.goto(page.get_by_role("link", name="Open the TV view").get_attribute("href"))
    ana.invite("Bo")
    expect(names_in_the_lobby(page)).to_have_text(["Ana", "Bo"])
    expect(page.locator("#lobby").get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    expect(page.locator("#start")).to_be_hidden()
    assert_usable(page)

    ana.start()
    showing = {card for seat in ana.spectator().view()["seats"] for card in seat["cards"]} - {"??"}
    for card in showing:
        expect(page.locator(f"#board playing-card[code='{card}']")).to_be_visible()
    assert cards_in_sight(page) == showing
    assert "face down" not in page.locator("#log-lines").inner_text()
    expect(page.locator("#corner").get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    expect(page.locator("#corner [data-code]")).to_have_text(code)
    assert page.locator("#board").bounding_box() == {"x": 0, "y": 0, **TV}
    assert_usable(page)
