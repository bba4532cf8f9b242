import asyncio
import contextlib
import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from tests.store.logs import Recorder, ask_sql, entry, fill, length, opened, until
from viuda.room.runtime.log import UnavailableError
from viuda.store import SqlLog
from viuda.store import log as log_module
from viuda.store.address import database_at
from viuda.store.backup import back_up

pytestmark = pytest.mark.anyio
posix = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(log_module, "RETRY_EVERY", 0.02)
    monkeypatch.setattr(log_module, "LOOK_EVERY", 0.02)


async def outage(work):
    with pytest.raises(UnavailableError) as caught:
        await work
    return caught.value.code


async def test_a_locked_database_refuses_every_waiting_move_and_can_still_be_read(file):
    async with opened(file, recorder := Recorder()) as log:
        await fill(log, "t", 1)
        with contextlib.closing(sqlite3.connect(file)) as other:
            other.execute("BEGIN EXCLUSIVE")
            moves = [outage(log.append(f"new{number}", entry(1))) for number in range(500)]
            assert set(await asyncio.gather(*moves)) == {"database_locked"}
            assert await outage(log.check()) == "database_locked"
            assert await length(log, "t") == 1
            assert not recorder.recoveries
        await until(lambda: recorder.recoveries)
        await log.append("t", entry(2))
        assert await log.count_tables() == 1


async def test_a_full_database_refuses_a_move_and_takes_it_when_there_is_room(file):
    database = database_at(str(file))
    database.open_to_serve()

    def allow(pages):
        with database.reading() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}").all()

    allow(1)
    log = SqlLog(database)
    await fill(log, "t", 1)
    assert await outage(log.append("t", entry(2, change="x" * 50_000))) == "disk_full"
    assert await length(log, "t") == 1
    allow(1000)
    await log.append("t", entry(2, change="x" * 50_000))
    await log.close()


@posix
async def test_a_moved_file_is_whole_without_the_refused_move_and_goes_on_when_back(file):
    elsewhere = file.with_name("elsewhere.sqlite")
    async with opened(file, recorder := Recorder()) as log:
        await fill(log, "t", 3)
        file.rename(elsewhere)
        assert await outage(log.append("t", entry(4))) == "database_missing"
        assert await outage(log.read("t")) == "database_missing"
        assert not file.exists()
        assert ask_sql(elsewhere, "SELECT count(*) FROM entries") == [(3,)]
        elsewhere.rename(file)
        await until(lambda: recorder.recoveries)
        await log.append("t", entry(4))
    assert ask_sql(file, "SELECT count(*) FROM entries") == [(4,)]


@posix
async def test_a_move_is_not_acknowledged_if_the_file_goes_during_its_commit(file):
    database = database_at(str(file))
    database.open_to_serve()
    with pytest.raises(UnavailableError), database.writing():
        file.unlink()
    database.close()


@posix
async def test_a_deleted_database_is_rescued_even_if_nobody_is_playing(file):
    async with opened(file, recorder := Recorder()) as log:
        await fill(log, "t", 3)
        for ending in (".lock", "-shm", "-wal", ""):
            Path(f"{file}{ending}").unlink(missing_ok=True)
        await until(lambda: list(file.parent.glob("*.rescued-*[0-9]-??????")))
        file.touch()
        assert await outage(log.append("t", entry(4))) == "database_missing"
        next(file.parent.glob("*.rescued-*")).replace(file)
        await until(lambda: recorder.recoveries)
        await log.append("t", entry(4))
        assert await length(log, "t") == 4


@posix
@pytest.mark.parametrize("ending", ["-wal", "-shm", ".lock"])
async def test_losing_a_file_beside_the_database_loses_no_move(file, ending):
    async with opened(file, recorder := Recorder()) as log:
        await fill(log, "t", 3)
        Path(f"{file}{ending}").unlink()
        await until(lambda: recorder.recoveries)
        await log.append("t", entry(4))
        assert ask_sql(file, "SELECT count(*) FROM entries") == [(4,)]


@posix
@pytest.mark.parametrize("put_back", [os.replace, shutil.copyfile])
@pytest.mark.parametrize("once_served", [False, True])
async def test_an_older_copy_put_over_a_live_database_is_not_played_on(
    file, put_back, once_served, caplog
):
    older = file.with_name("older.sqlite")
    async with opened(file) as log:
        await fill(log, "t", 2)
    if once_served:
        shutil.copyfile(file, older)
    else:
        back_up(str(file), str(older))
    async with opened(file) as log:
        await log.append("t", entry(3))
    async with opened(file) as log:
        await log.append("t", entry(4))
        put_back(older, file)
        await until(lambda: f"{file} has been replaced by an older copy" in caplog.text)
        assert await outage(log.append("t", entry(3))) == "database_missing"
        assert await outage(log.check()) == "database_missing"
    assert ask_sql(file, "SELECT count(*) FROM entries") == [(2,)]
    if put_back is os.replace:
        [backup] = file.parent.glob("*.backups/*")
        assert str(backup) in caplog.text
        assert ask_sql(backup, "SELECT count(*) FROM entries") == [(4,)]


@posix
async def test_a_backup_put_over_a_crashed_database_is_not_mixed_with_it(file, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed")
    async with opened(file) as log:
        await fill(log, "t", 2)
        back_up(str(file), str(crashed / file.name))
        await fill(log, "later", 30, change="x" * 3000)
        shutil.copy(f"{file}-wal", crashed)
    assert back_up(str(crashed / file.name), str(crashed / "again"))[1] == 1
    async with opened(crashed / file.name) as log:
        assert (await length(log, "t"), await log.count_tables()) == (2, 1)
    assert len(list(crashed.glob("*-wal.stale-*"))) == 1


@posix
async def test_the_last_moves_of_a_mislaid_file_outlast_a_fresh_start(file, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed")
    async with opened(file) as log:
        await fill(log, "t", 2)
        last_moves = Path(shutil.copy(f"{file}-wal", crashed)).read_bytes()
    async with opened(crashed / file.name) as log:
        assert await log.count_tables() == 0
    assert [stale.read_bytes() for stale in crashed.glob("*.stale-*")] == [last_moves]
