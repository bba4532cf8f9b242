"""A table's log: its whole document now and then, and merge patches in between."""

import json
from collections.abc import Iterable

from viuda.games.wire import Json
from viuda.room.codec.hands import as_text, write_hand
from viuda.room.codec.tables import write_table
from viuda.room.codec.upgrading import FORMAT
from viuda.room.model.past_hand import PastHand
from viuda.room.model.phases import Lobby
from viuda.room.model.table import Table
from viuda.room.runtime.log import LogEntry

# A table is read from its last whole entry, so this bounds the work of loading one.
WHOLE_EVERY = 100
# Whole entries repeat the ledger. Past this length they get rarer, in step with its growth.
SHORT_LEDGER = 100


def entry_for(
    document: Json, old: Table | None, new: Table, due: float | None
) -> tuple[LogEntry, Json]:
    """The entry that turns `old`, stored as `document`, into `new`, and the document after it."""
    every = WHOLE_EVERY << (len(new.ledger) // SHORT_LEDGER).bit_length()
    whole = new.version % every == 1 or document.get("format") != FORMAT
    if whole:
        after = change = write_table(new)
    else:
        parts = write_table(new, since=old)
        entered = parts.pop("ledger", None)
        after, change = document | parts, patch_of(document, parts)
        if entered:
            after["ledger"], change["ledger"] = document["ledger"] | entered, entered
    entry = LogEntry(new.version, whole, as_text(change), new.at, due)
    if (hand := _last(new)) and hand is not _last(old):
        entry = entry._replace(hand_number=hand.number, hand=write_hand(hand))
    return entry, after


def _last(table: Table | None) -> PastHand | None:
    return None if table is None or isinstance(table.phase, Lobby) else table.phase.last


def document_after(document: Json, entries: Iterable[LogEntry]) -> Json:
    document = _copy(document)
    for entry in entries:
        document = _apply({} if entry.whole else document, json.loads(entry.change))
    return document


def last_hand_of(document: Json) -> tuple[int, int] | None:
    """The number of the finished hand that a document needs, and how many events it has."""
    last = document.get("phase", document).get("last")
    return last and (last["number"], last["events"])


def patch_of(document: Json, parts: Json) -> Json:
    """The patch that puts these parts in place of the document's own."""
    return _patch({name: document[name] for name in parts if name in document}, parts)


def _patch(old: Json, new: Json) -> Json:
    """RFC 7386: null removes a key, and objects merge."""
    patch: Json = {name: None for name in old if name not in new}
    for name, value in new.items():
        if value != (was := old.get(name)):
            both = isinstance(value, dict) and isinstance(was, dict)
            patch[name] = _patch(old[name], value) if both else value
    return patch


def _copy(old: Json) -> Json:
    """Of all that a patch can reach into, which is never a list."""
    return {name: _copy(each) if isinstance(each, dict) else each for name, each in old.items()}


def _apply(part: Json, patch: Json) -> Json:
    """In place."""
    for name, value in patch.items():
        if value is None:
            part.pop(name, None)
        else:
            part[name] = _apply(part.get(name) or {}, value) if isinstance(value, dict) else value
    return part
