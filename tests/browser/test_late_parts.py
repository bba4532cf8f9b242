"""The parts of a page that load late, on a link that is slow or drops."""

from playwright.sync_api import expect

from tests.browser.table_page import names_in_the_lobby


def open_with(visit, player, file, answer):
    page = visit("/healthz")
    page.route(f"**/{file}", answer)
    page.goto(f"/t/{player.table}#token={player.token}")
    return page


def test_a_part_that_cannot_be_fetched_is_said_to_be_missing_and_comes_later(server, visit):
    page = open_with(visit, server.open_table(), "lobby.js", lambda route: route.abort())
    expect(page.locator("#connection")).to_have_text("No connection. Trying again…")
    expect(page.locator("#lobby")).to_be_hidden()
    page.unroute_all()
    expect(names_in_the_lobby(page)).to_have_text(["Ana"])
    expect(page.locator("#connection")).to_be_empty()


def test_a_board_whose_script_was_lost_asks_for_a_reload(server, visit):
    page = open_with(visit, server.open_table(), "board.js", lambda route: route.abort())
    expect(page.locator("#connection")).to_contain_text("Reload it")


def test_a_part_from_a_newer_release_reloads_the_page_and_is_never_run(server, visit):
    page, host = visit("/healthz"), server.open_table()
    newer = {"body": "throw new Error('mixed')", "headers": {"ETag": 'W/"0123456789"'}}
    page.route("**/lobby.js", lambda route: route.fulfill(**newer), times=1)
    page.goto(f"/t/{host.table}#token={host.token}")
    expect(names_in_the_lobby(page)).to_have_text(["Ana"])
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_a_tap_that_comes_before_the_scripts_is_carried_out_when_they_come(visit):
    page, held = visit("/healthz"), []
    page.route("**/dialog.js", lambda route: held.append(route))
    page.goto("/", wait_until="commit")
    found = page.get_by_role("button", name="Found a club")
    found.click()
    expect(found).to_have_attribute("aria-busy", "true")
    expect(page.locator("#founding")).to_be_hidden()
    held[0].continue_()
    expect(page.locator("#founding")).to_be_visible()
