"""The room's log on the shelf. Every key and name here is a file format: see saved_file.py.

head/STREAM            Its last sequence, when it is due, and how far each writer took it
entry/STREAM/NUMBER    The entries from the last whole one on
attached/STREAM/NUMBER
sheet/STREAM/NAME
playing/STREAM         When the present hand of a game was dealt
browser/NAME           What the pages keep in localStorage, such as tokens
writer                 This browser's name among the writers
"""

import json
import secrets
from collections.abc import Sequence

from viuda.games.wire import Json
from viuda.pocket.browser_storage import Shelf, Span, under
from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.log import CLUB, Listener, OvertakenError, Present, damaged_table, decoding

_LAST = 10**16 - 1


def spans_of(stream: str) -> list[Span]:
    whole = [(key, key) for key in (f"head/{stream}", f"playing/{stream}")]
    return whole + [under(f"{kind}/{stream}/") for kind in ("entry", "attached", "sheet")]


def _key(kind: str, stream: str, number: int) -> str:
    return f"{kind}/{stream}/{min(max(number, 0), _LAST):016}"


def _span(kind: str, stream: str, first: int, last: int) -> Span:
    return _key(kind, stream, first), _key(kind, stream, last)


class PocketLog:
    shared = False

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._writer: str | None = None

    async def start(self, listener: Listener) -> None:
        pass

    async def close(self) -> None:
        pass

    async def check(self) -> None:
        await self._row("writer")

    async def append(self, stream: str, entry: LogEntry) -> None:
        key = f"head/{stream}"
        text = await self._row(key)
        head: Json = json.loads(text) if text else {"sequence": 0, "writers": {}}
        if entry.sequence != head["sequence"] + 1:
            raise OvertakenError
        writer = self._writer = self._writer or await self._row("writer") or secrets.token_hex(4)
        writers = head["writers"] | {writer: entry.sequence}
        rows = {
            "writer": writer,
            key: json.dumps({"sequence": entry.sequence, "due": entry.due, "writers": writers}),
            _key("entry", stream, entry.sequence): json.dumps(entry[:5], ensure_ascii=False),
            **{f"sheet/{stream}/{name}": sheet for name, sheet in entry.sheets},
        }
        if entry.attachment is not None and entry.attachment_number is not None:
            rows[_key("attached", stream, entry.attachment_number)] = entry.attachment
        outdated = [under(f"entry/{stream}/")] if entry.whole else []
        if not await self.shelf.write({key: text}, outdated, rows):
            raise OvertakenError

    async def read(self, stream: str, since: int = 0) -> list[LogEntry]:
        rows = await self.shelf.read(_span("entry", stream, since, _LAST))
        with decoding(stream):
            entries = [LogEntry(*json.loads(text)) for text in rows.values()]
            first = entries[0].sequence if entries and entries[0].whole else since
            if [each.sequence for each in entries] != list(range(first, first + len(entries))):
                raise damaged_table()
        return entries

    async def attachments(self, stream: str, first: int, last: int) -> list[str]:
        return list((await self.shelf.read(_span("attached", stream, first, last))).values())

    async def last_attachments(self, stream: str, first: int, last: int, most: int) -> list[str]:
        rows = await self.shelf.read(_span("attached", stream, first, last), most)
        return list(rows.values())[::-1]

    async def sheets(self, stream: str, names: Sequence[str]) -> dict[str, str]:
        found = {name: await self._row(f"sheet/{stream}/{name}") for name in names}
        return {name: text for name, text in found.items() if text is not None}

    async def sheet_names(self, stream: str, first: str, before: str, most: int) -> list[str]:
        prefix = f"sheet/{stream}/"
        rows = await self.shelf.read((prefix + first, prefix + before), most + 1)
        names = (key.removeprefix(prefix) for key in reversed(rows))
        return [name for name in names if name != before][:most]

    async def heads(self) -> dict[str, Json]:
        rows = await self.shelf.read(under("head/"))
        return {key.removeprefix("head/"): json.loads(text) for key, text in rows.items()}

    async def due_streams(self, before: float) -> list[str]:
        dues = {stream: head["due"] for stream, head in (await self.heads()).items()}
        return [stream for stream, due in dues.items() if due is not None and due < before]

    async def count_tables(self) -> int:
        return sum(not stream.startswith(CLUB) for stream in await self.heads())

    async def count_clubs(self) -> int:
        return len(await self.shelf.read(under(f"head/{CLUB}")))

    async def delete(self, stream: str, sequence: int | None = None) -> None:
        key = f"head/{stream}"
        text = await self._row(key)
        overtaken = text and sequence not in (None, json.loads(text)["sequence"])
        if overtaken or not await self.shelf.write({key: text}, spans_of(stream), {}):
            raise OvertakenError

    async def claim_code(self, code: str, table: str, now: float, until: float) -> bool:
        """A room code is for another device, so none is kept."""
        return True

    async def find_code(self, code: str, now: float) -> str | None:
        return None

    async def tell_present(self, present: Present) -> None:
        pass

    def change_writer(self) -> None:
        """After a file is read in: what follows must not pass for what followed elsewhere."""
        self._writer = None

    async def _row(self, key: str) -> str | None:
        return (await self.shelf.read((key, key))).get(key)
