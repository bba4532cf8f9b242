import asyncio

import pytest

from tests.store.logs import entry, fill, length, opened
from viuda.room.runtime.log import OvertakenError

pytestmark = pytest.mark.anyio


async def test_entries_come_back_as_written_after_a_restart(db):
    written = [entry(1, change="Zoë's 10♦ 🂡 %s ? :x"), entry(2, due=1_800_000_000.123456)]
    async with opened(db) as log:
        for each in written:
            await log.append("t", each)
    async with opened(db) as log:
        assert await log.read("t") == written
        assert await log.count_tables() == 1
        assert await log.read("unknown") == await log.read("nul\0") == []


async def test_reading_starts_at_the_last_whole_entry_unless_asked_for_less(db):
    async with opened(db) as log:
        for sequence in range(1, 8):
            await log.append("t", entry(sequence, whole=sequence in (1, 4)))
        for since, first in {0: 4, 2: 4, 4: 4, 6: 6, 8: 8}.items():
            assert [each.sequence for each in await log.read("t", since)] == [*range(first, 8)]


async def test_only_the_entry_that_follows_the_last_is_taken(db):
    async with opened(db) as log:
        await fill(log, "t", 2)
        for table, sequence in (("t", 1), ("t", 2), ("t", 4), ("unknown", 2)):
            with pytest.raises(OvertakenError):
                await log.append(table, entry(sequence, change="late"))
        assert await log.read("t") == [entry(1), entry(2)]
        assert await log.count_tables() == 1


async def test_in_one_commit_a_conflict_or_a_bad_entry_fails_no_other_table(db):
    tables = [f"t{number}" for number in range(300)]
    async with opened(db) as log:
        await asyncio.gather(*(log.append(table, entry(1)) for table in tables))
        moves = [(table, entry(2)) for table in tables]
        moves[7:7] = [("t3", entry(2, change="rival")), ("gone", entry(2))]
        moves.append(("new", entry(1, change="\ud800")))
        ends = await asyncio.gather(*(log.append(*move) for move in moves), return_exceptions=True)
        failed = {place: type(end) for place, end in enumerate(ends) if end}
        assert failed == {7: OvertakenError, 8: OvertakenError, 302: UnicodeEncodeError}
        for table in tables:
            assert await log.read(table) == [entry(1), entry(2)]
        assert await log.count_tables() == 300


async def test_a_caller_who_gives_up_holds_nobody_up(db):
    async with opened(db) as log:
        first, second = (asyncio.create_task(log.append(table, entry(1))) for table in "ab")
        await asyncio.sleep(0)
        first.cancel()
        await second
        assert await length(log, "b") == 1


async def test_the_later_telling_of_a_hand_counts(db):
    async with opened(db) as log:
        tellings = [(1, "one"), (None, None), (2, "two"), (2, "two, shown"), (3, "three")]
        for sequence, (number, story) in enumerate(tellings, 1):
            await log.append("t", entry(sequence, attachment_number=number, attachment=story))
        assert await log.attachments("t", 1, 2) == ["one", "two, shown"]
        assert await log.attachments("t", 3, 10**30) == ["three"]
        assert await log.attachments("t", 10**30, 10**30) == []


async def test_a_table_is_due_by_its_last_entry_alone(db):
    async with opened(db) as log:
        for table, due in (("soon", 10), ("late", 30), ("answered", 10)):
            await log.append(table, entry(1, due=due))
        await log.append("answered", entry(2))
        assert await log.due_streams(20) == ["soon"]
        assert await log.due_streams(float("inf")) == ["soon", "late"]


async def test_a_room_code_has_one_table_until_it_expires(db):
    async with opened(db) as log:
        assert await log.claim_code("VIUDA", "first", 0, 10)
        assert not await log.claim_code("VIUDA", "second", 5, 15)
        assert await log.find_code("VIUDA", 9) == "first"
        assert await log.find_code("VIUDA", 10) is None
        assert await log.claim_code("VIUDA", "second", 10, 20)
        assert await log.find_code("VIUDA", 11) == "second"
        assert await log.find_code("V\0", 11) is None


async def test_a_deleted_table_leaves_nothing_and_cannot_go_on(db):
    async with opened(db) as log:
        for table in ("t", "other"):
            await fill(log, table, 2, due=5, attachment_number=1, attachment="story")
        await log.claim_code("VIUDA", "t", 0, 10)
        await log.delete("t")
        with pytest.raises(OvertakenError):
            await log.append("t", entry(3))
        assert await log.read("t") == await log.attachments("t", 1, 1) == []
        assert await log.find_code("VIUDA", 1) is None
        assert await log.due_streams(9) == ["other"]
