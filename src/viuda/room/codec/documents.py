"""A value in its log, table or club: the whole document now and then, merge patches in between.

No value in an object of a document is null, which a merge patch could not store.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from viuda.games.wire import Json

# A value is read from its last whole entry, so this bounds the work of loading one.
WHOLE_EVERY = 100

as_text = json.JSONEncoder(separators=(",", ":")).encode


class LogEntry(NamedTuple):
    """One change in a stream. Its `sequence` counts from 1 and is the value's version after it.

    `change` holds the whole document if `whole`, and else a patch to the entry before. `at` is when
    it was made and `due` when the value next acts by itself, both in seconds since the epoch.

    An `attachment` is looked up by its number: a table's finished hand, or a club's booking. Of two
    with one number the later counts. `sheets` are running totals, each replacing its namesake.
    """

    sequence: int
    whole: bool
    change: str
    at: float
    due: float | None = None
    attachment_number: int | None = None
    attachment: str | None = None
    sheets: tuple[tuple[str, str], ...] = ()


class Versioned(Protocol):
    @property
    def version(self) -> int: ...

    @property
    def at(self) -> float: ...


class Part(NamedTuple):
    """How one field is stored. It is written again only when it is another object.

    For a mapping that only grows, `added` gives what a later one has more. Only that is written.
    """

    field: str
    write: Callable[[Any], Any] = lambda value: value
    added: Callable[[Any, Any], object] | None = None


class Layout:
    """The parts of a document in one format, by their stored names."""

    def __init__(self, number: int, parts: Mapping[str, Part]) -> None:
        self._format = number
        self._parts = [(name, attrgetter(part.field), part) for name, part in parts.items()]

    def whole(self, value: Versioned) -> Json:
        parts = {name: part.write(field(value)) for name, field, part in self._parts}
        return {"format": self._format, **parts}

    def entry(
        self,
        document: Json,
        old: Versioned | None,
        new: Versioned,
        due: float | None,
        whole_every: int = WHOLE_EVERY,
    ) -> tuple[LogEntry, Json]:
        """The entry that turns `old`, stored as `document`, into `new`, and the next document."""
        if old is None or new.version % whole_every == 1 or document.get("format") != self._format:
            document = self.whole(new)
            return LogEntry(new.version, True, as_text(document), new.at, due), document
        parts, grown = {}, {}
        for name, field, part in self._parts:
            if (now := field(new)) is field(old):
                continue
            if part.added is None:
                parts[name] = part.write(now)
            elif more := part.write(part.added(field(old), now)):
                grown[name] = more
        patch = _patch({name: document[name] for name in parts if name in document}, parts) | grown
        parts |= {name: document[name] | more for name, more in grown.items()}
        return LogEntry(new.version, False, as_text(patch), new.at, due), document | parts


def document_after(document: Json, entries: Iterable[LogEntry]) -> Json:
    document = _copy(document)
    for entry in entries:
        document = _apply({} if entry.whole else document, json.loads(entry.change))
    return document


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
