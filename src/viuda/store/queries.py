"""Every statement that the log runs."""

from collections.abc import Sequence
from itertools import chain

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    delete,
    func,
    select,
    text,
    update,
)
from sqlalchemy.exc import IntegrityError

from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.log import CLUB, OvertakenError, damaged_table
from viuda.store.schema import card_tables, entries, room_codes, sheets

Append = tuple[str, LogEntry]

# The sequence of a table that is deleted, while its entries are still being cleared away.
GONE = -1
ENTRIES_AT_ONCE = 500
# Three values a sheet, and an old SQLite takes 999 in a statement.
_SHEETS_AT_ONCE = 300

IS_THERE = card_tables.c.sequence != GONE
IS_CLUB = card_tables.c.id.startswith(CLUB)

# The SQL names are those of a table's stream. These are in the order of `LogEntry`.
_COLUMNS = ("sequence", "whole", "change", "at", "due", "hand_number", "hand")
_OPEN = "INSERT INTO card_tables (id, sequence, at) VALUES {rows} ON CONFLICT DO NOTHING"
_ENTER = f"""
    INSERT INTO entries (table_id, {", ".join(_COLUMNS)}) VALUES {{rows}}
    ON CONFLICT DO NOTHING"""
_ADVANCE = """
    INSERT INTO card_tables (id, sequence, at, due) VALUES {rows}
    ON CONFLICT (id) DO UPDATE
    SET sequence = excluded.sequence, at = excluded.at, due = excluded.due
    WHERE card_tables.sequence = excluded.sequence - 1"""
_REPLACE = """
    INSERT INTO sheets (table_id, name, totals) VALUES {rows}
    ON CONFLICT (table_id, name) DO UPDATE SET totals = excluded.totals"""
_CLAIM = text("""
    INSERT INTO room_codes (code, table_id, until) VALUES (:code, :table, :until)
    ON CONFLICT (code) DO UPDATE SET table_id = :table, until = :until
    WHERE room_codes.until <= :now OR room_codes.table_id = :table""")
_LAST_WHOLE = (
    select(entries.c.sequence)
    .where(
        entries.c.table_id == bindparam("stream"),
        entries.c.sequence >= bindparam("since"),
        entries.c.whole,
    )
    .order_by(entries.c.sequence.desc())
    .limit(1)
    .correlate(None)
    .scalar_subquery()
)
_WANTED = and_(
    entries.c.table_id == bindparam("stream"),
    entries.c.sequence >= func.coalesce(_LAST_WHOLE, bindparam("since")),
)
_READ = (
    select(card_tables.c.sequence, *(entries.c[name] for name in _COLUMNS if name != "hand"))
    .select_from(card_tables.outerjoin(entries, _WANTED))
    .where(card_tables.c.id == bindparam("stream"), card_tables.c.sequence >= bindparam("since"))
    .order_by(entries.c.sequence)
)


def append(connection: Connection, batch: Sequence[Append]) -> None:
    """Add every entry, or raise OvertakenError if any does not follow its stream's last."""
    # Every server locks its rows in the same order, so that no two can deadlock.
    batch = sorted(batch, key=lambda append: append[0])
    opened = [(stream, 0, entry.at) for stream, entry in batch if entry.sequence == 1]
    ends = [(stream, entry.sequence, entry.at, entry.due) for stream, entry in batch]
    try:
        if opened:
            _write_all(connection, _OPEN, opened)
        _write_all(
            connection, _ENTER, [(stream, *entry[: len(_COLUMNS)]) for stream, entry in batch]
        )
        _write_all(connection, _ADVANCE, ends)
        for stream, entry in batch:
            rows = [(stream, *sheet) for sheet in entry.sheets]
            for first in range(0, len(rows), _SHEETS_AT_ONCE):
                _write_all(connection, _REPLACE, rows[first : first + _SHEETS_AT_ONCE])
    except IntegrityError:  # The foreign key: the stream has been deleted.
        raise OvertakenError from None


def _write_all(connection: Connection, statement: str, rows: Sequence[Sequence[object]]) -> None:
    # One statement for all rows. A call for each would give up the GIL every time, and wait for
    # a busy event loop to hand it back.
    mark = "?" if connection.dialect.name == "sqlite" else "%s"
    marks = ", ".join([f"({', '.join([mark] * len(rows[0]))})"] * len(rows))
    written = connection.exec_driver_sql(statement.format(rows=marks), tuple(chain(*rows)))
    if written.rowcount != len(rows):
        raise OvertakenError


