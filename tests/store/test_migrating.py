import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.store.logs import ask_sql, entry, fill, length, opened, refusal
from viuda.store import migrating, open_log
from viuda.store.address import database_at
from viuda.store.backup import back_up
from viuda.store.pruning_tables import prune
from viuda.store.schema import metadata

pytestmark = pytest.mark.anyio

# SQLite can only make this change by building the table anew.
NEXT_REVISION = """
import sqlalchemy as sa
from alembic import op

revision = "next"
down_revision = "{today}"


def upgrade():
    with op.batch_alter_table("card_tables") as card_tables:
        card_tables.add_column(sa.Column("felt", sa.Text))
        card_tables.alter_column("at", nullable=True)
    op.execute("{statement}")
"""


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(statement="UPDATE card_tables SET felt = 'green'"):
        scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "100% new")
        script = NEXT_REVISION.format(today=migrating.latest_revision(), statement=statement)
        (scripts / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(migrating, "SCRIPTS", scripts)

    return install


def test_the_migrations_make_the_schema_that_the_queries_expect(db):
    with closing(database_at(db)) as database:
        database.open_to_serve()
        with database.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_an_upgrade_keeps_every_entry_and_there_is_no_way_back(db, next_release, monkeypatch):
    async with opened(db) as log:
        await fill(log, "t", 3)
    next_release()
    assert refusal(prune, db, 2e9).code == "database_too_old"
    async with opened(db) as log:
        await log.append("t", entry(4))
        assert await length(log, "t") == 4
        await log.delete("t")
        assert await length(log, "t") == 0
    monkeypatch.undo()
    assert refusal(open_log, db).code == "database_too_new"


async def test_a_file_is_first_backed_up_for_the_old_release(file, next_release, monkeypatch):
    async with opened(file) as log:
        await fill(log, "t", 3)
    assert not list(file.parent.glob("*backup*"))
    next_release()
    await open_log(str(file)).close()
    assert ask_sql(file, "SELECT felt FROM card_tables") == [("green",)]
    monkeypatch.undo()
    async with opened(f"{file}.backup-{migrating.latest_revision()}") as log:
        assert await length(log, "t") == 3


async def test_an_upgrade_that_fails_half_way_changes_nothing(db, next_release, monkeypatch):
    async with opened(db) as log:
        await fill(log, "t", 3)
    next_release("UPDATE nowhere SET felt = 1")
    assert refusal(open_log, db).code == "database_unusable"
    monkeypatch.undo()
    test_the_migrations_make_the_schema_that_the_queries_expect(db)
    async with opened(db) as log:
        assert await length(log, "t") == 3


async def test_a_later_release_restores_todays_backup_into_postgresql(file, postgres, next_release):
    async with opened(file) as log:
        await fill(log, "t", 3)
    next_release()
    back_up(str(file), url := postgres.emptied())
    async with opened(url) as log:
        assert await length(log, "t") == 3
