import asyncio
import itertools

import pytest

from tests.store.logs import ask_sql, entry, fill, opened, refusal, until
from viuda.store.backup import back_up

pytestmark = pytest.mark.anyio


async def test_a_backup_of_a_busy_database_holds_one_moment(db, tmp_path):
    tables, backup, committed = [f"t{number}" for number in range(50)], tmp_path / "copy", [0]

    async def play(log):
        for sequence in itertools.count(1):
            await asyncio.gather(*(log.append(table, entry(sequence)) for table in tables))
            committed[0] = sequence

    async with opened(db) as log:
        playing = asyncio.create_task(play(log))
        await until(lambda: committed[0] > 20)
        before = committed[0]
        assert await asyncio.to_thread(back_up, db, str(backup)) == (str(backup), 50, 0)
        await until(lambda: committed[0] > before + 1)
        playing.cancel()
    assert [file.name for file in tmp_path.glob("copy*")] == ["copy"]
    [(last,)] = ask_sql(backup, "SELECT DISTINCT sequence FROM card_tables")
    assert last >= before
    async with opened(backup) as log:
        for table in tables:
            assert await log.read(table) == [entry(sequence) for sequence in range(1, last + 1)]
        await log.append("t0", entry(last + 1))


async def test_everything_survives_a_trip_through_postgresql(file, postgres, tmp_path):
    async with opened(file) as log:
        await fill(
            log, "t", 3, due=1_800_000_000.123456, attachment_number=1, attachment="Zoë: 10♦"
        )
        await log.claim_code("VIUDA", "t", 0, 10)
    url, again = postgres.emptied(), tmp_path / "again.sqlite"
    back_up(str(file), url)
    assert refusal(back_up, str(file), url).code == "destination_taken"
    back_up(url, str(again))
    for name in ("card_tables", "entries", "room_codes", "alembic_version"):
        assert ask_sql(again, f"SELECT * FROM {name}") == ask_sql(file, f"SELECT * FROM {name}")


async def test_a_backup_never_overwrites(file, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ana")
    async with opened(file):
        for taken in (letter, file):
            assert refusal(back_up, str(file), str(taken)).code == "destination_taken"
        assert refusal(back_up, str(file), str(letter / "copy")).code == "database_unusable"
    assert letter.read_text() == "Dear Ana"


async def test_a_folder_gets_a_dated_file(file, tmp_path):
    async with opened(file):
        where, *_counts = back_up(str(file), f"{tmp_path}/nightly/")
    assert [where] == [str(each) for each in tmp_path.glob("nightly/viuda-2*-*.sqlite")]


def test_a_database_that_is_not_there_is_not_made(db, tmp_path):
    assert refusal(back_up, db, str(tmp_path / "copy")).code == "no_such_database"
    assert not list(tmp_path.iterdir())