def read(connection: Connection, stream: str, since: int) -> list[LogEntry]:
    rows = connection.execute(_READ, {"stream": stream, "since": since}).all()
    if not rows:
        return []
    found, last = [LogEntry(*row[1:]) for row in rows], rows[0][0]
    first = found[0].sequence if found[0].whole else since
    unbroken = all(entry.sequence == place for place, entry in enumerate(found, first))
    if not unbroken or found[-1].sequence != last:
        raise damaged_table()
    return found


def attachments(connection: Connection, stream: str, first: int, last: int) -> list[str]:
    told = connection.execute(
        select(entries.c.hand_number, entries.c.hand)
        .where(entries.c.table_id == stream, entries.c.hand_number.between(first, last))
        .order_by(entries.c.hand_number, entries.c.sequence)
    )
    return list({row.hand_number: row.hand for row in told}.values())


def last_attachments(
    connection: Connection, stream: str, first: int, last: int, most: int
) -> list[str]:
    number = entries.c.hand_number
    wanted = select(entries.c.hand).where(entries.c.table_id == stream, number.between(first, last))
    return list(connection.scalars(wanted.order_by(number.desc()).limit(most)))


def read_sheets(connection: Connection, stream: str, names: Sequence[str]) -> dict[str, str]:
    wanted = sheets.c.table_id == stream, sheets.c.name.in_(names)
    found = connection.execute(select(sheets.c.name, sheets.c.totals).where(*wanted))
    return {row.name: row.totals for row in found}


def sheet_names(
    connection: Connection, stream: str, first: str, before: str, most: int
) -> list[str]:
    name = sheets.c.name
    wanted = select(name).where(sheets.c.table_id == stream, name >= first, name < before)
    return list(connection.scalars(wanted.order_by(name.desc()).limit(most)))


def due_streams(connection: Connection, before: float) -> list[str]:
    due = card_tables.c.due
    return list(connection.scalars(select(card_tables.c.id).where(due < before).order_by(due)))


def count(connection: Connection, *kind: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).where(IS_THERE, *kind)).scalar_one()


def mark_gone(connection: Connection, table: str, *only_if: ColumnElement[bool]) -> bool:
    """From now on nobody can read the table or add to it. `clear_away` frees its space."""
    there = card_tables.c.id == table, IS_THERE
    marking = update(card_tables).where(*there, *only_if).values(sequence=GONE, due=None)
    if not connection.execute(marking).rowcount:
        return False
    connection.execute(delete(room_codes).where(room_codes.c.table_id == table))
    return True


def clear_away(connection: Connection) -> bool:
    """Remove a little of what is gone, so as to hold no lock for long. False if nothing was."""
    stream = connection.scalar(
        select(card_tables.c.id).where(card_tables.c.sequence == GONE).limit(1)
    )
    if stream is None:
        return False
    own = entries.c.table_id == stream
    first = connection.scalar(select(func.min(entries.c.sequence)).where(own))
    if first is None:
        connection.execute(delete(card_tables).where(card_tables.c.id == stream))
    else:
        connection.execute(delete(entries).where(own, entries.c.sequence < first + ENTRIES_AT_ONCE))
    return True


def claim_code(connection: Connection, code: str, table: str, now: float, until: float) -> bool:
    claim = {"code": code, "table": table, "now": now, "until": until}
    return connection.execute(_CLAIM, claim).rowcount == 1


def find_code(connection: Connection, code: str, now: float) -> str | None:
    held = select(room_codes.c.table_id).where(room_codes.c.code == code, room_codes.c.until > now)
    table: str | None = connection.scalar(held)
    return table


def data_version(connection: Connection) -> int:
    """SQLite's alone: a number that changes when another program commits."""
    return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())


def try_writing(connection: Connection) -> None:
    """Make and remove a stream that nobody can name. It touches the pages that a move would."""
    append(connection, [("", LogEntry(1, True, "", 0))])
    connection.execute(delete(card_tables).where(card_tables.c.id == ""))
