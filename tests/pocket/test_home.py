"""What the pocket's routes and its log do otherwise than a server's."""

import asyncio
import re

import pytest

from tests.pocket.in_memory import MemoryPocket
from tests.server import ok, refused
from tools.pocket import libraries
from viuda.pocket.browser_storage import MemoryShelf
from viuda.pocket.log import PocketLog
from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.log import DamagedTableError, OvertakenError


def test_stud_has_no_expert_and_says_that_its_coach_needs_a_computer():
    with MemoryPocket() as pocket:
        games = ok(pocket.http.get("/api/games"))["games"]
        assert [game["name"] for game in games if "expert" not in game["bots"]] == ["stud"]
        players = pocket.game("stud", learning=True)
        asker = next(player for player in players if player.view()["legal"])
        assert refused(asker.get("/hint")) == (503, "needs_computer")
        drills = pocket.http.get("/drill").text
        assert ("drill/stud" in drills, "need Viuda on a computer" in drills) == (False, True)


def test_every_address_in_a_page_is_under_the_pockets_own_path():
    with MemoryPocket() as pocket:
        table = pocket.open_table().table
        for path in ("/", "/judge", "/drill", "/strategy", "/rules/stud", f"/t/{table}"):
            addresses = re.findall(r'(?:href|src)="(/[^"]*)', pocket.http.get(path).text)
            assert addresses
            assert [each for each in addresses if not each.startswith("/in/")] == []


def test_the_log_takes_each_sequence_once_and_keeps_only_what_it_needs():
    async def use():
        shelf = MemoryShelf({})
        log, second_tab = PocketLog(shelf), PocketLog(shelf)
        for number in range(1, 6):
            sheets = ((f"night {number}", "x"),)
            entry = LogEntry(
                number, number in (1, 3), "{}", 0, 7, 10**11 * number, str(number), sheets
            )
            await log.append("a", entry)
        with pytest.raises(OvertakenError):
            await second_tab.append("a", entry)
        assert [each.sequence for each in await log.read("a")] == [3, 4, 5]
        assert await log.last_attachments("a", 0, 4 * 10**11, 2) == ["4", "3"]
        assert await log.sheet_names("a", "night 1", "night 4", 2) == ["night 3", "night 2"]
        assert (await log.due_streams(7), await log.due_streams(8)) == ([], ["a"])
        del shelf.rows[f"entry/a/{4:016}"]
        with pytest.raises(DamagedTableError):
            await log.read("a")
        await log.delete("a", 5)
        assert list(shelf.rows) == ["writer"]

    asyncio.run(use())


def test_the_libraries_follow_from_the_source():
    wanted = set(libraries.wanted())
    assert {"babel", "jinja2", "numpy", "tzdata"} <= wanted
    assert not wanted & {"numba", "orjson", "sqlalchemy", "typer", "uvicorn"}
