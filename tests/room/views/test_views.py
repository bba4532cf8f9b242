from random import Random

import pytest

from tests.room.sitting import ANA, BO, Sitting
from tests.server import ok, play_until, refused
from viuda.room.views.table_view import Views


def test_viuda_negra_keeps_its_manners_until_the_showdown(server):
    players = server.game(pace=1, chips=5)
    while not (view := play_until(players, lambda view: view["hand_over"]))["centre"]:
        players[0].act("deal")
    wild = "A23"[view["centre"] - 1]
    view = players[0].act("deal")
    assert (view["wild"], view["your_hand"]) == (None, None)
    view = play_until(players, lambda view: view["hand_over"])
    assert view["wild"] == view["result"]["wild"] == wild


def test_learning_mode_names_the_wild_rank_and_the_hand(server):
    players = server.game(learning=True, chips=5)
    view = play_until(players, lambda view: view["centre"] == 1)
    assert view["wild"] == "A"
    assert sorted(view["your_hand"]["cards"]) == sorted(view["seats"][0]["cards"])


def test_with_no_pace_the_next_deal_comes_with_the_last_result(server):
    players = server.game()
    view = play_until(players, lambda view: view["turn"] == 2)
    assert (view["hand"], view["result"]["hand"], len(view["result"]["hands"])) == (2, 1, 2)
    ids = [event["id"] for event in view["events"]]
    assert ids == list(range(ids[0], ids[0] + len(ids)))
    assert {event["hand"] for event in view["events"]} == {1, 2}


def test_an_uncontested_winner_may_show_and_the_record_then_names_the_card(server):
    players = server.game("stud", pace=1)
    [seat] = play_until(players, lambda view: view["hand_over"], lambda view: "f")["result"][
        "winners"
    ]
    winner, loser = players[seat], players[1 - seat]
    hole = winner.view()["seats"][seat]["cards"][0]
    assert hole not in loser.get("/record").text.split("actions")[1]
    assert refused(loser.post("/actions", action="show")) == (409, "not_now")
    assert "show" not in winner.act("show")["me"]["can"]
    assert loser.view()["seats"][seat]["cards"][0] == hole
    assert f"sm {hole}" in loser.get("/record").text
    assert ok(loser.get("/hands/1"))["steps"][-1]["seats"][seat]["cards"][0] == hole


def test_a_replay_steps_through_a_hand_as_that_seat_saw_it(server):
    ana, _bo = players = server.game()
    dealt = ana.view()["seats"]
    play_until(players, lambda view: view["hand"] == 3)
    assert [hand["hand"] for hand in ok(ana.get("/hands"))["hands"]] == [2, 1]
    assert [hand["hand"] for hand in ok(ana.get("/hands?before=2"))["hands"]] == [1]
    replay = ok(ana.get("/hands/1"))
    assert [seat["cards"] for seat in replay["steps"][0]["seats"]] == [s["cards"] for s in dealt]
    assert [step["events"][0]["kind"] for step in replay["steps"]] == ["hand", "knock", "stand"]
    assert refused(ana.get("/hands/3")) == (404, "no_such_hand")


def test_chat_stays_text_and_keeps_its_last_lines(server):
    ana, bo = server.game()
    ana.act("chat", text=" <b>hola</b>\n\x1b[31m ")
    bo.act("react", reaction="👏")
    chat = [(line["kind"], line["name"], line["text"]) for line in ana.spectator().view()["chat"]]
    assert chat[-2:] == [("chat", "Ana", "<b>hola</b> [31m"), ("reaction", "Bo", "👏")]
    for number in range(28):
        ana.act("chat", text=f"a{number}")
        last = bo.act("chat", text=f"b{number}")["chat"]
    assert (len(last), last[-1]["text"]) == (50, "b27")


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
@pytest.mark.parametrize("helped", [False, True])
def test_what_is_carried_over_from_move_to_move_is_what_a_fresh_view_has(game, helped):
    room, chance = Sitting(game, people=4).start(), Random(1)
    if helped:
        room.act(ANA, "help", person=BO)

    def all_agree(view):
        for person in (None, *room.table.people.values()):
            assert room.view_of(person) == Views().of(room.table, person, "en")
        return view["finished"] or view["hand"] > 6

    room.play_until(all_agree, lambda view: chance.choice([m for m in view["legal"] if m != "cbr"]))
