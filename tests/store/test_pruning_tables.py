import pytest
from sqlalchemy import func, select

from tests.store.logs import Recorder, entry, fill, length, opened, until
from viuda.room.runtime.log import OvertakenError
from viuda.store import queries
from viuda.store.pruning_tables import prune
from viuda.store.schema import entries

pytestmark = pytest.mark.anyio


async def test_only_tables_untouched_since_then_go_and_a_running_server_hears(db):
    async with opened(db, recorder := Recorder()) as log:
        for table in ("old", "revived"):
            await fill(log, table, 2, at=100, attachment_number=1, attachment="story")
            await log.claim_code(table, table, 100, 900)
        await log.append("revived", entry(3, at=300))
        assert prune(db, 200, dry_run=True) == (1, 1)
        assert await length(log, "old") == 2
        assert prune(db, 200) == (1, 1)
        await until(lambda: recorder.changed or recorder.recoveries)
        assert await log.read("old") == await log.attachments("old", 1, 1) == []
        assert [await log.find_code(code, 400) for code in ("old", "revived")] == [None, "revived"]
        with pytest.raises(OvertakenError):
            await log.append("old", entry(3))
        await log.append("revived", entry(4))


async def test_a_long_table_goes_in_many_short_transactions_and_is_gone_from_the_first(
    db, monkeypatch
):
    monkeypatch.setattr(queries, "ENTRIES_AT_ONCE", 10)
    async with opened(db) as log:
        await fill(log, "long", 95, at=100)
        left = []

        def interrupted(connection, clear_away=queries.clear_away):
            left.append(connection.scalar(select(func.count()).select_from(entries)))
            if len(left) == 3:
                raise KeyboardInterrupt
            return clear_away(connection)

        monkeypatch.setattr(queries, "clear_away", interrupted)
        with pytest.raises(KeyboardInterrupt):
            prune(db, 200)
        assert (await log.read("long"), await log.count_tables()) == ([], 0)
        assert prune(db, 200) == (0, 0)
        assert left == [95, 85, 75, *range(75, 0, -10), 0, 0]
