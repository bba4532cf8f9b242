"""A club's evening in euros, in Catalan."""

from playwright.sync_api import expect

from tests.browser.board import SLOW, assert_laid_out, button
from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import arrive, press
from tests.server import play_until


def test_the_host_names_the_currency_and_each_buys_in_and_bets_in_it(server, visit):
    ana = server.open_table("stud", pace=SLOW, limit="no-limit", open_ended=True)
    page = arrive(visit, ana, SMALL_PHONE, locale="ca")
    page.locator('.lobby-tools [data-opens="changing"]').click()
    page.get_by_label("Moneda").select_option("EUR")
    expect(page.locator('[name="stack"]')).to_be_hidden()
    typed = {"blinds-0": "0,50", "blinds-1": "1 €", "stake": "20", "least_buy_in": "10.0"}
    for name, words in (typed | {"most_buy_in": "50 €"}).items():
        page.locator(f'#changing [name="{name}"]').fill(words)
    page.locator("#changing-save").click()
    expect(page.locator("#lobby .house-rules")).to_contain_text("0,50 € / 1 €")

    press(page, "La teva entrada: 20 €")
    question = page.locator("#question")
    for words in ("5", "12,35"):
        question.get_by_label("La teva entrada, de 10 € a 50 €").fill(words)
        press(question, "Desar l’import")
    bo = ana.invite("Bo", amount="50 €")
    expect(page.locator("#lobby-next")).to_have_text("Entres amb 12,35 €.")

    if ana.start()["to_act"] == bo.seat:
        bo.move("cc")
    expect(page.locator(".terms")).to_contain_text("Cegues 0,50 €/1 €")
    page.locator(".raise input").fill("2.5")
    expect(page.locator('[data-control="raise"]')).to_contain_text("2,50 €")
    assert_laid_out(page)
    page.locator('[data-control="raise"]').click()
    assert bo.wait_for(lambda view: view["legal"])["call"] == 150
    bo.move("cbr 600")
    play_until([ana, bo], lambda view: view["hand_over"], lambda view: "f")

    button(page, "Recomprar").click()
    question.locator("input").fill("10,01")
    press(question, "Comprar fitxes")
    expect(page.locator("[data-own] .seat-stack")).to_have_text("19,86 €")
    ana.act("last_deal")
    page.reload()
    expect(page.locator(".winner-nets strong")).to_have_text(["+2,50 €", "−2,50 €"])
