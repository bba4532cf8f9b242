"""Names in any script, or in none, stay whole and in their place."""

from playwright.sync_api import expect

from tests.browser.board import SLOW
from tests.browser.screens import LAPTOP
from tests.browser.table_page import arrive, from_menu

FAMILY = "👩\u200d👩\u200d👧"
SARA, DANA = "שרה", "دانا"

# Where each of these words begins on the screen, as a line and a place across it.
PLACES = """(within, words) => words.map((word) => {
  const text = [...within.childNodes].find(({ data }) => data?.includes(word));
  const range = new Range();
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, text.data.indexOf(word) + word.length);
  const { left, bottom } = range.getBoundingClientRect();
  return [Math.round((bottom - within.getBoundingClientRect().top) / 15), left];
})"""


def assert_in_order(locator, *words):
    expect(locator).to_contain_text(words[-1])
    places = locator.evaluate(PLACES, words)
    assert places == sorted(places)


def test_a_watchers_counter_shows_a_whole_emoji(server, visit):
    host = server.open_table(name="Ana", pace=SLOW)
    host.invite(f"{FAMILY} Ruiz", watch=True)
    page = arrive(visit, host)
    from_menu(page, "People")
    expect(page.locator("#people-watching .counter")).to_have_text([FAMILY])


def test_right_to_left_names_keep_their_order_in_a_list(server, visit):
    host = server.open_table(name=SARA)
    for name in (DANA, "7"):
        host.invite(name)
    page = arrive(visit, host.spectator(), LAPTOP)
    assert_in_order(page.locator("#door-company"), SARA, DANA, "7")
