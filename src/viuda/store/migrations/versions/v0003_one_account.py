"""Entries may hold tables of format 3 and clubs of format 2. No SQL table changes."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """The revision's name alone keeps older releases away from what they cannot read."""
