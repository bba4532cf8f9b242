import pytest

from tests.server import play_until, refused
from viuda.room import actions, clock, play, seating
from viuda.room.actions import Asked
from viuda.room.clock import Step


def started(game="viuda-negra", **options):
    table = seating.new_table("0" * 24, game, options)
    for name in ("Ana", "Bo", "Cai"):
        table = seating.join(table, name, name, watch=False)
    return play.start(table).but(since=1000)


def act(table, who, action, **fields):
    return actions.act(table, table.people[who], action, Asked(fields))


def played_out(table):
    while table.to_act() and not table.match.state.stake_due:
        table = play.moved(table, table.match.state.idle_move)
    return table


def test_without_a_timer_a_person_may_think_for_ever():
    assert clock.next_step(started(), 0) is None


def test_downtime_restarts_a_timer():
    table = started(timer=30)
    assert clock.next_step(table, awake_since=0) == Step("timeout", 1030)
    assert clock.next_step(table, awake_since=5000) == Step("timeout", 5030)


def test_chat_does_not_restart_a_timer_and_a_pause_does():
    table = started(timer=30)
    assert clock.restarted(table, act(table, 2, "chat", text="hm"), 1020).since == 1000
    paused = act(table, 1, "pause")
    assert clock.next_step(paused, 0) is None
    assert clock.restarted(paused, act(paused, 1, "resume"), 2000).since == 2000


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
    table = played_out(started())
    assert clock.next_step(table, 0) is None
    table = act(act(table, 1, "continue"), 2, "continue")
    assert play.awaited(table) == [3]
    assert clock.next_step(table, 0) == Step("deal", 1000 + clock.PATIENCE_SECONDS)
    assert clock.next_step(act(table, 3, "continue"), 0) == Step("deal", 1000)
    assert clock.next_step(table.with_person(3, absent=True), 0) == Step("deal", 1000)


def test_a_late_continue_does_not_skip_the_next_showdown(server):
    ana, bo = players = server.game(pace=1)
    play_until(players, lambda view: view["hand_over"])
    ana.act("deal")
    play_until(players, lambda view: view["hand_over"])
    assert refused(bo.post("/actions", action="continue", hand=1)) == (409, "not_now")


def test_a_stand_in_never_spends_its_owners_stake():
    table = played_out(started(chips=1))
    out = table.to_act()
    table = act(table, 1, "stand_in", person=out.id)
    assert clock.next_step(table, 0) is None
    declined = act(table, 1, "decline_rebuy")
    assert declined.match.stakes == (1, 1, 1)
    assert declined.turn == table.turn + 1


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
    table = started(timer=1).but(unattended=clock.MOST_UNATTENDED)
    assert clock.stepped(table, clock.next_step(table, 0)).paused
