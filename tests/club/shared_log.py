"""A log in memory for several card rooms, whose every call may be overtaken or be their last."""

import asyncio
from collections import defaultdict

from viuda.room.runtime.log import CLUB, OvertakenError, UnavailableError


class Store:
    def __init__(self, chance):
        self.chance, self.logs, self.sheets, self.listeners = chance, {}, defaultdict(dict), {}


class SharedLog:
    """One process's way to the store. Once `dead`, nothing of that process reaches it."""

    shared = True

    def __init__(self, store):
        self._store, self.dead = store, False

    async def _travel(self):
        for _turn in range(self._store.chance.choice([0, 0, 1, 3, 40])):
            await asyncio.sleep(0)
        if self.dead:
            raise UnavailableError("unavailable", "")

    async def _answer(self, work):
        await self._travel()
        answer = work()
        await self._travel()
        return answer

    async def start(self, listener):
        self._store.listeners[self] = listener

    async def close(self):
        self.dead = True
        del self._store.listeners[self]

    async def append(self, table, entry):
        def commit():
            entries = self._store.logs.setdefault(table, [])
            if entry.sequence != len(entries) + 1:
                raise OvertakenError
            entries.append(entry)
            self._store.sheets[table].update(entry.sheets)
            for log, listener in self._store.listeners.items():
                if log is not self:
                    listener.stream_changed(table)

        await self._answer(commit)

    async def read(self, table, since=0):
        def entries():
            found = self._store.logs.get(table, [])[max(since - 1, 0) :]
            return found[max((at for at, each in enumerate(found) if each.whole), default=0) :]

        return await self._answer(entries)

    async def sheets(self, table, names):
        own = self._store.sheets[table]
        return await self._answer(lambda: {name: own[name] for name in names if name in own})

    async def last_attachments(self, table, first, last, most):
        def told():
            entries = [e for e in self._store.logs[table] if e.attachment]
            found = [e for e in entries if first <= e.attachment_number <= last]
            return [e.attachment for e in sorted(found, key=lambda e: -e.attachment_number)[:most]]

        return await self._answer(told)

    async def due_streams(self, before):
        logs = self._store.logs
        return await self._answer(lambda: [key for key in logs if logs[key][-1].due is not None])

    async def count_tables(self):
        return len(self._store.logs) - await self.count_clubs()

    async def count_clubs(self):
        return sum(key.startswith(CLUB) for key in self._store.logs)

    async def claim_code(self, code, table, now, until):
        return True

    async def tell_present(self, present):
        pass
