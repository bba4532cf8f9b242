"""The log: tables, their entries and their room codes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "card_tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sequence", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
    )
    op.create_index("tables_by_due", "card_tables", ["due"])
    owner = sa.ForeignKey("card_tables.id", ondelete="CASCADE")
    op.create_table(
        "entries",
        sa.Column("table_id", sa.Text, owner, primary_key=True),
        sa.Column("sequence", sa.BigInteger, primary_key=True),
        sa.Column("whole", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("hand_number", sa.BigInteger),
        sa.Column("change", sa.Text, nullable=False),
        sa.Column("hand", sa.Text),
    )
    tells_a_hand = sa.text("hand_number IS NOT NULL")
    op.create_index(
        "entries_by_hand",
        "entries",
        ["table_id", "hand_number", "sequence"],
        sqlite_where=tells_a_hand,
        postgresql_where=tells_a_hand,
    )
    op.create_table(
        "room_codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("until", sa.Double, nullable=False),
    )
    op.create_index("codes_by_table", "room_codes", ["table_id"])
