"""All that a pocket holds as one file: gzipped JSON, with `formats` and the shelf's `rows`."""

import gzip
import io
import json
import zlib
from collections import defaultdict
from typing import cast

from viuda.club.codec import upgrading as club_upgrading
from viuda.club.codec.ledger import read_batch, read_booking
from viuda.club.model.bookings import ALL_NUMBERS
from viuda.club.runtime.clubs import Clubs
from viuda.errors import MalformedError, ViudaError
from viuda.games.wire import Json
from viuda.languages import _
from viuda.pocket.browser_storage import MemoryShelf, Rows, under
from viuda.pocket.log import PocketLog, spans_of
from viuda.room.codec import read_hand, upgrading
from viuda.room.model.limits import Limits
from viuda.room.runtime.log import CLUB, decoding
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers

FORMATS = {"pocket": 1, "table": upgrading.FORMAT, "club": club_upgrading.FORMAT}
LARGEST_MB = 200  # unpacked

_OF_A_STREAM = ("head", "entry", "attached", "sheet")


async def save(log: PocketLog) -> bytes:
    rows = await log.shelf.read(under(""))
    kept = {key: rows[key] for key in rows if key.partition("/")[0] in (*_OF_A_STREAM, "browser")}
    return gzip.compress(json.dumps({"formats": FORMATS, "rows": kept}).encode(), 6)


async def read_in(log: PocketLog, file: bytes) -> Json:
    """Take each table and club that is missing here, or that the file has a later state of.

    One that has gone on both here and there stays as it is here, and is counted as `apart`.
    """
    rows = _rows(file)
    streams = await _checked_streams(rows)
    while True:
        heads = await log.shelf.read(under("head/"))
        taken, apart = [], 0
        for stream, own in streams.items():
            here, there = heads.get(f"head/{stream}"), own[f"head/{stream}"]
            if here and _includes(here, there):
                continue
            if here is None or _includes(there, here):
                taken.append(stream)
            else:
                apart += 1
        new = {key: text for stream in taken for key, text in streams[stream].items()}
        known = await log.shelf.read(under("browser/"))
        ids = {stream.removeprefix(CLUB) for stream in taken}
        for key, text in rows.items():
            if key.startswith("browser/") and (key not in known or key.split(":")[-1] in ids):
                new[key] = text
        expected = {f"head/{stream}": heads.get(f"head/{stream}") for stream in taken}
        cleared = [span for stream in taken for span in spans_of(stream)]
        if await log.shelf.write(expected, [*cleared, ("writer", "writer")], new):
            log.change_writer()
            return {"taken": len(taken), "apart": apart}


def _includes(head: str, other: str) -> bool:
    """Whether one stream has all the changes of another."""
    ours, theirs = (json.loads(each)["writers"] for each in (head, other))
    return all(ours.get(writer, 0) >= sequence for writer, sequence in theirs.items())


def _damaged() -> MalformedError:
    text = _("This file is damaged, or was not saved by Viuda. Nothing has been changed.")
    return MalformedError("damaged_file", text)


def _rows(file: bytes) -> Rows:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(file)).read(LARGEST_MB * 10**6 + 1)
        fits = len(unpacked) <= LARGEST_MB * 10**6
        saved: object = json.loads(unpacked) if fits else None
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        raise _damaged() from None
    if not fits:
        text = _("This file holds more than {size} MB. Nothing has been changed.", size=LARGEST_MB)
        raise MalformedError("too_large", text)
    match saved:
        case {"formats": dict(formats), **rest} if "pocket" in formats and _are(int, formats):
            if any(number > FORMATS.get(name, 0) for name, number in formats.items()):
                text = _(
                    "This file is from a later release of Viuda. Open Viuda with a connection, so"
                    " that it is updated, and try again. Nothing has been changed."
                )
                raise MalformedError("newer_file", text)
            if _are(str, rest.get("rows")):
                return cast(Rows, rest["rows"])
    raise _damaged()


def _are(kind: type, values: object) -> bool:
    return isinstance(values, dict) and all(isinstance(each, kind) for each in values.values())


async def _checked_streams(rows: Rows) -> dict[str, Rows]:
    """The rows by stream, once a room of their own has opened every table, club and hand."""
    streams = defaultdict[str, Rows](dict)
    for key, text in rows.items():
        kind, _slash, rest = key.partition("/")
        if kind in _OF_A_STREAM:
            streams[rest.partition("/")[0]][key] = text
        elif kind != "browser":
            raise _damaged()
    try:
        for stream, own in streams.items():
            with decoding(stream):
                await _check(stream, own)
    except ViudaError:
        raise _damaged() from None
    return streams


async def _check(stream: str, rows: Rows) -> None:
    log = PocketLog(MemoryShelf(rows))
    room = Room(log, Limits(), Workers())
    head, entries = json.loads(rows[f"head/{stream}"]), await log.read(stream)
    if not head["sequence"] == max(head["writers"].values()) == entries[-1].sequence:
        raise _damaged()
    await log.due_streams(0)
    for key, text in rows.items():
        if key.startswith("attached/"):
            of_a_club = read_booking if int(key.rpartition("/")[2]) in ALL_NUMBERS else read_batch
            (of_a_club if stream.startswith(CLUB) else read_hand)(text)
        elif key.startswith("sheet/"):
            json.loads(text)
    try:
        if stream.startswith(CLUB):
            await Clubs(room).find_club(stream.removeprefix(CLUB))
        else:
            await room.find(stream)
    finally:
        await room.close()
