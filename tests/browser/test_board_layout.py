"""The board fits every screen, with any number of seats, any names and any language."""

import math

import pytest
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
from tests.browser.screens import (
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    TV,
    assert_easy_to_tap,
    assert_fits_across,
    double_the_text,
)
from tests.server import play_until

ON_ITS_SIDE = {"width": 667, "height": 375}
TABLET = {"width": 768, "height": 1024}
SIZES = (SMALL_PHONE, ON_ITS_SIDE, PHONE, TABLET, LAPTOP, TV)
AWKWARD = ("W" * 24, "<b>Zoë</b>", "=1+1", "M" * 24, "字" * 24, "Bo", "Bo", "Bo")


def awkward_game(server, game, seats, **options):
    host = server.open_table(game, "Ш" * 24, pace=SLOW, **options)
    players = [host, *(host.invite(name) for name in AWKWARD[: seats - 1])]
    host.start()
    return players


def on_every_screen(page, sizes=SIZES):
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
        assert_laid_out(page)
        assert_fits_across(page)
        assert_easy_to_tap(page)


def to_own_turn(players, move):
    play_until(players, lambda view: view["legal"], lambda view: move)


@pytest.mark.parametrize(("game", "most", "way"), [("viuda-negra", 9, -1), ("stud", 5, 1)])
def test_any_number_of_seats_go_round_in_the_direction_of_play(server, visit, game, most, way):
    page, sizes = visit("/healthz"), [LAPTOP, SMALL_PHONE]
    for count in range(2, most + 1):
        players = server.game(game, people=count, pace=SLOW)
        move_to(page, players[1])
        # A resize is slow, so each table starts at the size that the last one ended at.
        sizes.reverse()
        for size in sizes:
            on_every_screen(page, [size])
            x, y = middle_of(page.locator(".middle"))
            hands = [seat(page, one).locator(".card-row") for one in players[1:] + players[:1]]
            spots = [middle_of(hand) for hand in hands]
            # Turned from straight down: clockwise on the screen if `way` is 1.
            turns = [math.atan2(way * (x - at), down - y) % math.tau for at, down in spots[1:]]
            assert spots[0][1] == max(down for _at, down in spots)
            assert turns == sorted(turns)


def test_nine_awkward_names_stay_text_and_break_no_phase_of_a_widow_game(server, visit):
    players = awkward_game(server, "viuda-negra", 9, learning=True, timer=600)
    to_the_showdown(players)
    players[0].act("deal")
    in_turn(players)[0].move("take")
    to_own_turn(players, "take")
    page = sit(visit, players[0])
    names = [one["name"] for one in players[0].view()["seats"]]
    expect(page.locator(".seat-name")).to_have_text(names[1:] + names[:1])
    on_every_screen(page)

    players[0].move("knock")
    expect(page.locator(".widow")).to_contain_text("Last lap")
    on_every_screen(page, [SMALL_PHONE])
    players[0].act("last_deal")
    to_the_showdown(players)
    expect(page.locator(".verdict-words")).to_be_visible()
    on_every_screen(page)
    button(page, "Continue").click()
    expect(page.locator(".winner")).to_be_visible()
    on_every_screen(page, [LAPTOP, SMALL_PHONE, ON_ITS_SIDE])
    expect(page.locator(".board b")).to_have_count(0)


def test_five_awkward_names_and_a_million_chips_break_no_phase_of_stud(server, visit):
    options = {"limit": "no-limit", "stack": 1_000_000, "blinds": [5_000, 10_000]}
    players = awkward_game(server, "stud", 5, **options)
    play_until(players, lambda view: view["hand_over"], lambda view: "f")
    page = sit(visit, players[0])
    on_every_screen(page, [PHONE, SMALL_PHONE])

    players[0].act("deal")
    play_until(players, lambda view: view["round"] == 4, lambda view: "cc")
    to_own_turn(players, "cc")
    players[0].move("cbr 100000")
    players[1].move("cbr 200000")
    to_own_turn(players, "cc")
    expect(button(page, "Call 100,000")).to_be_visible()
    on_every_screen(page)
    to_the_showdown(players)
    expect(page.locator(".pot-won").first).to_be_visible()
    on_every_screen(page)


@pytest.mark.parametrize("language", ["es", "sv", "ca"])
def test_a_full_table_fits_the_smallest_phone_in_every_language(server, visit, language):
    page = visit("/healthz", SMALL_PHONE, locale=language)
    for game, people, options in (("viuda-negra", 9, {}), ("stud", 5, {"limit": "no-limit"})):
        players = server.game(game, people=people, pace=SLOW, **options)
        move_to(page, in_turn(players)[0])
        on_every_screen(page, [SMALL_PHONE])
        to_the_showdown(players)
        expect(page.locator(".verdict-words")).to_be_visible()
        on_every_screen(page, [SMALL_PHONE])


def test_large_text_leaves_six_seats_in_sight_on_a_phone_and_nine_on_a_tv(server, visit):
    first, *_rest = in_turn(server.game(people=6, pace=SLOW))
    page = visit("/healthz", {"width": 390, "height": 664})
    page.context.add_cookies([{"name": "text", "value": "150", "url": server.url}])
    move_to(page, first)
    expect(button(page, "Knock")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-text", "150")
    assert_laid_out(page)

    players = server.game(people=9, pace=SLOW)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"/t/{players[0].table}/tv?text=200")
    expect(page.locator(".widow")).to_be_visible()
    assert_laid_out(page)
    to_the_showdown(players)
    expect(page.locator(".board-verdict[data-told]")).to_be_visible()
    assert_laid_out(page)


def test_with_text_at_twice_its_size_the_buttons_stay_in_sight_and_a_swap_works(server, visit):
    first, second, *_rest = in_turn(server.game(people=9, pace=SLOW))
    first.move("take")
    page = sit(visit, second)
    size = "(words) => parseFloat(getComputedStyle(words).fontSize)"
    usual = page.locator(".prompt").evaluate(size)
    double_the_text(page)
    assert page.locator(".prompt").evaluate(size) >= 1.6 * usual

    assert_fits_across(page)
    expect(button(page, "Knock")).to_be_in_viewport(ratio=0.99)
    page.locator("[data-own] .pick").first.click()
    page.locator(".widow .pick").first.click()
    expect(page.locator('[data-control="swap"]')).to_be_in_viewport(ratio=0.99)
    page.locator('[data-control="swap"]').click()
    expect(page.locator(".ticker-latest")).to_contain_text("swaps")
