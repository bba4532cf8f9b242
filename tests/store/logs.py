"""Opening a log as the room does, and filling it."""

import asyncio
import contextlib
import sqlite3

import pytest

from viuda.errors import ViudaError
from viuda.room.codec.documents import LogEntry
from viuda.store import open_log


class Recorder:
    def __init__(self):
        self.changed, self.present, self.recoveries = [], {}, 0

    def stream_changed(self, table):
        self.changed.append(table)

    def people_present(self, present):
        self.present.update(present)

    def log_recovered(self):
        self.recoveries += 1


@contextlib.asynccontextmanager
async def opened(db, recorder=None):
    log = open_log(str(db))
    try:
        await log.start(recorder or Recorder())
        yield log
    finally:
        await log.close()


def entry(sequence, **fields):
    usual = {"whole": sequence == 1, "change": f"change {sequence}", "at": 1000.25 + sequence}
    return LogEntry(sequence, **usual | fields)


async def fill(log, table, entries, **fields):
    for sequence in range(1, entries + 1):
        await log.append(table, entry(sequence, **fields))


async def length(log, table):
    return len(await log.read(table))


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def refusal(work, *arguments):
    with pytest.raises(ViudaError) as caught:
        work(*arguments)
    return caught.value


def run_sql(file, script):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def ask_sql(file, query, *values):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        return connection.execute(query, values).fetchall()
