import random
import time

import pytest

from tests.reliability.crowd import Crowd
from tests.reliability.forked import ForkedServer, viuda
from tests.server import eventually
from tests.soak import sized
from tests.store.logs import ask_sql


@pytest.mark.soak
def test_a_server_killed_at_random_moments_loses_and_repeats_no_move(tmp_path):
    kills, tables, generator = sized(3, 200), sized(6, 24), random.Random(5)
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        with Crowd([server], tables) as crowd:
            for _kill in range(kills):
                crowd.wait_for_moves(tables)
                time.sleep(generator.uniform(0, sized(0.5, 2)))
                server.restart()
            crowd.play_out_hands(server)
        crowd.audit(server)
    assert ask_sql(server.db, "PRAGMA integrity_check") == [("ok",)]
    print(
        f"{kills} kills, {tables + 2} tables, {crowd.moves} moves by people.",
        f"{crowd.total(lambda page: page.in_doubt)} got no answer and were sent again;",
        f"{crowd.total(lambda page: page.committed_unanswered)} of those had been committed.",
    )


def test_bots_and_timers_go_on_after_a_crash_before_anybody_comes_back(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        server.game(timer=1)
        bots = server.open_table("stud", watch=True, pace=0.2, open_ended=True)
        bots.add_bot("random")
        bots.add_bot("random")
        bots.start()
        server.restart()
        before = dict(ask_sql(server.db, "SELECT id, sequence FROM card_tables"))
        ends = "SELECT id, sequence FROM card_tables"
        eventually(lambda: all(now > before[table] for table, now in ask_sql(server.db, ends)))


def test_a_second_server_on_the_file_is_refused_and_the_first_plays_on(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        ana, _bo = server.game()
        status, said = viuda("serve", "--host", "127.0.0.1", "--port", "0", "--db", server.db)
        assert (status, said.partition(server.db)[0]) == (1, "Another Viuda server is using ")
        assert ana.act("chat", text="Still here")["chat"][-1]["text"] == "Still here"
