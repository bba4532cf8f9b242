"""A showdown explains itself, and stays up until it has been read."""

from playwright.sync_api import expect

from tests.browser.board import (
    SLOW,
    button,
    codes,
    deal_again,
    in_turn,
    own_cards,
    seat,
    sit,
    to_the_showdown,
)
from tests.browser.screens import LAPTOP, SMALL_PHONE, assert_accessible
from tests.server import play_until

NOTE_EACH_TURNING = """() => {
  window.turned = [];
  new MutationObserver(() => {
    const named = [...document.querySelectorAll(".seat:has(.hand-name:not(:empty))")];
    const fresh = named.map((one) => Number(one.dataset.seat))
      .filter((seat) => !turned.flat().includes(seat));
    if (fresh.length) turned.push(fresh);
    if (document.querySelector("[data-told]")) window.toldAfter ??= named.length;
    if (/pays a chip|loses/.test(document.querySelector("#log-lines").textContent))
      window.loggedAfter ??= named.length;
    if (document.querySelector(".seat-stack .chips:not([data-count='1'])"))
      window.paidAfter ??= named.length;
  }).observe(document.body, { childList: true, subtree: true, attributes: true });
}"""


def test_hands_turn_over_one_by_one_from_the_knocker_and_the_verdict_comes_last(server, visit):
    players = server.game(people=4, pace=SLOW, chips=1)
    page = sit(visit, players[0], LAPTOP, reduced_motion="no-preference")
    page.evaluate(NOTE_EACH_TURNING)
    order = in_turn(players)

    end = to_the_showdown(players)
    players[end["to_act"]].move("rebuy")
    expect(page.locator(".verdict-words")).to_be_visible()
    assert page.evaluate("turned") == [[player.seat] for player in order]
    assert page.evaluate("[toldAfter, loggedAfter, paidAfter]") == [4, 4, 4]
    expect(page.locator(".board-voice")).to_contain_text(end["result"]["why"][-1])
    assert_accessible(page)


def test_each_of_eight_hands_is_named_with_its_wilds_and_the_loser_is_explained(server, visit):
    players = server.game(people=8, pace=SLOW, chips=10)
    result = to_the_showdown(players)["result"]
    while all(hand["cards"] == hand["stands_for"] for hand in result["hands"]):
        deal_again(players)
        result = to_the_showdown(players)["result"]
    page = sit(visit, players[0], SMALL_PHONE)

    tops = []
    for hand in result["hands"]:
        row = seat(page, players[hand["seat"]])
        expect(row).to_be_in_viewport(ratio=0.99)
        expect(row.locator(".hand-name")).to_have_text(hand["name"])
        assert codes(row) == hand["cards"]
        for code, other in zip(hand["cards"], hand["stands_for"], strict=True):
            if code != other:
                expect(row.locator(f'[code="{code}"]')).to_have_attribute("stands-for", other)
        expect(row.locator(".tag")).to_have_text("Pays a chip" * (hand["seat"] in result["losers"]))
        tops.append(row.bounding_box()["y"])
    assert tops == sorted(tops)
    expect(page.locator(".verdict-words p")).to_have_text(result["why"])
    expect(page.locator(".board-verdict")).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


def test_side_pots_are_shown_apart_each_with_its_reason(server, visit):
    players = server.game("stud", people=3, pace=SLOW, limit="no-limit")
    play_until(players, lambda view: view["hand_over"], lambda view: "f")
    players[0].act("deal")
    page = sit(visit, players[0])

    main, side = to_the_showdown(players)["result"]["why"]
    pots = page.locator(".pot-won")
    expect(pots).to_contain_text([f"297 {main}", f"2 {side}"])
    assert_accessible(page)


def test_a_showdown_waits_for_everyone_and_says_for_whom(server, visit):
    ana, bo, cai = players = server.game(people=3, pace=SLOW)
    with bo.live(max_queue=None), cai.live(max_queue=None):
        hand = to_the_showdown(players)["hand"]
        page = sit(visit, ana)
        button(page, "Continue").click()
        expect(page.locator(".prompt")).to_contain_text("Waiting for Bo and Cai.")
        bo.act("continue")
        expect(page.locator(".prompt")).to_contain_text("Waiting for Cai.")
        expect(seat(page, bo).get_by_label("Ready")).to_be_visible()
        expect(page.locator(".board-verdict")).to_be_visible()

        button(page, "Deal now").click()
        expect(page.locator(".board-verdict")).to_be_hidden()
    assert ana.view()["hand"] == hand + 1


def test_a_showdown_can_be_read_after_the_next_hand_is_dealt_and_again_later(server, visit):
    ana, bo = players = server.game(pace=0)
    page = sit(visit, ana)
    result = play_until(players, lambda view: view["hand"] == 2)["result"]
    shown = next(hand["cards"] for hand in result["hands"] if hand["seat"] == bo.seat)

    for _reading in range(2):
        expect(page.locator(".prompt")).to_contain_text("The next hand has been dealt.")
        expect(page.locator(".verdict-words p")).to_have_text(result["why"])
        assert codes(seat(page, bo)) == shown
        button(page, "Continue").click()
        expect(page.locator(".widow")).to_be_visible()
        assert codes(seat(page, ana)) == own_cards(ana)
        assert codes(seat(page, bo)) == ["??"] * 5
        button(page, "Previous hand").click()


def test_an_uncontested_winner_shows_only_by_choice(server, visit):
    folder, winner = in_turn(server.game("stud", pace=SLOW))
    pages = [sit(visit, winner), sit(visit, folder)]
    expect(pages[0].get_by_label("hidden from the others").locator("visible=true")).to_have_count(1)
    folder.move("f")
    expect(pages[1].locator(".board-verdict")).to_contain_text("everyone else folded")
    assert codes(seat(pages[1], winner)) == ["??", own_cards(winner)[1]]
    expect(button(pages[1], "Show my cards")).to_have_count(0)
    assert_accessible(pages[0])

    button(pages[0], "Show my cards").click()
    expect(seat(pages[1], winner).locator(f'[code="{own_cards(winner)[0]}"]')).to_be_visible()
