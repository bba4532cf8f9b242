"""A player on the way to another table, and a payout, with a server killed at every step."""

import contextlib
from itertools import count

import httpx
import pytest

from tests.club.tournament_night import all_in, fold
from tests.clubs import Tournament, balances, found
from tests.reliability.doomed import DoomedServer
from tests.reliability.forked import ForkedServer
from tests.server import eventually, play_until
from tests.soak import sized

PATIENT = {"VIUDA_ABSENT_SECONDS": "3600"}
pytestmark = pytest.mark.soak


@pytest.fixture(params=["one server", "one of two"])
def servers(request, tmp_path):
    """The server that dies, and the one that carries on: itself again, or another."""
    if request.param == "one server":
        with DoomedServer(tmp_path / "viuda.sqlite", tmp_path, env=PATIENT) as doomed:
            yield doomed, doomed
        return
    url = request.getfixturevalue("postgres").emptied()
    with (
        DoomedServer(url, tmp_path, env=PATIENT) as doomed,
        ForkedServer(url, env=PATIENT) as other,
    ):
        yield doomed, other


def with_one_out(server, members):
    """A tournament, and the players of the table whose hand the rest of it waits for."""
    while True:
        ana = found(server)
        people = [ana, *(ana.invite(f"M{number}") for number in range(2, members + 1))]
        tournament = Tournament(people, limit="no-limit", pace=60, stake=10, payouts=[70, 30])
        small, other = sorted(tournament.start().tables(), key=len)
        keeps_out = small[0].view()["you"]
        play_until(
            small,
            lambda v: v["hand_over"],
            lambda v, out=keeps_out: (fold if v["you"] == out else all_in)(v),
        )
        # Unless they tied.
        if sum(bool(each["table"]) for each in tournament.view()["players"]) < members:
            return tournament, other


def at_every_step(servers, prepare, finished, check):
    """The last fold of a hand sets it all off. Odd steps are those just after a commit."""
    doomed, other = servers
    for step in count(*sized((1, 4), (0, 1))):
        tournament, players = prepare(doomed)
        for _fold in range(len(players) - 2):
            next(each for each in players if each.view()["legal"]).move("f")
        last = next(each for each in players if each.view()["legal"])
        turn = last.view()["turn"]
        tournament.view()
        doomed.doom(step)
        with contextlib.suppress(httpx.TransportError):
            last.move("f", turn)
            tournament.view()
        died = doomed.dies_before(lambda: finished(tournament))  # noqa: B023
        if died and other is doomed:
            doomed.start()
        if step == 0:
            last.through(other).move("f", turn)
        survivor = tournament.through(other)
        eventually(lambda: finished(survivor))  # noqa: B023
        check(survivor)
        if not died:
            break
        if other is not doomed:
            doomed.start()
    return step


def sizes(tournament):
    return sorted(map(len, tournament.tables()))


def check_everybody_has_their_chips_once(tournament):
    players = tournament.view()["players"]
    assert sum(each["chips"] for each in players) == 100 * len(players)
    found_at_tables = []
    for table in tournament.ever_used:
        view = tournament.spectator(table).view()
        for seat in view["seats"]:
            # A table that has just opened has posted its first blinds.
            chips = seat["chips"] + (0 if view["hand_over"] else seat.get("bet", 0))
            found_at_tables += [(seat["name"], table, chips)] if chips else []
    still_in = [(each["name"], each["table"], each["chips"]) for each in players if each["table"]]
    assert sorted(found_at_tables) == sorted(still_in)


@pytest.mark.parametrize(("members", "after"), [(7, [3, 3]), (6, [5])], ids=["balance", "final"])
def test_a_player_who_changes_table_arrives_once(servers, members, after):
    steps = at_every_step(
        servers,
        lambda server: with_one_out(server, members),
        lambda tournament: sizes(tournament) == after,
        check_everybody_has_their_chips_once,
    )
    assert steps >= 12, "a report, its reading, and the orders to two tables were all cut short"


def test_the_prizes_are_paid_once(servers):
    def about_to_end(server):
        ana = found(server)
        tournament = Tournament([ana, ana.invite("Bo")], pace=60, stake=10).start()
        tournament.act("last_deal")
        return tournament, tournament.tables()[0]

    def check(tournament):
        winner, loser = (each["name"] for each in tournament.view()["players"])
        ledger = tournament.organiser.ledger()
        assert (ledger["games"], balances(ledger)) == (1, {winner: 10, loser: -10})
        [table] = tournament.ever_used
        assert tournament.spectator(table).view()["finished"]

    assert at_every_step(servers, about_to_end, lambda each: each.view()["finished"], check) >= 8


@pytest.mark.parametrize("action", ["out", "undo"])
def test_with_real_cards_an_ending_and_its_undoing_reach_the_ledger_whole(servers, action):
    doomed, other = servers
    for step in count():
        ana = found(doomed)
        tournament = Tournament([ana, ana.invite("Bo")], real_cards=True, stake=10).start()
        if action == "undo":
            tournament.act("out", members=[2])
        doomed.doom(step)
        with contextlib.suppress(httpx.TransportError):
            tournament.act(action, members=[2])
        if died := doomed.dies_before(tournament.view):
            doomed.start()
        survivor = tournament.through(other)
        ledger, over = survivor.organiser.ledger(), survivor.view()["finished"]
        assert (ledger["games"], balances(ledger).get("Ana", 0)) == (over, 10 * over)
        if not died:
            break
    assert step >= 2 and over == (action == "out")


def test_a_latecomer_for_whom_a_table_is_opened_pays_and_arrives_once(servers):
    def with_one_waiting(server):
        ana = found(server)
        people = [ana, *(ana.invite(f"M{number}") for number in range(2, 7))]
        tournament = Tournament(people[:5], pace=60, entry_until=1).start()
        [players] = tournament.tables()
        tournament.members = people
        tournament.act("enter", member=people[5].id)
        return tournament, players

    def seated(tournament):
        return sizes(tournament) == [3, 3]

    assert (
        at_every_step(servers, with_one_waiting, seated, check_everybody_has_their_chips_once) >= 12
    )
