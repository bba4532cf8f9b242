import pytest

from tests.store.logs import Ears, entry, fill, length, opened, until
from viuda.room.log import OvertakenError
from viuda.store.pruning import prune

pytestmark = pytest.mark.anyio


async def test_only_tables_untouched_since_then_go_and_a_running_server_hears(db):
    async with opened(db, ears := Ears()) as log:
        for table in ("old", "revived"):
            await fill(log, table, 2, at=100, hand_number=1, hand="story")
            await log.claim_code(table, table, 100, 900)
        await log.append("revived", entry(3, at=300))
        assert prune(db, 200, dry_run=True) == (1, 1)
        assert await length(log, "old") == 2
        assert prune(db, 200) == (1, 1)
        await until(lambda: ears.changed or ears.recoveries)
        assert await log.read("old") == await log.hands("old", 1, 1) == []
        assert [await log.find_code(code, 400) for code in ("old", "revived")] == [None, "revived"]
        with pytest.raises(OvertakenError):
            await log.append("old", entry(3))
        await log.append("revived", entry(4))
