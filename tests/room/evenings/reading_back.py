"""After every change, the log gives back the same table."""

import json
from dataclasses import replace

from viuda.room import codec
from viuda.room.codec.tables import LAYOUT
from viuda.room.model.phases import Dealing
from viuda.room.views.table_view import Views


class Reader:
    """Follows a table's log, as a second process does."""

    def __init__(self):
        self.document, self.read = {}, 0

    def check(self, room, chance):
        self.document = codec.document_after(self.document, room.entries[self.read :])
        self.read = len(room.entries)
        table, (stored, refused) = room.table, room.read(self.document)
        assert refused is None
        assert LAYOUT.whole(stored) == LAYOUT.whole(table)
        who = chance.choice(list(table.people))
        again = Views().of(stored, stored.people[who], "en")
        assert json.dumps(room.view(who), sort_keys=True) == json.dumps(again, sort_keys=True)
        if isinstance(table.phase, Dealing) and table.phase.match.state.finished:
            # Between hands the state is retold from its events, and has no cards left to deal.
            match = replace(stored.phase.match, state=table.phase.match.state)
            stored = replace(stored, phase=replace(stored.phase, match=match))
        assert stored == table
