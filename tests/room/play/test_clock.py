import sys
import time
from dataclasses import replace

import psutil
import pytest

from tests.room.sitting import ANA, BO, CAI, Sitting
from tests.server import Server, eventually, play_until, refused
from viuda.room.model.table import Wait
from viuda.room.play import clock
from viuda.room.play.clock import Step


def test_without_a_timer_a_person_may_think_for_ever():
    assert Sitting().start().step is None


def test_chat_does_not_restart_a_timer_and_a_pause_does():
    room = Sitting(timer=30).start()
    began = room.table.wait.since
    assert room.step == Step("timeout", 30)
    assert room.act(BO, "chat", text="hm").table.wait.since == began
    assert room.act(ANA, "pause").step is None
    assert room.act(ANA, "resume").table.wait.since == room.now > began


def test_a_server_that_was_stopped_starts_a_timer_again(tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server:
        ana, _bo = server.game(timer=3)
        process = psutil.Process(server.process.pid)
        process.suspend()
        time.sleep(3.5)
        process.resume()
        view = ana.view()
        assert view["turn"] == 0 < view["seconds_left"]
        assert "ran out of time" in ana.wait_for(lambda view: view["turn"])["chat"][-1]["text"]


def test_bots_play_on_when_the_clock_is_set_back_an_hour(tmp_path):
    sign = tmp_path / "set-back"
    program = (
        "import os, time; real = time.time\n"
        f"time.time = lambda: real() - 3600 * os.path.exists({str(sign)!r})\n"
        "from viuda.cli import main; main()"
    )
    with Server(tmp_path / "viuda.sqlite", command=(sys.executable, "-c", program)) as server:
        host = server.open_table("stud", watch=True, pace=0.05, stack=10_000)
        host.add_bot("caller"), host.add_bot("caller"), host.start()
        sign.touch()
        turn = host.view()["turn"]
        eventually(lambda: host.view()["turn"] > turn + 3)
        sign.unlink()
        host.act("pause"), host.act("resume"), server.kill(), sign.touch(), server.start()
        turn = host.view()["turn"]
        eventually(lambda: host.view()["turn"] > turn + 3)


@pytest.mark.parametrize(
    ("game", "kind"), [("viuda-negra", "knock"), ("la-viuda", "pass"), ("stud", "fold")]
)
def test_when_time_runs_out_the_player_makes_the_move_that_costs_nothing(server, game, kind):
    ana, _bo = server.game(game, timer=1)
    view = ana.wait_for(lambda view: view["turn"])
    assert kind in [event["kind"] for event in view["events"]]
    assert "ran out of time" in view["chat"][-1]["text"]
    assert 0 <= view["seconds_left"] <= 1
    ana.act("pause")


def test_a_showdown_stays_up_until_all_have_read_it():
    room = Sitting().start().play_hand()
    assert room.step is None
    room.act(ANA, "continue").act(BO, "continue")
    assert room.view()["waits_for"]["people"] == [CAI]
    assert room.step == Step("deal", clock.PATIENCE_SECONDS)
    assert room.sleep(CAI).step == Step("deal", 0)
    assert room.wake(CAI).act(CAI, "continue").step == Step("deal", 0)


def test_a_late_continue_does_not_skip_the_next_showdown(server):
    ana, bo = players = server.game(pace=1)
    play_until(players, lambda view: view["hand_over"])
    ana.act("deal")
    play_until(players, lambda view: view["hand_over"])
    assert refused(bo.post("/actions", action="continue", hand=1)) == (409, "not_now")


def test_the_timer_of_a_rebuy_offer_leaves_room_for_the_showdown():
    room = Sitting(chips=1, timer=10).start().play_until(lambda view: view["to_act"] is not None)
    assert room.step == Step("timeout", 10)
    room.play_until(lambda view: view["result"] and not view["hand_over"])
    assert room.step == Step("timeout", 10 + clock.SHOWDOWN_SECONDS)


def test_a_deal_that_will_come_by_itself_is_counted_down(server):
    ana, _bo = players = server.game(pace=60)
    assert play_until(players, lambda view: view["hand_over"])["seconds_left"] is None
    assert 0 < ana.act("continue")["seconds_left"] <= clock.PATIENCE_SECONDS


def test_a_stand_in_never_spends_its_owners_stake():
    room = Sitting(chips=1).start()
    room.play_until(lambda view: view["result"])
    view = room.act(ANA, "stand_in", person=room.mover).view()
    assert (room.step, view["waits_for"]["reason"]) == (None, "rebuy")
    assert room.act(ANA, "decline_rebuy").view()["turn"] == view["turn"] + 1
    assert [row["stakes"] for row in room.ledger().values()] == [1, 1, 1]


def test_a_stand_in_plays_until_its_owner_returns(server):
    ana, bo = server.game(chips=10)
    ana.act("stand_in", person=bo.person)
    play_until([ana], lambda view: view["hand"] == 3 and view["legal"])
    assert not bo.act("return")["seats"][1]["stand_in"]
    assert play_until([ana], lambda view: view["to_act"] == 1) and bo.view()["legal"]


def test_nobody_moves_in_a_paused_game(server):
    players = server.game()
    view = players[0].act("pause")
    mover = players[view["to_act"]]
    assert mover.view()["legal"] == []
    assert refused(mover.post("/moves", turn=view["turn"], move="knock")) == (409, "paused")
    players[0].act("resume")
    assert mover.move("knock")["turn"] == 1


def test_a_table_that_everybody_has_left_pauses_itself():
    room = Sitting(timer=1).start()
    room.change(lambda table: replace(table, wait=Wait(0, clock.MOST_UNATTENDED)))
    assert room.tick().view()["paused"]
