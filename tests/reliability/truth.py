"""Who may see which card, worked out from a table's stored log and the rules, with no view."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache

from viuda.cards import parse_cards
from viuda.records import Record
from viuda.room.codec import document_after
from viuda.room.codec.documents import LogEntry
from viuda.room.codec.hands import read_opening

# A record runs its cards together, and "As" can also begin a sentence.
_CODE = re.compile(r"\b(?!As [a-z]{2})(?:[2-9TJQKA][cdhs])+\b")
_FACE = re.compile(r"(10|[2-9JQKA])([♣♦♥♠])")
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))


def cards_in(data):
    """Every card named anywhere, as a program or as a person writes it."""
    if isinstance(data, dict):
        # What a wild card plays as is no card of the deal, and nor is the draw for dealer.
        if data.get("kind") == "draw":
            return set()
        return cards_in([value for name, value in data.items() if name != "stands_for"])
    if isinstance(data, list):
        return set().union(*map(cards_in, data))
    if not isinstance(data, str):
        return set()
    faces = {rank.replace("10", "T") + _SUITS[suit] for rank, suit in _FACE.findall(data)}
    return faces | set(re.findall("..", "".join(_CODE.findall(data))))


class Truth:
    def __init__(self, db, table):
        columns = "sequence, whole, change, at, due, hand_number, hand"
        query = f"SELECT {columns} FROM entries WHERE table_id = ? ORDER BY 1"
        with closing(sqlite3.connect(db)) as connection:
            entries = [LogEntry(*row) for row in connection.execute(query, (table,))]
        # For each hand: from which version it stood how, and who was dealt into it.
        self._hands, document = defaultdict(list), {}
        for entry in entries:
            document = document_after(document, [entry])
            if entry.attachment:
                dealt = json.loads(entry.attachment)["people"]
                self._hands[entry.attachment_number].append(
                    (entry.sequence, dealt, entry.attachment)
                )
            if dealing := document["phase"].get("dealing"):
                stored = json.dumps({"game": document["game"], "dealing": dealing})
                moment = entry.sequence, document["phase"]["dealt"], stored
                self._hands[document["counts"]["hands"]].append(moment)

    def may_see(self, person, hand, version):
        """The cards of a hand that a person may be shown when the table is at a version."""
        moments = [moment for moment in self._hands[hand] if moment[0] <= version]
        if not moments:
            return set()
        _version, dealt, stored = moments[-1]
        return _may_see(stored, dealt.index(person) if person and person in dealt else None)


def _played(data):
    """The states of a hand, played by the rules, and the number that they give to each seat."""
    opening = read_opening(data["dealing"])
    if "record" in data:
        places = {seat: place for place, seat in enumerate(opening.order)}
        return list(Record(data["record"]).states()), places
    states = [opening.setup(data["game"]).begin(parse_cards(data["dealing"]["stock"]))]
    for move in data["dealing"]["moves"]:
        states.append(states[-1].play(move))
    return states, {seat: seat for seat in opening.order}


@cache
def _may_see(stored, seat):
    data = json.loads(stored)
    states, places = _played(data)
    now = states[-1]
    seen = [state.cards[places[seat]] for state in states if seat is not None]
    if data["game"] == "stud":
        live = now.view().live
        face_up = range(len(now.cards)) if now.finished else live
        seen += [now.cards[other][1:4] for other in face_up]
        if now.finished and (len(live) > 1 or now.events[-1].kind == "show"):
            seen += [now.cards[other] for other in live]
    else:
        seen += [state.widow for state in states if state.widow_open]
        seen += [now.cards[other] for other in now.shown]
    return {str(card) for cards in seen for card in cards}
