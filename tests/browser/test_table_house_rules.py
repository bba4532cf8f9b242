from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, SMALL_PHONE
from tests.browser.table_page import (
    arrive,
    assert_usable,
    close_dialogs,
    from_menu,
    names_in_the_lobby,
    press,
)


def rule(place, label):
    return place.locator(".house-rules > div").filter(has_text=label).locator("dd")


def test_the_host_switches_game_and_sets_rules_that_everyone_sees(server, visit):
    ana = server.open_table()
    guest = arrive(visit, ana.invite("Bo"))
    expect(guest.get_by_role("button", name="Change the game or the rules")).to_be_hidden()
    page = arrive(visit, ana, LAPTOP)
    press(page, "Change the game or the rules")
    form = page.locator("#changing")
    form.get_by_label("Stake", exact=True).fill("0,50")
    form.get_by_label("Five-card stud").check()
    form.get_by_label("No-limit").check()
    form.get_by_label("Big blind").fill("10")
    form.get_by_label("The ace also plays low").uncheck()
    form.get_by_label("Chips that a stake buys").fill("1 000")
    ana.invite("Cai")
    expect(names_in_the_lobby(page)).to_have_count(3)
    expect(form.get_by_label("Chips that a stake buys")).to_be_focused()
    press(form, "Save the rules")
    expect(form).to_be_hidden()

    wanted = {"stake": 0.5, "limit": "no-limit", "blinds": [1, 10], "ace_low": False, "stack": 1000}
    assert ana.view()["options"].items() >= wanted.items()
    expect(guest).to_have_title("Five-card stud · Viuda")
    expect(rule(guest.locator("#lobby"), "Betting")).to_contain_text("No-limit")
    ana.start()
    expect(guest.locator("#board")).to_be_visible()
    from_menu(guest, "House rules")
    expect(rule(guest.locator("#house"), "Chips that a stake buys")).to_contain_text("1,000")


def test_a_bad_amount_is_named_and_the_usual_rules_can_be_had_back(server, visit):
    ana = server.open_table("la-viuda", timer=30, wilds=True)
    page = arrive(visit, ana)
    press(page, "Change the game or the rules")
    chips = page.get_by_label("How many chips does each player start with?")
    chips.fill("2,5")
    page.get_by_label("Seconds for each move").fill("0")
    press(page, "Save the rules")
    expect(page.locator("#changing-problem")).to_have_text(
        "Chips for each player: type a whole number from 1 to 10."
    )
    expect(chips).to_be_focused()
    chips.fill("5")
    chips.press("Enter")
    options = ana.wait_for(lambda view: view["options"]["chips"] == 5)["options"]
    assert (options["timer"], options["wilds"]) == (None, True)

    press(page, "Change the game or the rules")
    press(page, "Use the usual rules")
    press(page, "Save the rules")
    assert not ana.wait_for(lambda view: view["options"]["chips"] == 3)["options"]["wilds"]


def test_a_family_answers_in_its_own_words_and_its_next_table_remembers(server, visit):
    ana = server.open_table()
    page = arrive(visit, ana, SMALL_PHONE)
    press(page, "Change the game or the rules")
    form = page.locator("#changing")
    all_pass = form.get_by_role("group", name="If everybody passes…")
    price = form.get_by_role("group", name="What does it cost to buy back in?")
    expect(all_pass.get_by_label("The widow is turned up")).to_be_disabled()
    form.get_by_label("Two jokers").check()
    form.get_by_label("Knock or pass").check()
    form.get_by_text("More rules").click()
    form.get_by_label("Everyone but the best hand").check()
    all_pass.get_by_label("The widow is turned up").check()
    expect(form.get_by_text("Who pays when everybody has passed?")).to_be_hidden()
    form.get_by_label("Rebuy no. 1").select_option("None")
    expect(price).to_be_hidden()
    form.get_by_label("Rebuy no. 1").select_option("3 chips")
    form.get_by_label("Rebuy no. 2").select_option("2 chips")
    price.get_by_label("Nothing").check()
    assert_usable(page)
    press(form, "Save the rules")
    expect(form).to_be_hidden()
    ours = {"jokers": 2, "closed_moves": "both", "all_pass": "open", "all_but_best_pay": False}
    ours |= {"rebuys": [3, 2], "rebuy_stakes": 0}
    assert ana.view()["options"].items() >= ours.items()

    press(page.locator("#lobby"), "How to play")
    expect(page.locator("#rules")).to_contain_text("52 cards and 2 jokers")
    close_dialogs(page)

    press(page, "Change the game or the rules")
    form.get_by_label("La Viuda").check()
    press(form, "Save the rules")
    other = ana.wait_for(lambda view: view["game"] == "la-viuda")["options"]
    assert other == server.open_table("la-viuda").view()["options"]

    page.goto("/")
    page.locator("[data-game=viuda-negra] [data-company=friends]").click()
    page.locator("#opening").get_by_label("Your name").fill("Ana")
    press(page, "Open the table")
    expect(rule(page.locator("#lobby"), "Jokers")).to_contain_text("Two jokers")

    page.goto("/")
    page.evaluate("""localStorage["viuda:rules:la-viuda"] = '{"game": {"jokers": 7}}' """)
    page.locator("[data-game=la-viuda] [data-company=friends]").click()
    press(page, "Open the table")
    expect(rule(page.locator("#house"), "Jokers")).to_have_text("No jokers")
