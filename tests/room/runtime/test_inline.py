"""A room as a browser would have it: with no thread, and nothing compiled."""

import subprocess
import sys

from tests.server import PATIENCE

AN_EVENING = """
import asyncio, sys, threading
from random import Random

sys.modules.update(dict.fromkeys(["numba", "numpy", "orjson", "sqlalchemy"]))
threading.Thread.start = None

from tests.club.shared_log import SharedLog, Store
from viuda.club.runtime.clubs import Clubs
from viuda.club.tables import members_at_table
from viuda.room.model.action import Asked
from viuda.room.model.limits import Limits
from viuda.room.play import actions
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers

async def evening():
    clubs = Clubs(room := Room(SharedLog(Store(Random(1))), Limits(), Workers()))
    await room.start()
    club = await clubs.open_club("Club", "Ana", "Ana", None)
    options = {"pace": 0, "chips": 1, "rebuys": []}
    live = await room.open(members_at_table.new_table(club.club, "a" * 24, 1, None, options))
    asked = Asked({"bot": "steady"})
    for action in ("add_bot", "add_bot", "start"):
        await live.change_by("Ana", lambda t, p: actions.act(t, p, action, asked))
    while not club.club.last_night:
        await asyncio.sleep(0.01)
    print(len(await club.bookings(range(2**62))))
    await room.close()

asyncio.run(evening())
"""


def test_bots_play_a_game_to_its_end_and_the_club_books_it():
    done = subprocess.run(
        [sys.executable, "-c", AN_EVENING], capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.stdout, done.stderr) == ("1\n", "")
