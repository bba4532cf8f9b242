"""The pocket after one visit: with no network, closed in mid-hand, full, and on another phone."""

import itertools
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board import BRISK, button, codes
from tests.browser.pocket.phone import VISIT, play_a_game
from tests.browser.screens import assert_accessible, assert_easy_to_tap, assert_fits_across
from tests.browser.table_page import own_cards, press
from tests.browser.test_judge_page import tap
from tests.browser.test_play import click_once, until_the_winner
from tests.server import eventually

OWN = "[data-own]"


def installed(new_phone, locale="en-GB"):
    phone = new_phone(locale)
    phone.start()
    phone.wait_until_stored()
    return phone


def sit_down(phone, bot="easy", **options):
    """Ana, at a game that waits for her."""
    (ana,) = phone.server.game(people=1, bots=[bot], **options)
    phone.page.goto(f"/t/{ana.table}#token={ana.token}")
    phone.page.locator(".board[data-urgent]").wait_for()
    return ana


def back_to_the_table(phone):
    page = phone.restart()
    page.locator("#visits a").first.click()
    page.locator(".board[data-urgent]").wait_for()
    return page


def notice(page, name):
    return page.tab.locator(f"[data-notice={name}]:visible")


def play_to_the_end(page):
    takes = itertools.count(3)
    until_the_winner([page], lambda page: click_once(page, takes))


def test_an_evening_in_swedish_and_in_flight_mode_outlasts_closing_the_browser(new_phone):
    phone = installed(new_phone, "sv-SE")
    expect(phone.page.locator("#stored")).to_contain_text("utan uppkoppling")
    expect(phone.page.locator("#join")).to_be_hidden()
    for check in (assert_accessible, assert_easy_to_tap, assert_fits_across):
        check(phone.page)
    phone.host.online = False

    ana = sit_down(phone, "expert", chips=1, rebuys=[], pace=BRISK, learning=True)
    before = ana.view()
    page = back_to_the_table(phone)
    assert set(codes(page.locator(OWN))) == set(own_cards(ana))
    assert (ana.view()["turn"], ana.view()["hand"]) == (before["turn"], before["hand"])
    press(page, "Tips")
    page.get_by_text(re.compile("av fallen")).first.wait_for()
    play_to_the_end(page)
    assert ana.get("/review").json()["decisions"]

    page.goto("/")
    press(page, "Vi har kort: för protokoll")
    page.keyboard.type("Åsa\nBo\nCai\nDora\nEli\nFina\n\n")
    page.locator(".score-plate", has_text="Cai").click()
    page.locator("[data-key=paid]").click()
    expect(page.locator("#table-stage")).to_have_text("Giv 2")
    press(page, "Fråga domaren")
    for name in ("Bo", "Dora"):
        page.locator("#dispute").get_by_label(name).check()
    press(page.locator("#dispute"), "Fråga domaren")
    page.locator("#keys playing-card").first.wait_for()
    page.tab.wait_for_url(re.compile("#/judge#"))

    page = phone.restart(page.tab.url.removeprefix(phone.host.url))
    page.locator("#hands").get_by_text("Dora").wait_for()
    tap(page, "Kd Ks 7h 4c 3d Qh 9c 8d 5c 3s")
    expect(page.locator("#verdict")).to_contain_text("Dora")
    press(page, "Notera: Dora betalar en mark")
    expect(page.locator("#table-stage")).to_have_text("Giv 3")
    for name, chips in {"Åsa": 3, "Cai": 2, "Dora": 2}.items():
        expect(page.locator(".score-plate", has_text=name).locator(".chip")).to_have_count(chips)


def test_a_full_phone_and_a_second_tab_lose_and_double_nothing(new_phone):
    phone = installed(new_phone)
    page, ana = phone.page, sit_down(phone, pace=BRISK)
    before = ana.view()
    [worker] = page.tab.workers
    worker.evaluate(
        """() => {
          self.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (text, key) {
            if (key.startsWith("entry/")) throw new DOMException("Full", "QuotaExceededError");
            return self.put.call(this, text, key);
          };
        }"""
    )
    button(page, "Take all five").click()
    expect(notice(page, "full")).to_contain_text("storage is full")
    assert ana.view()["version"] == before["version"]
    assert set(codes(page.locator(OWN))) == set(own_cards(ana))
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.put)")
    ana.move("take")
    expect(notice(page, "full")).to_have_count(0)
    later = ana.wait_for(lambda view: view["legal"] or view["hand_over"])

    phone.page = phone.open_tab(page.tab.url.removeprefix(phone.host.url))
    expect(notice(page, "elsewhere")).to_be_visible()
    phone.page.locator(".seat").first.wait_for()
    assert ana.view()["events"] == later["events"]
    assert not page.tab.workers


