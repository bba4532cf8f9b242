"""A result on its way from a table's log to its club's, with a server killed at every step."""

import contextlib
import time

import httpx
import pytest

from tests.clubs import balances, found
from tests.postgres import sql
from tests.reliability.doomed import DoomedServer
from tests.reliability.forked import ForkedServer, viuda
from tests.server import eventually, ok, play_until, refused
from tests.store.logs import ask_sql, run_sql

# The table ends the game and writes its message, the club books it, and the table strikes it out.
STEPS = range(6)
PATIENT = {"VIUDA_ABSENT_SECONDS": "3600"}
DUE = "SELECT id FROM card_tables WHERE due IS NOT NULL"


def about_to_end(ana, bo):
    """The host of a game that the last deal will end, after one hand."""
    host = ana.open_table("stud", stake=10, pace=60)
    players = [host, bo.sit(host)]
    host.start()
    play_until(players, lambda view: view["hand_over"], lambda view: "f")
    return host


def end_and_die(server, host, step):
    server.doom(step)
    with contextlib.suppress(httpx.TransportError):
        host.act("last_deal")
    server.process.wait()
    assert server.process.poll() is not None, f"there is no step {step}"


def check_booked_once(member, hosts):
    expected = [balances(ok(host.get("/ledger"))) for host in hosts]
    assert all(each["Ana"] for each in expected)
    totals = {name: round(sum(each[name] for each in expected), 2) for name in ("Ana", "Bo")}
    for period in ("all", "season", "night"):
        ledger = member.ledger(period=period)
        assert (ledger["games"], balances(ledger)) == (len(hosts), totals)
    assert [each["table"] for each in ok(member.get("/entries"))["entries"]] == [
        host.table for host in reversed(hosts)
    ]


def test_a_server_killed_at_any_step_books_the_game_once_before_anybody_asks(tmp_path):
    with DoomedServer(tmp_path / "viuda.sqlite", tmp_path, env=PATIENT) as server:
        ana, hosts = found(server), []
        bo = ana.invite("Bo")
        for step in STEPS:
            hosts.append(host := about_to_end(ana, bo))
            end_and_die(server, host, step)
            left = len(ask_sql(server.db, "SELECT 1 FROM entries WHERE hand LIKE '%\"reversal\"%'"))
            assert (left, len(ask_sql(server.db, DUE))) == (step + (step >= 3), int(1 <= step < 5))
            server.start()
            eventually(lambda: not ask_sql(server.db, DUE))
            assert host.view()["finished"] == (step > 0)
            if step == 0:
                host.act("last_deal")
            check_booked_once(bo, hosts)


def test_when_one_of_two_servers_is_killed_at_any_step_the_other_books_it_once(postgres, tmp_path):
    url = postgres.emptied()
    with (
        DoomedServer(url, tmp_path, env=PATIENT) as doomed,
        ForkedServer(url, env=PATIENT) as other,
    ):
        waiting = []
        for step in STEPS:
            ana = found(doomed)
            bo = ana.invite("Bo").through(other)
            # Were the table open on the other server, that one might take the steps first.
            host = about_to_end(ana, bo.through(doomed))
            end_and_die(doomed, host, step)
            if step == 0:
                host.through(other).act("last_deal")
            waiting.append((bo, host.through(other)))
            if step == 1:
                eventually(lambda: not sql(url, DUE))
            check_booked_once(bo, [host.through(other)])
            if step < STEPS[-1]:
                doomed.start()
        eventually(lambda: not sql(url, DUE))
        for bo, host in waiting:
            check_booked_once(bo, [host])


def test_two_servers_both_carry_each_result_and_a_removal_reaches_the_other(postgres):
    url = postgres.emptied()
    with ForkedServer(url, env=PATIENT) as first, ForkedServer(url, env=PATIENT) as second:
        ana, hosts = found(first), []
        bo = ana.invite("Bo").through(second)
        for _game in range(3):
            hosts.append(host := about_to_end(ana, bo))
            host.act("last_deal")
            check_booked_once(bo, hosts)
        with bo.at(host).live() as live:
            live.next()
            ana.act("remove", member=bo.id)
            assert refused(bo.at(hosts[0]).get()) == (401, "bad_token")
            assert live.until(lambda told: "error" in told)["error"]["reason"] == "removed"


@pytest.mark.parametrize("step", [1, 3])
def test_pruning_first_books_every_game_once_even_after_a_crash(tmp_path, step):
    with DoomedServer(tmp_path / "viuda.sqlite", tmp_path, env=PATIENT) as server:
        ana = found(server)
        bo = ana.invite("Bo")
        (booked := about_to_end(ana, bo)).act("last_deal")
        eventually(lambda: not ask_sql(server.db, DUE))
        unfinished, crashed = about_to_end(ana, bo), about_to_end(ana, bo)
        results = [
            balances(ok(host.get("/ledger")))["Ana"] for host in (booked, crashed, unfinished)
        ]
        end_and_die(server, crashed, step)
        run_sql(server.db, f"UPDATE card_tables SET at = {time.time() - 40 * 86400}")
        prune = ("prune", "--older-than", "30", "--db", server.db)
        assert viuda(*prune) == (0, "Deleted 3 tables and kept 0.\nDeleted 0 clubs and kept 1.")
        server.start()
        assert unfinished.get().status_code == 404
        ledger = bo.ledger()
        assert (ledger["games"], balances(ledger)["Ana"]) == (3, round(sum(results), 2))


def test_a_server_killed_in_an_import_or_in_taking_it_back_has_all_of_it_or_none(tmp_path):
    file = "Date,Ana,Bo\n" + "".join(f"2025-03-{day:02},2,-2\n" for day in range(1, 31))

    def state():
        ledger, nights = ana.ledger(), ok(ana.get("/nights"))["nights"]
        debts = [each["amount"] for each in ledger["payments"]]
        return ledger["games"], len(nights), len(ana.view()["members"]), debts

    def killed(step, work):
        server.doom(step)
        with contextlib.suppress(httpx.TransportError):
            work()
        server.process.wait()
        server.start()
        return state()

    def take_back():
        ana.request("DELETE", f"/imports/{ana.view()['imports'][0]['id']}")

    with DoomedServer(tmp_path / "viuda.sqlite", tmp_path, env=PATIENT) as server:
        ana, none, whole = found(server), (0, 0, 1, []), (30, 30, 2, [60])
        assert [killed(step, lambda: ana.bring(file, paid=False)) for step in (0, 1)] == [
            none,
            whole,
        ]
        assert (ana.bring(file)["games"], state()) == ([], whole)
        assert [killed(step, take_back) for step in (0, 1)] == [whole, none]
