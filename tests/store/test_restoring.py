import gzip
import shutil

import pytest

from tests.command import viuda
from tests.kept.evening import FOLDER
from tests.store.logs import fill, length, opened, refusal, run_sql
from tests.store.test_opening import SPOILT, contents
from viuda.room.runtime.log import CLUB
from viuda.store.backup import back_up
from viuda.store.restoring import restore

pytestmark = pytest.mark.anyio

NO_BACKUPS = {name: spoil for name, (spoil, _code) in SPOILT.items()} | {
    "empty": lambda file: file.write_bytes(b""),
    "a byte short": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "compressed": lambda file: file.write_bytes(gzip.compress(file.read_bytes())),
    "sent as text": lambda file: file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n")),
    "no tables": lambda file: file.unlink() or run_sql(file, "VACUUM"),
    "not there": lambda file: file.unlink(),
    "an empty folder": lambda file: file.unlink() or file.mkdir(),
}


@pytest.mark.parametrize("spoil", NO_BACKUPS.values(), ids=NO_BACKUPS)
async def test_what_is_no_sound_backup_is_named_and_changes_nothing(file, tmp_path_factory, spoil):
    backup = tmp_path_factory.mktemp("stick") / "friday.sqlite"
    async with opened(file) as log:
        await fill(log, "t", 20, change="x" * 1000)
    back_up(str(file), str(backup))
    spoil(backup)
    before = contents(file.parent)
    ran = viuda("restore", backup, "--db", file)
    assert ran.status == 1 and str(backup) in ran.err and not ran.out
    assert contents(file.parent) == before


async def test_a_served_database_is_not_restored_over_and_nor_is_postgresql(file):
    async with opened(file):
        backup = back_up(str(file), f"{file}.copy")[0]
        assert refusal(restore, str(file), backup).code == "database_in_use"
    assert refusal(restore, str(file), None).code == "no_backup"
    assert refusal(restore, "postgresql:///viuda", backup).code == "not_a_file"


async def test_what_a_crash_left_is_kept_with_its_last_moves(file, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed") / file.name
    async with opened(file) as log:
        await fill(log, "t", 2)
        backup = back_up(str(file), f"{file}.copy")[0]
        await fill(log, "later", 3)
        for ending in ("", "-wal"):
            shutil.copy(f"{file}{ending}", f"{crashed}{ending}")
    first, second = (restore(str(crashed), backup).kept for _twice in range(2))
    for each, later in ((crashed, 0), (first, 3), (second, 0)):
        async with opened(each) as log:
            assert (await length(log, "t"), await length(log, "later")) == (2, later)


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_an_older_releases_backup_is_restored_onto_a_new_computer(tmp_path, release):
    backup = shutil.copy(FOLDER / release / "viuda.sqlite", tmp_path)
    done = restore(str(tmp_path / "new" / "viuda.sqlite"), backup)
    async with opened(done.database) as log:
        assert await log.count_tables() == len(done.after.tables) > 0


async def test_a_club_that_cannot_be_read_does_not_stop_a_restore(file):
    async with opened(file) as log:
        await fill(log, f"{CLUB}x", 1)
    ran = viuda("restore", back_up(str(file), f"{file}.copy")[0], "--db", file)
    assert ran.status == 0 and "Tables: 0. Clubs: 1." in ran.out
