from playwright.sync_api import expect

from tests.browser.board import SLOW, button, in_turn
from tests.browser.screens import PHONE
from tests.draw import COMMAND, ROOT
from tests.server import Server


def test_a_game_with_no_drawing_of_its_own_is_played_to_its_showdown(visit, tmp_path):
    with Server(tmp_path / "db.sqlite", command=COMMAND, cwd=ROOT) as room:
        first, second = in_turn(room.game("draw", pace=SLOW))
        page = visit(f"{room.url}/t/{first.table}#token={first.token}", PHONE)
        thrown = first.view()["legal"][-1]
        page.locator(".board select").select_option(thrown)
        button(page, "Make this move").click()
        second.move(second.wait_for(lambda view: view["legal"])["legal"][0])
        expect(page.locator(".board")).to_contain_text(first.view()["result"]["why"][0])
        assert not set(thrown.split()) & set(first.view()["seats"][first.seat]["cards"])
