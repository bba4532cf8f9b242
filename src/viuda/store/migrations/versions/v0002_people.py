"""Clubs, with their running totals. Entries may hold format 2, and a table may be half deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    owner = sa.ForeignKey("card_tables.id", ondelete="CASCADE")
    op.create_table(
        "sheets",
        sa.Column("table_id", sa.Text, owner, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("totals", sa.Text, nullable=False),
    )
