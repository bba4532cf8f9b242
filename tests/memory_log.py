"""The room's `Log` in memory, for one process."""

from collections import defaultdict

from viuda.room.runtime.log import CLUB, OvertakenError


class MemoryLog:
    shared = False

    def __init__(self):
        self._streams, self._sheets, self._codes = {}, defaultdict(dict), {}

    async def _nothing(self, *_given):
        pass

    start = close = check = tell_present = _nothing

    async def append(self, stream, entry):
        if entry.sequence != len(self._streams.get(stream, [])) + 1:
            raise OvertakenError
        self._streams.setdefault(stream, []).append(entry)
        self._sheets[stream].update(entry.sheets)

    async def read(self, stream, since=0):
        found = self._streams.get(stream, [])[max(since - 1, 0) :]
        return found[max((at for at, each in enumerate(found) if each.whole), default=0) :]

    async def attachments(self, stream, first, last):
        told = {e.attachment_number: e.attachment for e in self._streams[stream] if e.attachment}
        return [told[number] for number in sorted(told) if first <= number <= last]

    async def last_attachments(self, stream, first, last, most):
        return (await self.attachments(stream, first, last))[::-1][:most]

    async def sheets(self, stream, names):
        return {name: text for name, text in self._sheets[stream].items() if name in names}

    async def sheet_names(self, stream, first, before, most):
        return sorted((n for n in self._sheets[stream] if first <= n < before), reverse=True)[:most]

    async def due_streams(self, before):
        last = {stream: entries[-1].due for stream, entries in self._streams.items()}
        return [stream for stream, due in last.items() if due is not None and due < before]

    async def count_tables(self):
        return len(self._streams) - await self.count_clubs()

    async def count_clubs(self):
        return sum(stream.startswith(CLUB) for stream in self._streams)

    async def delete(self, stream, sequence=None):
        if sequence not in (None, len(self._streams[stream])):
            raise OvertakenError
        del self._streams[stream], self._sheets[stream]

    async def claim_code(self, code, table, now, until):
        return self._codes.setdefault(code, table) == table

    async def find_code(self, code, now):
        return self._codes.get(code)
