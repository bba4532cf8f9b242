"""The widow's table under a family's own rules."""

from playwright.sync_api import expect

from tests.browser.board import (
    SLOW,
    assert_laid_out,
    button,
    in_turn,
    middle_of,
    move_to,
    seat,
    sit,
    to_the_showdown,
)
from tests.browser.screens import SMALL_PHONE

ALIKE = ("María Fernanda", "María Fernández", "Guadalupe", "Guadalupe 2", "José Luis")
ALIKE += ("José Manuel", "Abuelita Concha", "Abuelita Rosa")

LETTERS_IN_SIGHT = """(names) => names.map((name) => {
  const parts = name.children.length ? [...name.children] : [name];
  return parts.map((part) => {
    const [text, range] = [part.firstChild, document.createRange()];
    const cut = part.scrollWidth > part.clientWidth;
    const ellipsis = cut ? parseFloat(getComputedStyle(part).fontSize) : 0;
    const edge = Math.min(...[part, name].map((box) => box.getBoundingClientRect().right));
    return [...text.data].filter((_letter, at) => {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().right <= edge - ellipsis + 1;
    }).join("");
  }).join("");
})"""


def test_all_pass_and_the_widow_is_turned_up_for_a_learner(server, visit):
    rules = {"closed_moves": "both", "all_pass": "open", "open_passing": True, "clockwise": True}
    first, second, third = in_turn(server.game(people=3, pace=SLOW, learning=True, **rules))
    page = sit(visit, first, SMALL_PHONE)
    assert middle_of(seat(page, second))[0] < middle_of(seat(page, third))[0]
    expect(page.locator(".board-note")).to_contain_text("Pass to wait, or knock")
    expect(button(page, "Knock")).to_be_visible()
    button(page, "Pass").click()
    second.wait_for(lambda view: view["legal"])
    second.move("pass")
    third.move("pass")
    expect(page.locator(".ticker-latest")).to_contain_text("the widow is turned up")
    expect(page.locator(".widow .pick:visible")).to_have_count(5)
    expect(page.locator(".board-note")).to_contain_text("a whole lap of passes")
    expect(button(page, "Pass")).to_be_visible()
    assert_laid_out(page)


def test_a_rebuy_is_offered_at_its_real_price(server, visit):
    page = visit("/healthz", SMALL_PHONE)
    for stakes, offer, accept in (
        (3, "Pay 3 stakes, 1.50 in all, for 4 chips?", "Rebuy"),
        (0, "Play on with 4 free chips?", "Take a spare life"),
    ):
        players = server.game(chips=1, rebuys=[4], rebuy_stakes=stakes, stake=0.5, pace=SLOW)
        while (asked := to_the_showdown(players)["to_act"]) is None:
            players[0].act("deal")
        move_to(page, players[asked])
        expect(page.locator(".prompt")).to_contain_text(offer)
        assert_laid_out(page)
        button(page, accept).click()
        expect(seat(page, players[asked]).get_by_role("img", name="4 chips")).to_be_visible()


def test_nine_players_with_like_names_can_be_told_apart_on_the_smallest_phone(server, visit):
    def dealt():
        host = server.open_table(name="Maximiliano", pace=SLOW, jokers=2)
        players = [host, *map(host.invite, ALIKE)]
        host.start()
        return players

    page = sit(visit, dealt()[0], SMALL_PHONE)
    in_play = page.locator(".seat-name").evaluate_all(LETTERS_IN_SIGHT)
    # The loser's name has the least room, and hers needs the most.
    while to_the_showdown(players := dealt())["result"]["losers"] != [2]:
        pass
    move_to(page, players[0])
    expect(page.locator(".verdict-words")).to_be_visible()
    assert_laid_out(page)
    at_showdown = page.locator(".seat-name").evaluate_all(LETTERS_IN_SIGHT)
    assert at_showdown[1].startswith("Ferná"), at_showdown
    for seen in (in_play, at_showdown):
        assert len(set(seen)) == 9, seen
        assert min(map(len, seen)) >= 4, seen
