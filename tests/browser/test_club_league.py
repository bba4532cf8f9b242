"""An organiser retires the club's spreadsheet, on a phone."""

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.table_page import press
from tests.browser.test_club_page import assert_usable, at_the_club, send_form
from tests.club.imports.test_results import workbook
from tests.clubs import found


def test_results_are_imported_typed_in_ranked_and_taken_back(server, visit):
    ana = found(server)
    page = at_the_club(visit, ana, SMALL_PHONE, "?part=books")
    press(page, "Import a spreadsheet")
    page.get_by_label("Or paste its cells").fill("Date\tAna\tBo\n3/4/2025\t5\t-4")
    press(page, "Show what it holds")
    page.get_by_label("How the dates are written").select_option("dmy")
    expect(page.locator("#understood")).to_contain_text("Row 2: The results of 2025-04-03 add up")
    file = workbook(Year=[["Date", "Ana", "Bo"], ["2025-04-03", 5, -5]])
    upload = {"name": "results.xlsx", "mimeType": "application/octet-stream", "buffer": file}
    page.locator("#import-file").set_input_files(upload)
    expect(page.locator("#understood")).to_contain_text("New names: Bo")
    assert_usable(page)
    press(page, "Enter 1 game")
    expect(page.locator("#standings strong")).to_have_text(["+5", "−5"])

    press(page, "Enter a result")
    page.get_by_label("Date", exact=True).fill("2025-04-10")
    page.get_by_label("Ana: Lost").fill("1,50")
    page.get_by_label("Bo: Won").fill("1,50")
    assert_usable(page)
    send_form(page)
    expect(page.locator("#entries")).to_contain_text("paid on the night")
    page.get_by_role("button", name="The nights of Bo").click()
    expect(page.locator("#career td:last-child")).to_have_text(["−3.50", "−5"])
    page.keyboard.press("Escape")

    ana.act("set_club", ranks_by="points")
    ana.act("new_season", name="Spring", since="2025-05-01")
    expect(page.locator("#champions")).to_contain_text("Ana and Bo")
    press(page, "Import a spreadsheet")
    page.locator("#past-imports summary").click()
    page.locator("#past-imports button").click()
    page.get_by_role("button", name="Take back", exact=True).click()
    expect(page.locator("#champions strong")).to_have_text("Bo")
    assert ana.balances() == {"Ana": -1.5, "Bo": 1.5}


def test_a_phone_that_a_merge_cut_off_is_back_in_when_that_is_undone(server, visit):
    ana = found(server)
    bo, bob = ana.invite("Bo"), ana.invite("Bob")
    page = at_the_club(visit, bo)
    ana.act("merge", member=bob.id, into=bo.id)
    expect(page.locator("#door")).to_be_visible()
    ana.act("unmerge", member=bob.id)
    expect(page.locator("#club-company")).to_contain_text("You are Bo")
    ana.act("set_club", family=True)
    expect(page.locator("#parts")).to_contain_text("Family")
