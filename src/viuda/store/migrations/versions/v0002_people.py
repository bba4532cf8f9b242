"""Entries may now hold format 2 of a table's document, and a table may be half deleted.

No SQL table changes. The revision makes release 0.1.0, which knows neither, refuse the database.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
