from playwright.sync_api import expect

from tests.browser.screens import LAPTOP
from tests.browser.table_page import arrive, from_menu, names_in_the_lobby, press

TYPED = {
    **dict.fromkeys(("0.5", "0,50", ",5", " 0,50 € ", "$.50", "０．５"), 0.5),
    **dict.fromkeys(("1000", "1 000", "1.000", "1,000", "1\u202f000 kr", "1000:-"), 1000),
    **dict.fromkeys(("1,234.50", "1.234,5"), 1234.5),
    **dict.fromkeys(("30", "30 s", "30.", "030"), 30),
    **dict.fromkeys(("", ".", "-1", "2k", "1e3", "0,505", "1,2,3", "1.000.5", "ten"), None),
}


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


def test_amounts_are_read_as_people_type_them_and_a_bad_one_is_named(server, visit):
    ana = server.open_table("la-viuda", timer=30, wilds=True)
    page = arrive(visit, ana)
    read = page.evaluate(
        """async (typed) => {
          const { readAmount } = await import("/static/js/amounts.js");
          return typed.map(readAmount).map((amount) => (Number.isNaN(amount) ? null : amount));
        }""",
        list(TYPED),
    )
    assert dict(zip(TYPED, read, strict=True)) == TYPED

    press(page, "Change the game or the rules")
    chips = page.get_by_label("Chips for each player")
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
