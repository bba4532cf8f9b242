import os
import shutil
import sys

import pytest

from tests.store.logs import ask_sql, fill, length, opened, refusal, run_sql
from viuda.store import open_log
from viuda.store.address import database_at
from viuda.store.backup import back_up
from viuda.store.pruning_tables import prune

pytestmark = pytest.mark.anyio


def cut_short(file):
    os.truncate(file, file.stat().st_size // 2)


def scribbled_on(file):
    [(page,)] = ask_sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(b"\xff" * 4096)


def somebody_elses(file):
    file.unlink()
    run_sql(file, "CREATE TABLE alembic_version (version_num); CREATE TABLE recipes (name)")


def scripted(script):
    return lambda file: run_sql(file, script)


SPOILT = {
    "cut short": (cut_short, "database_damaged"),
    "scribbled on": (scribbled_on, "database_damaged"),
    "a table dropped": (scripted("DROP TABLE room_codes"), "database_damaged"),
    "a letter": (lambda file: file.write_text("Dear Ana,\n" * 50), "not_a_database"),
    "one byte": (lambda file: file.write_text("x"), "not_a_database"),
    "somebody else's": (somebody_elses, "not_a_viuda_database"),
    "newer": (scripted("UPDATE alembic_version SET version_num = '9999'"), "database_too_new"),
}


def contents(folder):
    kept = (file for file in folder.iterdir() if not file.name.endswith((".lock", "-shm")))
    return {file.name: (file.read_bytes(), file.stat().st_mode) for file in kept}


@pytest.mark.parametrize(("spoil", "code"), SPOILT.values(), ids=SPOILT)
async def test_a_database_that_is_not_sound_and_ours_is_refused_untouched(file, spoil, code):
    async with opened(file) as log:
        await fill(log, "t", 20, change="x" * 1000)
    spoil(file)
    before = contents(file.parent)
    for error in (
        refusal(open_log, str(file)),
        refusal(back_up, str(file), f"{file}.copy"),
        refusal(prune, str(file), 2e9),
    ):
        assert error.code == code
        assert str(file) in str(error)
    assert contents(file.parent) == before


@pytest.mark.skipif(os.name != "posix", reason="Windows does not copy a file that is locked")
async def test_what_a_newer_release_left_at_a_crash_is_refused_untouched(file, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed")
    async with opened(file):
        run_sql(file, "UPDATE alembic_version SET version_num = '9999'")
        shutil.copytree(file.parent, crashed, dirs_exist_ok=True)
    before = contents(crashed)
    assert before["viuda.sqlite-wal"][0]
    assert refusal(open_log, str(crashed / file.name)).code == "database_too_new"
    assert contents(crashed) == before


async def test_a_second_server_is_refused_by_any_name_until_the_first_stops(file):
    link = file.with_name("link.sqlite")
    link.symlink_to(file)
    async with opened(file) as log:
        for name in (str(file), str(link), f"sqlite:///{file}"):
            assert refusal(open_log, name).code == "database_in_use"
        await fill(log, "t", 2)
    async with opened(link) as log:
        assert await length(log, "t") == 2


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
@pytest.mark.parametrize("touched", [False, True])
async def test_every_file_is_private_to_its_user(file, touched):
    if touched:
        file.touch(mode=0o644)
    async with opened(file) as log:
        await fill(log, "t", 1)
        back_up(str(file), str(file.parent))
        modes = [each.stat().st_mode & 0o777 for each in file.parent.iterdir()]
    assert modes == [0o600] * 5


def test_a_commit_waits_for_the_disk(file):
    database = database_at(str(file))
    database.open_to_serve()
    with database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    database.close()


@pytest.mark.skipif(sys.platform != "linux", reason="The data folder is set by XDG_DATA_HOME")
def test_the_usual_database_is_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert database_at(None).where == str(tmp_path / "viuda" / "viuda.sqlite")


async def test_a_path_may_hold_any_letters_and_new_folders(tmp_path):
    file = tmp_path / "Zoë's 100% #1" / "cartas&más.db"
    for entries in (0, 1):
        async with opened(file) as log:
            assert await length(log, "t") == entries
            await fill(log, "t", 1 - entries)
    assert file.stat().st_size


def test_a_place_that_cannot_hold_a_database_is_named(file):
    file.touch()
    assert refusal(open_log, str(file.parent)).code == "not_a_database"
    error = refusal(open_log, str(file / "viuda.sqlite"))
    assert error.code == "database_unusable"
    assert str(file) in str(error)


@pytest.mark.parametrize(
    "address",
    [
        "",
        ":memory:",
        "sqlite://",
        "sqlite:///:memory:",
        "mysql://ana:secret@127.0.0.1/viuda",
        "postgresql:/ana:secret@127.0.0.1/viuda",
        "postgresql://ana:secret/viuda",
        "postgresql://ana:secret@[::1/viuda",
        "postgresql://ana:secret@127.0.0.1/viuda?colour=red",
        "host=127.0.0.1 password=secret",
    ],
)
def test_a_bad_address_is_refused_without_its_password(address):
    error = refusal(database_at, address)
    assert error.code == "bad_database_address"
    assert "secret" not in str(error)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ana:secret@127.0.0.1:5/viuda",
        "postgres://ana:se@cr/e?t#%@127.0.0.1:5/viuda",
        " postgresql+psycopg://ana:se%40cret@127.0.0.1:5/viuda?sslmode=require\n",
        "postgresql://ana@127.0.0.1:5/viuda?password=se%40cret",
    ],
)
def test_the_banner_never_shows_a_password(address):
    assert database_at(address).where == "postgresql://ana@127.0.0.1:5/viuda"


def test_without_the_extra_postgresql_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install ".[postgres]"' in str(refusal(database_at, "postgresql:///viuda"))
