"""A table's age costs nothing. Work is counted, so a busy machine gives the same result."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.server import Server, eventually, ok
from tests.soak import sized

pytestmark = pytest.mark.soak

# Each hand makes two entries, so these two are as far from their last whole entry.
YOUNG, OLD = 10, sized(1010, 10_010)
FORGETFUL = {"VIUDA_IDLE_SECONDS": "1", "VIUDA_ABSENT_SECONDS": "1"}


class Folding:
    """Two players who fold in turn, so that every move ends a hand and deals the next."""

    def __init__(self, server, hand):
        self.players = server.game("stud")
        self.view = self.players[0].view()
        while self.view["hand"] < hand:
            self.fold()

    def fold(self):
        self.view = self.players[self.view["to_act"]].move("f", self.view["turn"])


@pytest.fixture(scope="module")
def counted(tmp_path_factory):
    command = (sys.executable, "-P", str(Path(__file__).with_name("counted.py")))
    db = tmp_path_factory.mktemp("counted") / "viuda.sqlite"
    with Server(db, command=command, env=FORGETFUL) as server:
        yield server


@pytest.fixture(scope="module")
def tables(counted):
    return Folding(counted, YOUNG), Folding(counted, OLD)


def least_work(server, job, times, before=lambda: None):
    """The least of several counts, since the server's own rounds fall in some."""
    counts = []
    for _time in range(times):
        before()
        server.http.get("/api/work?counting=true")
        job()
        counts.append(ok(server.http.get("/api/work?counting=false")))
    return {name: min(count[name] for count in counts) for name in ("calls", "database steps")}


def held(server, player):
    return player.table in ok(server.http.get("/api/held"))


def test_a_long_table_is_read_again_with_the_work_of_a_short_one(counted, tables):
    def reading(table):
        host = table.players[0]
        return least_work(
            counted, host.view, 1, lambda: eventually(lambda: not held(counted, host))
        )

    young, old = map(reading, tables)
    assert young["database steps"] > 100
    assert all(old[name] < 1.5 * young[name] for name in young), (young, old)
    assert tables[1].players[0].view()["hand"] == tables[1].view["hand"] >= OLD


def test_a_move_at_hand_1000_is_the_work_that_it_was_at_hand_10(counted, tables):
    young, old = (least_work(counted, table.fold, 8) for table in tables)
    assert young["calls"] > 1000
    assert all(old[name] < 1.15 * young[name] for name in young), (young, old)
    # Neither count would notice one long text being copied.
    young, old = (len(json.dumps(table.view)) for table in tables)
    assert old < 1.15 * young
    with closing(sqlite3.connect(counted.db)) as database:
        query = """SELECT sum(length(change) + coalesce(length(hand), 0)) FROM
            (SELECT * FROM entries WHERE table_id = ? AND change LIKE '%"counts"%'
            ORDER BY sequence DESC LIMIT 8)"""
        young, old = (database.execute(query, (t.view["table"],)).fetchone()[0] for t in tables)
    assert old < 1.15 * young


def test_the_record_of_a_long_table_comes_whole_and_in_pieces(counted, tables):
    host = tables[1].players[0]
    record = host.get("/record")
    assert record.headers["transfer-encoding"] == "chunked"
    assert record.text.count("variant = ") == host.view()["hand"] - 1


def test_idle_tables_leave_memory_and_a_watched_one_stays(counted):
    lobby, watched = counted.open_table(), counted.open_table()
    slow = counted.game(timer=86_400)[0]
    with watched.spectator().live() as live:
        live.next()
        later = counted.game()[0]
        eventually(lambda: not any(held(counted, each) for each in (lobby, slow, later)))
        assert held(counted, watched)
    assert 0 < slow.view()["seconds_left"] < 86_400


def test_a_timer_runs_out_at_a_table_that_left_memory(counted):
    host = counted.game(timer=7)[0]
    with closing(sqlite3.connect(counted.db)) as database:
        query = "SELECT 1 FROM entries WHERE table_id = ? AND change LIKE '%timed_out%'"
        eventually(lambda: not held(counted, host))
        eventually(lambda: database.execute(query, (host.table,)).fetchone())