def test_back_and_reload_keep_the_page_and_only_a_reload_starts_python(new_phone):
    phone = installed(new_phone)
    page, [worker] = phone.page, phone.page.tab.workers
    page.locator("[data-game=stud]").get_by_role("link", name="How to play").click()
    page.tab.wait_for_url("**/#/rules/stud")
    page.get_by_role("link", name="Read the strategy guide").click()
    page.tab.wait_for_url("**/#/strategy#stud")
    page.go_back()
    page.tab.wait_for_url("**/#/rules/stud")
    assert page.tab.workers == [worker]
    page.tab.reload()
    expect(page.locator("article.rules")).to_be_visible()
    page.tab.evaluate("history.back()")
    page.tab.wait_for_url(phone.host.url)
    expect(page.locator("#keeping")).to_be_visible()
    alone = phone.open_tab("in/judge")
    expect(alone.locator("#keys")).to_be_visible()


def test_memory_holds_no_page_that_was_left_and_the_faces_only_once(new_phone):
    phone = installed(new_phone)
    tab, site = phone.page.tab, phone.host.url
    tools = phone.context.new_cdp_session(tab)

    def leave_for(path):
        tab.evaluate("() => void (window.left ??= []).push(new WeakRef(pages.document))")
        tab.evaluate(VISIT, [f"{site}in/{path}", "main"])

    def kept():
        tools.send("HeapProfiler.collectGarbage")
        return tab.evaluate("left.flatMap((page) => page.deref()?.URL ?? [])")

    leave_for("judge")
    play_a_game(tab.evaluate, site, chips=1)
    fetched = tab.evaluate("pages.performance.getEntriesByType('resource').map((it) => it.name)")
    assert sum("/faces.svg" in address for address in fetched) == 1
    leave_for("rules/stud")
    leave_for("")
    eventually(lambda: not kept())


def test_a_saved_file_takes_a_game_to_another_phone(new_phone, tmp_path):
    old = installed(new_phone)
    ana = sit_down(old, pace=BRISK)
    cards = own_cards(ana)
    old.page.goto("/")
    with old.page.expect_download() as saving:
        press(old.page, "Save everything as a file")
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    old.quit()

    page = installed(new_phone).page
    (cut := tmp_path / "cut.viuda").write_bytes(file.read_bytes()[:-20])
    page.locator("#file-to-read").set_input_files(cut)
    expect(page.locator("#file-problem")).to_contain_text("damaged")
    page.locator("#file-to-read").set_input_files(file)
    expect(page.locator("#file-read")).to_contain_text("1 table or club was read in.")
    press(page.locator("#file-read"), "Done")
    page.locator("#visits a").first.click()
    page.locator(".board[data-urgent]").wait_for()
    assert set(codes(page.locator(OWN))) == set(cards)


def test_a_release_comes_whole_and_waits_for_the_end_of_the_game(new_phone, built):
    def running():
        phone.page.tab.wait_for_selector("html[data-state=ready]")
        return json.loads(phone.page.tab.locator("#release").text_content())["name"]

    phone = installed(new_phone)
    old, ana = running(), sit_down(phone, chips=1, rebuys=[], pace=BRISK)
    turn = ana.view()["turn"]
    phone.host.files = built | {"index.html": built["index.html"].replace(old.encode(), b"next")}
    page = phone.restart()
    stored = """async (site) => {
      while (!(await caches.match(site, { cacheName: `viuda:${site}:next` })))
        await new Promise((resolve) => setTimeout(resolve, 200));
    }"""
    page.tab.evaluate(stored, phone.host.url)
    phone.host.online = False

    page = back_to_the_table(phone)
    assert (running(), ana.view()["turn"]) == (old, turn)
    play_to_the_end(page)
    result = ana.view()["result"]
    phone.restart()
    assert (running(), ana.view()["result"]) == ("next", result)
    assert len(phone.page.tab.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("delete window.DecompressionStream", "too-old"),
        ("indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); }", "refused"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why_in_its_language(browser, host, script, name):
    with browser.new_context(locale="ca") as context:
        context.add_init_script(script)
        tab = context.new_page()
        tab.goto(host.url)
        expect(tab.locator(f"[data-notice={name}]:visible")).to_contain_text("Aquest navegador")
        expect(tab.locator("iframe")).to_have_count(0)
