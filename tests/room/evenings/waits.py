"""A table goes on by itself, or says what it waits for and goes on when that is done."""

from copy import copy

from viuda.room.play import clock
from viuda.room.play.waiting import waiting


def check_the_wait(room, present):
    """Do what the table asks for, on a copy of it. Returns what that was."""
    view, wait = room.view(), room.view()["waits_for"]
    if wait is None:
        assert room.step, "the table stands still, and does not say why"
        return "nothing"
    reason, people, host = wait["reason"], wait["people"], view["host"]
    trial = Trial(room)
    match reason:
        case "start":
            assert people == [host]
            assert trial.act(host, "start").counts.hands > view["hand"]
        case "resume":
            assert people == [host]
            assert not trial.act(host, "resume").dealing.paused
        case "move":
            [who] = people
            assert room.view(who)["legal"], "it waits for somebody who is offered no move"
            assert room.table.people[who].sees, "it waits for somebody who has no device"
        case "rebuy":
            assert host in people
            assert trial.act(host, "decline_rebuy").counts.turns > view["turn"]
        case "continue":
            assert set(people) <= set(present)
            for who in people:
                trial.act(who, "continue")
            assert clock.next_step(trial.table) == clock.Step("deal", 0)
        case "rematch":
            assert people == [host] or set(people) <= set(present)
            for who in people:
                if trial.table.counts.hands == view["hand"] and trial.waits_for == "rematch":
                    trial.act(who, "rematch")
            if trial.table.counts.hands == view["hand"] and trial.waits_for == "rematch":
                # Too few are here to pay, so the others wait for those away, or for the host.
                trial.act(host, "rematch")
            assert trial.table.counts.hands > view["hand"] or trial.waits_for == "players"
        case "players":
            check_too_few(view, trial)
    return reason


def check_too_few(view, trial):
    seats = [seat for seat in view["seats"] if seat["person"]]
    if view["phase"] == "lobby":
        assert sum(not (seat["absent"] or seat["stand_in"]) for seat in seats) < 2
        return
    assert sum(seat["chips"] > 0 and not seat["sitting_out"] for seat in seats) < 2
    for seat in seats:
        if seat["sitting_out"]:
            trial.act(seat["person"], "sit_in")
        if not trial.table.dealing.match.stacks[view["seats"].index(seat)]:
            trial.act(seat["person"], "rebuy")
    for _missing in range(2 - len(seats)):
        trial.act(view["host"], "add_bot", bot="random")
    assert trial.act(view["host"], "deal").counts.hands > view["hand"]


class Trial:
    """Actions on a table that nobody stores."""

    def __init__(self, room):
        self._room = copy(room)
        self._room._commit = lambda _old, table: setattr(self._room, "table", table)

    @property
    def table(self):
        return self._room.table

    @property
    def waits_for(self):
        return (wait := waiting(self.table)) and wait.reason

    def act(self, who, action, **fields):
        return self._room.act(who, action, **fields).table
