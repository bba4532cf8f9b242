"""The review of a finished game."""

from playwright.sync_api import expect

from tests.browser.table_page import arrive, from_menu
from tests.server import play_until


def test_the_review_of_a_long_game_says_which_hands_it_covers(server, visit):
    players = ana, _bo = server.game("stud")
    play_until(
        players, lambda view: view["hand"] == 52 and not view["hand_over"], lambda _view: "f"
    )
    ana.act("last_deal")
    play_until(players, choose=lambda _view: "f")
    ana.coached("/review")
    page = arrive(visit, ana)
    from_menu(page, "Review your last game")
    expect(page.locator("#review")).to_contain_text("This covers the last 50 of your 52 hands.")
