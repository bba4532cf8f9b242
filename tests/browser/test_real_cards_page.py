from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, TV
from tests.browser.table_page import arrive, assert_usable, close_dialogs, from_menu, press
from tests.browser.test_judge_page import key, tap


def plate(page, name):
    return page.locator(".score-plate", has_text=name)


def expect_chips(page, name, count):
    expect(plate(page, name).locator(".chips .chip")).to_have_count(count)


def test_one_person_types_the_names_and_keeps_the_score_to_the_end_and_back(visit):
    page = visit("/", SMALL_PHONE)
    press(page, "We have cards: keep the score")
    page.keyboard.type("Ana\n<b>Bo</b>, Cai\n\n")
    expect(page.locator("#score-heading")).to_contain_text("cuts")
    tv = visit(f"{page.url}/tv", TV)

    plate(page, "Bo").click()
    plate(page, "Cai").click()
    assert_usable(page)
    page.locator("[data-key=paid]").dblclick()
    expect_chips(tv, "<b>Bo</b>", 2)
    expect(page.locator("#table-stage")).to_have_text("Hand 2")
    expect(page.locator("body")).not_to_contain_text("are wild", use_inner_text=True)
    press(page, "What is wild?")
    expect(page.locator("#score-wild")).to_have_text("Twos are wild")
    expect(tv.locator("#score-wild")).to_be_empty()

    from_menu(page, "Call the last deal")
    page.locator("#question").get_by_label("Now").check()
    page.locator("#question-yes").click()
    expect(tv.locator(".winner h2")).to_have_text("Ana wins!")
    page.locator("[data-key=undo]").dblclick()
    expect_chips(tv, "Cai", 2)
    expect(page.locator("[data-key=undo]")).to_contain_text("Cai lost")


def test_a_tv_with_large_text_has_nine_whole_names_in_sight(server, visit):
    ana = server.open_table(real_cards=True)
    for name in ("Abuela", "Beto", "Chuy", "Guadalupe", "Inés", "Maricarmen", "Pepe", "Ramón"):
        ana.share(name)
    ana.start()
    tv = visit(f"/t/{ana.table}/tv?text=150", {"width": 1280, "height": 720})
    expect(tv.locator(".score-name")).to_have_count(9)
    for name in tv.locator(".score-name").all():
        expect(name).to_be_in_viewport(ratio=0.99)
    heights = tv.locator(".score-name").evaluate_all("(all) => all.map((one) => one.offsetHeight)")
    assert max(heights) < 1.5 * min(heights)


def test_the_judge_knows_the_wild_cards_and_its_verdict_is_entered_with_one_tap(server, visit):
    ana, bo, cai = server.game(people=3, real_cards=True, chips=1, jokers=1, rebuys=[2, 1])
    ana.act("paid", seats=[ana.seat])
    ana.move("rebuy")
    page = arrive(visit, ana)
    press(page, "Ask the judge")
    for name in ("Bo", cai.view()["me"]["name"]):
        page.locator("#dispute").get_by_label(name).check()
    press(page.locator("#dispute"), "Ask the judge")
    expect(page.locator("#wilds")).to_have_text("Jokers and aces are wild")
    tap(page, "Kd Ks 7h 4c 3d X1")
    expect(key(page, "X2")).to_have_attribute("aria-disabled", "true")
    tap(page, "Ah 9c 8d 2c")
    expect(page.locator("#verdict")).to_contain_text("Bo has the lowest hand")
    page.get_by_role("button", name="Enter it").click()

    expect(page.locator("#score-heading")).to_contain_text("Bo is out of chips")
    press(page, "Rebuy")
    expect_chips(page, "Bo", 1)
    assert bo.view()["score"]["stakes"] == [2, 2, 1]


def test_real_chips_are_bought_and_counted_in_the_tables_currency(server, visit):
    limits = {"currency": "EUR", "stake": 20, "least_buy_in": 5, "most_buy_in": 50}
    ana, _bo = server.game("stud", real_cards=True, **limits)
    page = arrive(visit, ana, SMALL_PHONE)
    plate(page, "Bo").get_by_role("button").click()
    page.get_by_label("Bo, from €5 to €50").fill("7,25")
    press(page, "Buy in")
    expect(plate(page, "Bo")).to_contain_text("2 buy-ins: €27.25")
    press(page, "Add a player")
    page.get_by_label("Their buy-in").fill("10")
    page.get_by_label("Who else plays here?").fill("Cai")
    press(page, "Add")
    expect(page.locator("#score-facts")).to_have_text("Pot: €57.25")
    close_dialogs(page)

    press(page, "Count the chips")
    page.keyboard.type("30,5\n26.25 €\n0\n")
    expect(page.locator("#counting-problem")).to_contain_text("€0.50 too few")
    assert_usable(page)
    page.locator("#counting").get_by_label("Cai").fill(".5")
    press(page, "End the game")
    expect(page.locator(".winner-nets li")).to_have_text(["Ana +€10.50", "Bo −€1", "Cai −€9.50"])
    page.locator("[data-key=undo]").click()
    expect(plate(page, "Cai")).to_contain_text("1 buy-in: €10")


def test_stud_counts_that_do_not_add_up_are_refused_with_the_difference(server, visit):
    ana, _bo = server.game("stud", real_cards=True, stake=10)
    page = arrive(visit, ana)
    plate(page, "Bo").get_by_role("button").click()
    press(page, "Pay a stake")
    expect(plate(page, "Bo")).to_contain_text("2 buy-ins")
    press(page, "Count the chips")
    page.keyboard.type("250\n45\n")
    expect(page.locator("#counting-problem")).to_contain_text("5 too few")
    page.locator("#counting").get_by_label("Bo").fill("50")
    press(page, "End the game")
    expect(page.locator(".winner-nets li")).to_have_text(["Ana +15", "Bo −15"])


def test_at_a_cash_desk_people_cash_out_and_come_back_and_a_miscount_is_shared(server, visit):
    ana, _bo = server.game("stud", real_cards=True, currency="EUR", stake=20)
    for name in ("Zoe", "Cai", "Eli", "Dan", "Fia"):
        ana.post("/seats", name=name, share=True)
    page = arrive(visit, ana, SMALL_PHONE)
    press(page, "Draw the seats")
    expect(plate(page, "Zoe")).to_contain_text("Table")
    for name, chips in (("Zoe", "35"), ("Cai", "5")):
        press(page, "Cash out")
        page.get_by_label("Who is leaving the game?").select_option(label=name)
        page.get_by_label("Their chips").fill(chips)
        press(page.locator("#cashing-out"), "Cash out")
        expect(page.locator("#cashing-out")).to_be_hidden()
        expect(plate(page, name)).to_contain_text(f"Counted: €{chips}")
    plate(page, "Zoe").get_by_role("button").click()
    press(page, "Pay a stake")
    expect(plate(page, "Zoe")).to_contain_text("Cashed out earlier: €35")
    assert_usable(page)
    press(page, "Count the chips")
    for name in ("Ana", "Bo", "Dan", "Eli", "Fia", "Zoe"):
        page.locator("#counting").get_by_label(name).fill("19")
    press(page, "End the game")
    press(page, "Share the difference, and end")
    expect(page.locator("#score-prompt")).to_have_text(
        "A difference of €6 was shared. To play again: 6 players pay €20 each."
    )
    expect(page.locator(".winner-nets li").first).to_have_text("Zoe +€15")
