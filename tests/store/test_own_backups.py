"""The backups that a server keeps of a file by itself."""

import asyncio
import contextlib
import os
import shutil
import threading
from datetime import date, datetime, timedelta

import pytest

from tests.store.logs import Recorder, ask_sql, entry, fill, length, opened, refusal, until
from viuda.room.runtime.log import UnavailableError
from viuda.store import open_log
from viuda.store.address import database_at
from viuda.store.backup import back_up
from viuda.store.restoring import restore
from viuda.store.sqlite import backups, upkeep
from viuda.store.sqlite.files import connect

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _short_hours(monkeypatch):
    for name in ("RENEW_EVERY", "RETRY_EVERY", "LOOK_EVERY"):
        monkeypatch.setattr(upkeep, name, 0.02)


@pytest.fixture
def folder(file):
    return file.with_name(f"{file.name}.backups")


@contextlib.asynccontextmanager
async def kept(file):
    log = open_log(str(file))
    with log.kept() as keeping:
        keeping.start()
        await log.start(Recorder())
        try:
            yield log, keeping
        finally:
            await log.close()


def entries_in(folder):
    return sorted(ask_sql(f, "SELECT count(*) FROM entries")[0][0] for f in folder.glob("*.sqlite"))


def newest_commits(folder):
    newest = backups.Backups(folder).newest_sound()
    return newest and newest.commits


async def test_a_backup_is_renewed_in_play_and_at_the_stop_and_only_after_a_change(file, folder):
    async with kept(file):
        pass
    assert not folder.exists()
    async with kept(file) as (log, _):
        await fill(log, "t", 2)
        await until(lambda: newest_commits(folder) == 2)
        await log.append("t", entry(3))
    assert entries_in(folder)[-1] == 3
    yesterday = f"{date.today() - timedelta(1)}-200000.sqlite"
    max(folder.iterdir()).rename(folder / yesterday)
    before = set(folder.iterdir())
    async with kept(file):
        pass
    assert set(folder.iterdir()) == before
    async with kept(file) as (log, _):
        await log.delete("t")
    assert entries_in(folder)[0] == 0 and (folder / yesterday).exists()
    assert {each.stat().st_mode & 0o077 for each in (folder, *folder.iterdir())} == {0}


async def test_play_goes_on_while_a_backup_is_being_made(file, monkeypatch):
    copying, go_on, copy = threading.Event(), threading.Event(), backups.copy_pages

    def slowly(*arguments):
        copying.set()
        go_on.wait(30)
        copy(*arguments)

    monkeypatch.setattr(backups, "copy_pages", slowly)
    async with kept(file) as (log, _):
        await fill(log, "t", 1)
        await until(copying.is_set)
        await fill(log, "more", 5)
        go_on.set()


async def test_a_backup_leaves_room_for_play_and_its_failure_is_told_once(
    file, folder, monkeypatch, caplog
):
    monkeypatch.setattr(backups, "SPARE_BYTES", 10**18)
    async with kept(file) as (log, keeping):
        await fill(log, "t", 1)
        await until(lambda: keeping.failing)
        await log.append("t", entry(2))
        await asyncio.sleep(0.1)
        assert caplog.text.count(f"No backup could be made in {folder}: No space left") == 1
        monkeypatch.setattr(backups, "SPARE_BYTES", 0)
        await until(lambda: not keeping.failing)
    assert entries_in(folder) == [2]


