"""Requests that reach the server in the same instant: exactly one wins."""

import json
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import pytest

from tests.server import PATIENCE, Player, ok, play_until
from tests.soak import sized

pytestmark = pytest.mark.soak

ROUNDS = sized(3, 100)


def at_once(server, requests, until=0):
    """Send (player, path, body) while the server is frozen, so that it wakes to find them all.

    It stays frozen `until` a time. Each answer is its body if it is good, and else its code.
    """
    with ExitStack() as stack:
        lines = [HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE) for _each in requests]
        for line in lines:
            stack.enter_context(closing(line)).request("GET", "/api/games")
            line.getresponse().read()
        process = psutil.Process(server.process.pid)
        process.suspend()
        try:
            for line, (player, path, body) in zip(lines, requests, strict=True):
                headers = {"Authorization": f"Bearer {player.token}"} if player.token else {}
                line.request("POST", f"/api/tables/{player.table}{path}", json.dumps(body), headers)
            time.sleep(max(until - time.time(), 0))
        finally:
            process.resume()
        bodies = [json.load(line.getresponse()) for line in lines]
    return [body["error"]["code"] if "error" in body else body for body in bodies]


def the_winner(answers, refusal):
    [place] = [place for place, answer in enumerate(answers) if answer != refusal]
    assert isinstance(answers[place], dict), answers
    return place


def mover_of(players):
    return players[players[0].view()["to_act"]]


def notices(view, words):
    return sum(words in line["text"] for line in view["chat"])


def test_of_several_moves_for_one_turn_one_is_made(server):
    for _round in range(ROUNDS):
        mover, moves = mover_of(server.game(people=3)), ["knock", "take"] * 3
        answers = at_once(server, [(mover, "/moves", {"turn": 0, "move": move}) for move in moves])
        made, view = moves[the_winner(answers, "stale_turn")], mover.view()
        assert view["turn"] == 1
        assert [event["kind"] for event in view["events"] if event["kind"] in moves] == [made]


def test_a_move_or_the_timer_takes_the_turn_and_never_both(server):
    for _round in range(sized(1, 20)):
        movers = [mover_of(server.game("la-viuda", timer=1, pace=60)) for _table in range(8)]
        # Half the timers have run out when the server wakes, and the others are about to.
        deadline = time.time() + (movers[4].view()["seconds_left"] or 0)
        takes = [(mover, "/moves", {"turn": 0, "move": "take"}) for mover in movers]
        for mover, answer in zip(movers, at_once(server, takes, deadline), strict=True):
            view, taken = mover.view(), answer != "stale_turn"
            kinds = [event["kind"] for event in view["events"] if event["kind"] in ("take", "pass")]
            assert kinds[0] == ("take" if taken else "pass")
            assert view["turn"] == taken + notices(view, "ran out of time")


@pytest.mark.parametrize("pace", [0, 0.05])
def test_a_move_or_the_stand_in_takes_the_turn_and_never_both(server, pace):
    for _round in range(ROUNDS):
        players = server.game(pace=pace)
        mover = mover_of(players)
        standing_in = (players[0], "/actions", {"action": "stand_in", "person": mover.person})
        knock = (mover, "/moves", {"turn": 0, "move": "knock"})
        if pace:
            at_once(server, [standing_in])
        *_asked, answer = at_once(
            server, [knock] if pace else [standing_in, knock], time.time() + pace
        )
        view = mover.wait_for(lambda view: view["turn"])
        made = [event["kind"] for event in view["events"] if event["kind"] in ("knock", "take")]
        assert view["turn"] == len(made) == 1
        if answer == "stale_turn":
            assert view["seats"][mover.seat]["stand_in"]
        else:
            assert made == ["knock"]


def test_of_several_people_one_gets_the_last_seat(server):
    for _round in range(ROUNDS):
        host = server.open_table("stud")
        for name in "XYZ":
            host.invite(name)
        watcher = host.invite("Wen", watch=True)
        rivals = [(host.spectator(), "/seats", {"name": name}) for name in ("Bo", "Cai")]
        rivals += [(watcher, "/actions", {"action": "sit"})]
        winner = the_winner(at_once(server, rivals), "table_full")
        view = host.view()
        assert len(view["seats"]) == 5
        assert view["seats"][4]["name"] == ("Bo", "Cai", "Wen")[winner]
        assert {each["name"] for each in view["watchers"]} <= {"Wen"}


def test_a_double_rebuy_in_a_widow_game_costs_one_stake(server):
    for _round in range(ROUNDS):
        players = server.game(chips=1)
        view = play_until(players, lambda view: not all(seat["chips"] for seat in view["seats"]))
        loser = players[view["to_act"]]
        rebuy = (loser, "/moves", {"turn": view["turn"], "move": "rebuy"})
        the_winner(at_once(server, [rebuy] * 3), "stale_turn")
        after = loser.view()
        assert (after["seats"][loser.seat]["chips"], after["rebuys"]) == (2, [1])
        assert sorted(line["stakes"] for line in ok(loser.get("/ledger"))["people"]) == [1, 2]


def test_a_double_rebuy_in_open_ended_stud_costs_one_stake(server):
    for _round in range(ROUNDS):
        players = server.game("stud", limit="no-limit", open_ended=True, pace=60)
        loser = mover_of(players)
        for player, move in ((loser, "cbr 60"), (players[1 - loser.seat], "cbr 100"), (loser, "f")):
            player.move(move)
        the_winner(at_once(server, [(loser, "/actions", {"action": "rebuy"})] * 3), "not_now")
        assert loser.view()["seats"][loser.seat]["chips"] == 140
        assert sorted(line["stakes"] for line in ok(loser.get("/ledger"))["people"]) == [1, 2]


@pytest.mark.parametrize("action", ["move_device", "hand_back"])
def test_a_key_claimed_by_several_devices_seats_one(server, action):
    for _round in range(ROUNDS):
        host, bo = server.game(pace=60)
        asker = bo if action == "move_device" else host
        key = asker.act(action, person=bo.person)["grant"]["key"]
        answers = at_once(server, [(host.spectator(), "/seats", {"key": key})] * 3)
        token = answers[the_winner(answers, "bad_key")]["token"]
        assert Player(server, host.table, token).view()["you"] == bo.seat
        assert bo.get().status_code == 401


def test_a_double_start_deals_once(server):
    host = server.open_table()
    host.invite("Bo")
    the_winner(at_once(server, [(host, "/start", {})] * 3), "not_now")
    assert host.view()["hand"] == 1
