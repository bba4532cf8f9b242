"""The tables of the database, as the last migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

# Where each log ends. Every release keeps this name: it marks a database as Viuda's.
card_tables = Table(
    "card_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sequence", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("due", Double),
    Index("tables_by_due", "due"),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, ForeignKey("card_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("sequence", BigInteger, primary_key=True),
    Column("whole", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Column("due", Double),
    Column("hand_number", BigInteger),
    Column("change", Text, nullable=False),
    Column("hand", Text),
    Index(
        "entries_by_hand",
        "table_id",
        "hand_number",
        "sequence",
        sqlite_where=text("hand_number IS NOT NULL"),
        postgresql_where=text("hand_number IS NOT NULL"),
    ),
)

# A club's running totals. Each follows from its log, and is replaced along with an entry.
sheets = Table(
    "sheets",
    metadata,
    Column("table_id", Text, ForeignKey("card_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("totals", Text, nullable=False),
)

# No foreign key, since a code may be claimed before its table's first entry.
room_codes = Table(
    "room_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("until", Double, nullable=False),
    Index("codes_by_table", "table_id"),
)