async def test_backups_thin_out_with_age_and_size_and_other_files_stay(file, folder, monkeypatch):
    async with opened(file) as log:
        await fill(log, "t", 1)
    shelf, start = backups.Backups(folder), datetime(2030, 1, 1, 20)
    with connect(file) as source:
        first = shelf.add(source, start - timedelta(hours=1))
        newest = shelf.add(source, start)
    assert not first.path.exists()
    mine = folder / "mine.sqlite"
    shutil.copy(newest.path, mine)
    for day in range(1, 500):
        made = start + timedelta(day)
        newest = backups.Backup(1, made, folder / f"{made:%Y-%m-%d-%H%M%S}.sqlite")
        os.link(mine, newest.path)
        shelf.thin_out(newest, made.date())
    ages = sorted((made.date() - date.fromisoformat(f.name[:10])).days for f in folder.glob("2*"))
    assert ages[:15] == list(range(15)) and 330 < ages[-1] <= 365
    assert sum(14 < age <= 90 for age in ages) in (11, 12) and len(ages) <= 37
    for most, left in ((5, 5), (0, 2)):
        monkeypatch.setattr(backups, "MOST_BYTES", most * mine.stat().st_size)
        shelf.thin_out(newest, made.date())
        assert len(list(folder.glob("2*"))) == left
    shelf.thin_out(newest, made.date() + timedelta(1000))
    assert set(folder.iterdir()) == {mine, newest.path}


def zero_a_page(file):
    [(page,)] = ask_sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'sheets'")
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(bytes(4096))


@pytest.mark.parametrize(
    "spoil",
    [zero_a_page, os.unlink, lambda f: os.truncate(f, 0), lambda f: f.write_text("Dear Ana" * 99)],
)
async def test_damage_names_the_newest_backup_that_is_sound(file, folder, spoil):
    async with kept(file) as (log, _):
        await fill(log, "t", 2)
    sound = max(folder.iterdir()).rename(folder / f"{date.today() - timedelta(1)}-200000.sqlite")
    async with kept(file) as (log, _):
        await log.append("t", entry(3))
    zero_a_page(max(folder.iterdir()))
    spoil(file)
    assert f"The newest sound backup is {sound}." in str(refusal(open_log, str(file)))
    assert restore(str(file), None).backup == sound
    async with opened(file) as log:
        assert await length(log, "t") == 2


async def test_damage_in_play_stops_play_and_spoils_no_backup(file, folder, monkeypatch, caplog):
    monkeypatch.setattr(upkeep, "RENEW_EVERY", 3600)
    async with kept(file) as (log, _):
        await fill(log, "t", 2)
    [backup] = folder.iterdir()
    async with kept(file) as (log, _):
        await asyncio.sleep(0.1)
        zero_a_page(file)
        await until(lambda: str(backup) in caplog.text)
        for work in (log.check(), log.append("t", entry(3))):
            with pytest.raises(UnavailableError, match="is damaged"):
                await work
    assert list(folder.iterdir()) == [backup] and entries_in(folder) == [2]


async def test_an_older_copy_is_served_only_once_it_is_restored(file, folder):
    async with kept(file) as (log, _):
        await fill(log, "t", 2)
    older = file.read_bytes()
    async with kept(file) as (log, _):
        await log.append("t", entry(3))
    file.write_bytes(older)
    error = refusal(open_log, str(file))
    assert error.code == "database_older" and str(max(folder.iterdir())) in str(error)
    restore(str(file), str(file))
    async with kept(file) as (log, _):
        assert await length(log, "t") == 2
        await fill(log, "other", 5)
    assert entries_in(folder) == [3, 7]


async def test_a_stopped_database_is_backed_up_from_a_read_only_disk(file, tmp_path, monkeypatch):
    async with opened(file) as log:
        await fill(log, "t", 2)
    # Root may write anywhere, so the test looks for the files that SQLite would need to write.
    monkeypatch.setattr(os, "access", lambda _path, mode: mode != os.W_OK)
    with contextlib.closing(database_at(str(file))) as guest:
        guest.open_as_guest()
        with guest.snapshot() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM entries").scalar() == 2
            assert not list(tmp_path.glob("*-wal")) + list(tmp_path.glob("*-shm"))
    assert back_up(str(file), str(tmp_path / "copy"))[1] == 1


async def test_only_the_server_checkpoints(file):
    async with opened(file):
        before = file.read_bytes()
        with contextlib.closing(database_at(str(file))) as guest:
            guest.open_as_guest()
            with guest.writing() as connection:
                connection.exec_driver_sql(
                    "INSERT INTO room_codes VALUES ('A', hex(zeroblob(3000000)), 0)"
                )
        assert file.read_bytes() == before
