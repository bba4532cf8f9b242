"""Telling whose a database is and how old, and bringing it up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text

from viuda.store import faults
from viuda.store.schema import card_tables, metadata

SCRIPTS = Path(__file__).with_name("migrations")


def latest_revision() -> str | None:
    return ScriptDirectory(str(SCRIPTS)).get_current_head()


def revision_of(connection: Connection, where: str) -> str | None:
    """None for an empty database. Raises for one that this release must leave alone."""
    inspector = inspect(connection)
    names = set(inspector.get_table_names())
    if not names:
        return None
    if not {"alembic_version", card_tables.name} <= names:
        raise faults.not_ours(where)
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is None:
        raise faults.damaged(where)
    scripts = ScriptDirectory(str(SCRIPTS))
    if revision not in {script.revision for script in scripts.walk_revisions()}:
        raise faults.too_new(where)
    if revision == scripts.get_current_head():
        for name, table in metadata.tables.items():
            found = inspector.get_columns(name) if name in names else []
            if not set(table.columns.keys()) <= {column["name"] for column in found}:
                raise faults.damaged(where)
    return str(revision)


def migrate(connection: Connection, revision: str = "head") -> None:
    """Run every missing revision in the caller's transaction, so that all count or none."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
