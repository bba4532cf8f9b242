"""Every statement that the log runs, the same for both kinds of database."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table, bindparam, delete, func, insert, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite

from viuda.room.log import Entry
from viuda.store.schema import card_tables, entries, room_codes

Append = tuple[str, Entry]

_ADVANCE = update(card_tables).where(
    card_tables.c.id == bindparam("table"), card_tables.c.sequence == bindparam("before")
)
_LAST_WHOLE = (
    select(entries.c.sequence)
    .where(
        entries.c.table_id == bindparam("table"),
        entries.c.sequence >= bindparam("since"),
        entries.c.whole,
    )
    .order_by(entries.c.sequence.desc())
    .limit(1)
    .correlate(None)
    .scalar_subquery()
)
_READ = (
    select(entries.c["sequence", "whole", "change", "at", "due", "hand_number"])
    .where(
        entries.c.table_id == bindparam("table"),
        entries.c.sequence >= func.coalesce(_LAST_WHOLE, bindparam("since")),
    )
    .order_by(entries.c.sequence)
)


def append(connection: Connection, batch: Sequence[Append]) -> list[bool]:
    """Add each entry that follows its table's last, and say which did."""
    followed = [_advance(connection, table, entry) for table, entry in batch]
    rows = [
        {"table_id": table, **entry._asdict()}
        for (table, entry), follows in zip(batch, followed, strict=True)
        if follows
    ]
    if rows:
        connection.execute(insert(entries), rows)
    return followed


def _advance(connection: Connection, table: str, entry: Entry) -> bool:
    end = {"sequence": entry.sequence, "at": entry.at, "due": entry.due}
    if entry.sequence == 1:
        new = _upsert(connection, card_tables).on_conflict_do_nothing().returning(card_tables.c.id)
        return connection.scalar(new, {"id": table, **end}) is not None
    moved = connection.execute(_ADVANCE, {"table": table, "before": entry.sequence - 1, **end})
    return moved.rowcount == 1


def read(connection: Connection, table: str, since: int) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_READ, {"table": table, "since": since})]


def hands(connection: Connection, table: str, first: int, last: int) -> list[str]:
    told = connection.execute(
        select(entries.c.hand_number, entries.c.hand)
        .where(entries.c.table_id == table, entries.c.hand_number.between(first, last))
        .order_by(entries.c.hand_number, entries.c.sequence)
    )
    return list({row.hand_number: row.hand for row in told}.values())


def due_tables(connection: Connection, before: float) -> list[str]:
    due = card_tables.c.due
    return list(connection.scalars(select(card_tables.c.id).where(due < before).order_by(due)))


def count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(card_tables)).scalar_one()


def delete_table(connection: Connection, table: str) -> None:
    connection.execute(delete(card_tables).where(card_tables.c.id == table))
    connection.execute(delete(room_codes).where(room_codes.c.table_id == table))


def claim_code(connection: Connection, code: str, table: str, now: float, until: float) -> bool:
    claim = (
        _upsert(connection, room_codes)
        .values(code=code, table_id=table, until=until)
        .on_conflict_do_update(
            index_elements=[room_codes.c.code],
            set_={"table_id": table, "until": until},
            where=or_(room_codes.c.until <= now, room_codes.c.table_id == table),
        )
        .returning(room_codes.c.code)
    )
    return connection.scalar(claim) is not None


def find_code(connection: Connection, code: str, now: float) -> str | None:
    held = select(room_codes.c.table_id).where(room_codes.c.code == code, room_codes.c.until > now)
    return connection.scalar(held)


def _upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
