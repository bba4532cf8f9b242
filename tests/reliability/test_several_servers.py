import contextlib
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.postgres import PASSWORD, sql
from tests.reliability.crowd import Crowd
from tests.reliability.forked import ForkedServer
from tests.server import eventually, refused
from tests.soak import sized

SETTINGS = {"VIUDA_ABSENT_SECONDS": "2"}


def together(*works):
    ready = threading.Barrier(len(works))

    def run(work):
        ready.wait()
        return work()

    with ThreadPoolExecutor(len(works)) as threads:
        return list(threads.map(run, works))


@pytest.fixture(scope="module")
def servers(postgres):
    """Two servers, which meet an empty database at the same moment."""
    url = postgres.emptied()
    pair = [ForkedServer(url, env=SETTINGS) for _server in range(2)]
    with contextlib.ExitStack() as stack:
        together(*(lambda server=server: stack.enter_context(server) for server in pair))
        yield pair
        assert not [server for server in pair if PASSWORD in server.output]


def test_a_move_through_one_server_is_pushed_by_the_other(servers):
    first, second = servers
    players = first.game()
    mover = players[players[0].view()["to_act"]]
    with players[1 - mover.seat].through(second).live() as live:
        assert not live.next()["legal"]
        turn = mover.move("knock")["turn"]
        assert live.until(lambda view: view["turn"] == turn)["legal"]


def test_of_two_moves_for_one_turn_on_two_servers_one_wins(servers):
    for _race in range(sized(8, 100)):
        players = servers[0].game()
        view = players[0].through(servers[1]).view()
        mover, turn = players[view["to_act"]], view["turn"]
        first, second = (mover.through(server) for server in servers)
        knock, take = together(
            lambda: first.post("/moves", turn=turn, move="knock"),  # noqa: B023
            lambda: second.post("/moves", turn=turn, move="take"),  # noqa: B023
        )
        loser = take if knock.status_code == 200 else knock
        assert refused(loser) == (409, "stale_turn")
        for after in (first.view(), second.view()):
            assert (after["turn"], after["widow_open"]) == (turn + 1, loser is knock)


def test_of_two_people_on_two_servers_one_gets_the_last_seat(servers):
    for _race in range(sized(4, 50)):
        host = servers[0].open_table("stud")
        for name in "XYZ":
            host.invite(name)
        guests = [host.spectator().through(server) for server in servers]
        answers = together(
            *(lambda guest=guest: guest.post("/seats", name="Bo") for guest in guests)
        )
        assert sorted(answer.status_code for answer in answers) == [201, 409]
        assert [len(guest.view()["seats"]) for guest in guests] == [5, 5]


def test_a_code_a_revoked_token_and_a_deletion_hold_on_the_other_server(servers):
    first, second = servers
    host = first.open_table()
    guest = host.invite("Bo").through(second)
    assert second.http.get(f"/api/codes/{host.view()['code']}").json()["table"] == host.table
    with guest.live() as live, guest.spectator().live() as watching:
        host.act("remove", person=live.next()["me"]["person"])
        assert live.until(lambda view: "error" in view)["error"]["code"] == "bad_token"
        assert host.request("DELETE").status_code == 204
        assert watching.until(lambda view: "error" in view)["error"]["code"] == "no_such_table"


def test_a_player_connected_to_the_other_server_is_not_taken_for_absent(servers):
    ana, bo, _cai = servers[0].game(people=3)
    with ana.live() as live, bo.through(servers[1]).live():
        live.until(lambda view: [seat["absent"] for seat in view["seats"]] == [False, False, True])


def test_bots_of_a_server_that_dies_are_taken_over_with_nobody_watching(servers):
    first = servers[0]
    host = first.open_table("stud", watch=True, pace=0.2, open_ended=True)
    host.add_bot("random")
    host.add_bot("random")
    host.start()
    first.kill()
    end = f"SELECT sequence FROM card_tables WHERE id = '{host.table}'"
    [(died_at,)] = sql(first.db, end)
    eventually(lambda: sql(first.db, end)[0][0] > died_at + 2)
    first.start()
    assert host.request("DELETE").status_code == 204


@pytest.mark.soak
def test_split_tables_outlive_a_killed_server_and_a_restarted_database(servers, postgres):
    tables = sized(3, 12)
    with Crowd(servers, tables) as crowd:
        for turn in range(sized(1, 20)):
            victim, survivor = servers[turn % 2], servers[1 - turn % 2]
            timeouts = crowd.timed.view["turn"]
            crowd.wait(lambda: crowd.timed.view["turn"] > timeouts + 1)  # noqa: B023
            victim.kill()
            crowd.wait_for_moves(4 * tables)
            victim.start()
            crowd.wait_for_moves(tables)
            postgres.crash()
            assert refused(survivor.http.get("/healthz")) == (503, "database_unavailable")
            postgres.start()
            crowd.wait_for_moves(tables)
        crowd.play_out_hands(servers[0])
    crowd.audit(servers[1])
    waits = f"""
        SELECT (change::jsonb -> 'wait' ->> 0)::float FROM entries
        WHERE table_id = '{crowd.timed.player.table}' AND NOT whole
        AND change::jsonb -> 'counts' ? 'turns'
        ORDER BY sequence"""
    timed_out = [at for (at,) in sql(servers[0].db, waits)]
    assert min(later - earlier for earlier, later in itertools.pairwise(timed_out)) >= 1
    print(f"{tables + 2} tables, {crowd.moves} moves by people, {len(timed_out)} timeouts.")
