"""Messages in both directions, between processes that overtake each other and die."""

import asyncio
import contextlib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.club.shared_log import SharedLog, Store
from tests.soak import sized
from viuda.club.model.bookings import AllTime
from viuda.club.people import joining
from viuda.club.runtime import clubs
from viuda.club.runtime.clubs import Clubs
from viuda.club.tables import members_at_table, named_members
from viuda.club.tournaments import at_club, at_table
from viuda.room.model.action import Asked
from viuda.room.model.ledger import accounts
from viuda.room.model.limits import Limits
from viuda.room.model.messages import OpenTable, SitOut, TableOrders
from viuda.room.model.phases import Finished, Lobby
from viuda.room.model.secrets import hashed
from viuda.room.people.chat import say
from viuda.room.play import actions
from viuda.room.runtime.log import UnavailableError
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers

OPTIONS = {"real_cards": True, "chips": 1, "rebuys": []}
TABLES = [f"{number:024}" for number in range(3)]
NOWHERE = "f" * 24
UNSET = dict.fromkeys(("tournament", "number", "level", "paused", "cleared", "hold"))
OPENING = OpenTable(TableOrders(**UNSET, blinds=(1, 2), players=()), 1, {})


class Servers:
    def __init__(self, chance):
        self.chance, self.store, self.rooms = chance, Store(chance), []

    async def start(self):
        self.rooms.append(Clubs(room := Room(SharedLog(self.store), Limits(), Workers())))
        await room.start()

    async def crash(self):
        await self.rooms.pop(self.chance.randrange(len(self.rooms))).room.close()

    async def keep_doing(self, times, work):
        for _time in range(times):
            with contextlib.suppress(UnavailableError):
                await work(self.chance.choice(self.rooms))

    async def quiet(self):
        async with asyncio.timeout(60):
            while any(entries[-1].due for entries in self.store.logs.values()):
                await asyncio.sleep(0.001)


def scored(table, chance):
    """Start a game, end it, or take its end back."""
    host, action, fields = table.people[1], "paid", {"seats": chance.sample(range(3), 2)}
    if isinstance(table.phase, Lobby):
        action = "start"
    elif isinstance(table.phase, Finished):
        action = chance.choice(["rematch" if table.is_final else "undo", "rematch", "rematch"])
    return actions.act(table, host, action, Asked(fields))


@pytest.fixture
def greetings(monkeypatch):
    """An order to sit out is a greeting, and any table that is opened keeps score."""

    def opening(club, table_id, _body):
        table = members_at_table.new_table(club, table_id, 1, None, OPTIONS)
        return named_members.all_seated(table, club, [1, 2, 3], hashed("Ana"))

    monkeypatch.setattr(at_table, "opened", opening)
    monkeypatch.setattr(at_table, "sat_out", lambda t, number: say(t, t.people[1], str(number)))
    monkeypatch.setattr(at_club, "table_lost", lambda c, *_lost: replace(c, notes=c.notes + "!"))
    # So the club keeps forgetting the numbers of its tables' messages.
    monkeypatch.setattr(clubs, "MOST_LISTED", 1)


async def an_evening(chance):
    servers = Servers(chance)
    for _server in range(3):
        await servers.start()
    first = servers.rooms[0]
    club = await first.open_club("Club", "Ana", "Ana", None)
    await club.change(lambda now: joining.join(joining.join(now, "Bo", "Bo"), "Cai", "Cai"))
    for table in TABLES:
        await first.change_club(club, lambda now, table=table: now.sending(table, OPENING))

    async def play(server):
        await (await server.room.find(chance.choice(TABLES))).change(
            lambda table: scored(table, chance)
        )

    async def greet(server):
        table = chance.choice([*TABLES, NOWHERE])

        def greeted(now):
            return replace(now, title=f"{now.title} {table[-1]}").sending(
                table, SitOut("", now.version)
            )

        await server.change_club(await server.find_club(club.id), greeted)

    async def crash(server):
        await server.gather(await server.find_club(club.id))
        await servers.start()
        await servers.crash()

    works = (20, play), (20, play), (12, greet), (8, crash)
    await asyncio.gather(*(servers.keep_doing(*each) for each in works))
    await servers.start()
    await servers.quiet()
    server = servers.rooms[-1]
    club, expected = await server.find_club(club.id), Counter()
    sent = Counter(club.club.title.split()[1:])
    for table in [(await server.room.find(each)).table for each in TABLES]:
        greeted = [line.text for line in table.chat if line.kind == "chat"]
        assert len(set(greeted)) == len(greeted) == sent[table.id[-1]]
        over = table.counts.games + isinstance(table.phase, Finished)
        ended = [entry for entry in table.ledger.values() if entry.game < over]
        for who, account in accounts(ended, table.known_as).items():
            expected.update({(who, "games"): account.games, (who, "wins"): account.wins})
    assert len(club.club.notes) == sent["f"]
    rows = (await club.books([AllTime()]))[1].sheets[AllTime()].totals[""].rows
    booked = {(who, n): getattr(row, n) for who, row in rows.items() for n in ("games", "wins")}
    assert booked == expected
    while servers.rooms:
        await servers.crash()


@pytest.mark.soak
@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")  # Its process died first.
@pytest.mark.usefixtures("greetings")
def test_every_message_is_read_exactly_once(caplog):
    for seed in range(sized(4, 200)):
        asyncio.run(an_evening(Random(seed)))
    assert not caplog.records
