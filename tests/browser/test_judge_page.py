from playwright.sync_api import expect

from tests.browser.screens import (
    LAPTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)

TWO_HANDS = "Kd Ks 7h 4c 3d Jh Jc Td 8d 2c"


def key(page, code):
    return page.locator(f"#keys button:has([code='{code}'])")


def tap(page, codes):
    """Where each key was before the first tap, so a deck that moves gives the wrong hands."""
    places = page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll("#keys playing-card")].map(
             (card) => {
               const column = [...card.closest("div").children];
               const key = [card, ...column].find((one) => one.offsetHeight);
               return [card.getAttribute("code"), key.getBoundingClientRect().toJSON()];
             }))"""
    )
    by_suit, suit = page.locator("#suits").is_visible(), None
    for code in codes.split():
        if by_suit and code[1] in "cdhs" and code[1] != suit:
            suit = code[1]
            page.locator(f"#suits [data-suit={suit}]").click()
        if code == "X2":  # It lies where the first did, so it must not come as a double tap.
            expect(key(page, code)).not_to_have_attribute("data-deaf", "")
        place = places[code]
        page.mouse.click(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)


def laid(page):
    return page.eval_on_selector_all(
        "#hands playing-card", "cards => cards.map((card) => card.getAttribute('code')).join(' ')"
    )


def test_two_hands_and_their_verdict_stay_above_the_deck_on_the_smallest_phone(visit):
    page = visit("/judge", SMALL_PHONE)
    tap(page, TWO_HANDS)
    verdict = page.get_by_text(
        "Player 2 has the lowest hand. A pair of kings beats a pair of jacks."
    )
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(page.locator("#hands li").first).to_be_in_viewport(ratio=0.99)
    box = verdict.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#pad").bounding_box()["y"]
    expect(page.locator(".singled-out")).to_contain_text("Player 2Loses")
    assert_easy_to_tap(page)
    assert_accessible(page)
    double_the_text(page)
    assert_fits_across(page)


def test_the_verdict_follows_the_centre_the_aim_and_the_deck(visit):
    page = visit("/judge", LAPTOP, color_scheme="dark")
    tap(page, TWO_HANDS)
    page.get_by_label("Wild rank or centre").select_option(label="2 chips in the centre")
    expect(page.locator("#verdict")).to_contain_text("Player 1 has the lowest hand")
    expect(page.get_by_role("button", name="two of clubs, wild, stands for jack")).to_be_visible()
    page.get_by_label("Best wins").check()
    expect(page.locator(".singled-out")).to_contain_text("Player 2Wins")
    assert_accessible(page)

    page.get_by_label("Wild rank or centre").select_option(label="No wild cards")
    page.get_by_role("combobox", name="Deck").select_option("32")
    expect(page.locator("#problem")).to_have_text("4♣ is not in the 32-card deck.")
    expect(page.locator("#verdict")).to_be_empty()
    expect(key(page, "6s")).to_be_disabled()


def test_a_card_is_laid_once_and_every_slip_can_be_undone(visit):
    page = visit("/judge")
    tap(page, "Kd Kd Ks 7h 4c 3d Jh Qh")
    page.get_by_role("button", name="Undo").click()
    assert laid(page) == "Kd Ks 7h 4c 3d Jh"
    page.get_by_role("button", name="Take back: seven of hearts").click()
    tap(page, "9h Jc")
    assert laid(page) == "Kd Ks 4c 3d 9h Jh Jc"
    page.get_by_role("button", name="Start again").click()
    assert laid(page) == ""
    page.get_by_role("button", name="Undo").click()
    assert laid(page) == "Kd Ks 4c 3d 9h Jh Jc"


def test_nine_hands_are_the_most_and_all_who_tie_lose(visit):
    page = visit("/judge")
    lows = "2c 3c 4c 5c 7d 2d 3d 4d 5d 7c 2h 3h 4h 5h 8c 2s 3s 4s 5s 8d"
    highs = " ".join(rank + suit for suit in "cdhs" for rank in "TJQKA")
    tap(page, f"{lows} {highs} 9s 9h 9d 9c 6s 6h")
    expect(page.locator("#verdict")).to_contain_text("Player 1 and Player 2 tie for the lowest")
    page.get_by_role("button", name="Hide the deck").click()
    expect(page.locator("#hands li")).to_have_count(9)
    expect(page.locator(".singled-out")).to_have_count(2)


def test_jokers_and_a_high_ace_are_judged_and_outlast_the_back_button(visit):
    page = visit("/")
    page.goto("/judge")
    tap(page, "Ac 2c 3d 4c 5c X1 X2 Kd 9s 7h")
    expect(page.locator(".singled-out")).to_contain_text("Player 2Loses")
    expect(page.get_by_role("button", name="joker, wild, stands for king")).to_have_count(2)
    page.get_by_label("Ace high only").check()
    expect(page.locator(".singled-out")).to_contain_text("Player 1Loses")
    page.go_back()
    page.goto("/judge")
    expect(page.locator(".singled-out")).to_contain_text("Player 1Loses")
    expect(page.get_by_label("Ace high only")).to_be_checked()


def test_hands_can_be_entered_by_keyboard(visit):
    page = visit("/judge", LAPTOP)
    page.get_by_label("Ace high only").focus()
    presses = ["Tab", *["Enter", "ArrowRight"] * 5, "ArrowDown", *["Space", "ArrowRight"] * 5]
    for press in [*presses, "Tab"]:
        page.keyboard.press(press)
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    expect(page.locator("#verdict")).to_contain_text(
        "A jack-high straight flush beats a six-high straight flush"
    )


def test_hands_entered_offline_are_judged_once_the_server_is_back(visit):
    page = visit("/judge")
    page.context.set_offline(True)
    tap(page, TWO_HANDS)
    expect(page.locator("#problem")).to_contain_text("The server cannot be reached")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#verdict")).to_contain_text("Player 2 has the lowest hand")
