import contextlib
import sqlite3
import sys
from pathlib import Path

import pytest

from tests.reliability.crowd import Crowd
from tests.reliability.forked import ForkedServer
from tests.server import play_until, quick_move, refused
from tests.store.logs import run_sql


@contextlib.contextmanager
def disk_full(server):
    """No file of the server's may grow past 8 kB, which still leaves room for what it prints."""
    import resource

    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (8192, usual[1]))
    yield "disk_full"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@contextlib.contextmanager
def locked(server):
    with contextlib.closing(sqlite3.connect(server.db, timeout=60)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield "database_locked"


@contextlib.contextmanager
def moved(server):
    elsewhere = Path(server.db).rename(f"{server.db}.elsewhere")
    yield "database_missing"
    elsewhere.rename(server.db)


@contextlib.contextmanager
def deleted(server):
    file = Path(server.db)
    file.unlink()
    yield "database_missing"
    [rescued] = file.parent.glob("*.rescued-*")
    rescued.rename(file)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files")
def test_each_fault_refuses_a_move_and_changes_nothing_and_play_resumes_by_itself(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        players = server.game("stud")
        with Crowd([server], tables=3) as crowd:
            crowd.wait_for_moves(6)
            for fault in (disk_full, locked, moved, deleted):
                mover = players[players[0].view()["to_act"]]
                before = mover.view()
                move = {"turn": before["turn"], "move": quick_move(before)}
                with fault(server) as code:
                    assert refused(mover.post("/moves", **move)) == (503, code)
                    assert refused(server.http.get("/healthz")) == (503, code)
                    assert mover.view() == before
                # A move that queues behind a commit from the outage is refused along with it.
                crowd.wait_for_moves(6)
                assert mover.move(**move)["turn"] == before["turn"] + 1
            crowd.play_out_hands(server)
        in_memory = [player.view() for player in players]
        server.restart()
        assert [player.view() for player in players] == in_memory
        crowd.audit(server)


DAMAGE = {
    "not JSON": "UPDATE entries SET change = '{\"turn' WHERE {table} AND sequence = 2",
    "not an object": "UPDATE entries SET change = '[]' WHERE {table} AND sequence = 2",
    "not text": "UPDATE entries SET change = CAST(x'ff' AS TEXT) WHERE {table} AND sequence = 2",
    "no beginning": "DELETE FROM entries WHERE {table} AND sequence = 1",
    "a gap": "DELETE FROM entries WHERE {table} AND sequence = 5",
    "no end": "DELETE FROM entries WHERE {table} AND sequence = 6",
}


def test_a_table_whose_entries_are_damaged_says_so_and_stops_no_other(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        sound, damaged = server.game(bots=["steady"]), {}
        for kind in DAMAGE:
            ana, bo = server.game("stud", timer=600)
            damaged[kind] = ana
            (ana, bo)[ana.view()["to_act"]].move("cc")
            ana.act("chat", text="one")
            assert ana.act("chat", text="two")["version"] == 6
        server.kill()
        for kind, player in damaged.items():
            run_sql(server.db, DAMAGE[kind].replace("{table}", f"table_id = '{player.table}'"))
        server.start()
        answers = {kind: player.get() for kind, player in damaged.items()}
        assert {kind: answer.status_code for kind, answer in answers.items()} == dict.fromkeys(
            DAMAGE, 500
        )
        assert {refused(answer)[1] for answer in answers.values()} == {"damaged_table"}
        assert play_until(sound)["winners"]
        assert server.http.get("/healthz").status_code == 200


def test_a_stored_hand_that_the_rules_refuse_is_called_off_once(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        ana, _bo = players = server.game("stud")
        players[ana.view()["to_act"]].move("cc")
        server.kill()
        run_sql(server.db, """UPDATE entries SET change = replace(change, '"cc"', '"cbr 999"')""")
        view = ana.through(server.start()).view()
        assert (view["hand"], view["pot"], view["chat"][-1]["notice"]) == (2, 3, "called_off")
        assert ana.through(server.restart()).view() == view
        play_until(players, lambda view: view["hand"] == 3, lambda view: "f")
        assert [hand["hand"] for hand in ana.get("/hands").json()["hands"]] == [2]
