import asyncio
from random import Random

import pytest

from tests.club.shared_log import SharedLog, Store
from viuda.club.runtime.clubs import Clubs
from viuda.club.tables import members_at_table
from viuda.room.model.action import Asked
from viuda.room.model.limits import Limits
from viuda.room.play import actions
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers


@pytest.mark.parametrize("turns", range(4))
def test_a_table_that_is_forgotten_just_after_a_change_stops_its_clock(turns):
    async def act(live, action, **asked):
        await live.change_by("Ana", lambda t, p: actions.act(t, p, action, Asked(asked)))

    async def forget():
        room = Room(SharedLog(Store(Random(1))), Limits(), Workers())
        club = await Clubs(room).open_club("Club", "Ana", "Ana", None)
        options = {"pace": 60, "timer": 600}
        live = await room.open(members_at_table.new_table(club.club, "a" * 24, 1, None, options))
        for _seat in range(2):
            await act(live, "add_bot", bot="steady")
        await act(live, "start")
        await asyncio.sleep(0.01)
        clock = live._runner
        await act(live, "chat", text="hola")
        for _turn in range(turns):
            await asyncio.sleep(0)
        room.tables.forget(live)
        await asyncio.wait([clock], timeout=2)
        return clock.cancelled()

    assert asyncio.run(forget())
