"""Who may see which card, worked out from a table's stored log and the rules, with no view."""

import json
import re
import sqlite3
from contextlib import closing
from functools import cache

from viuda.room.document import document_after
from viuda.room.log import Entry
from viuda.room.past_hand import played_again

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
        query = "SELECT sequence, whole, change, at FROM entries WHERE table_id = ? ORDER BY 1"
        with closing(sqlite3.connect(db)) as connection:
            rows = connection.execute(query, (table,)).fetchall()
        self._documents, document = [{}], {}
        for row in rows:
            self._documents.append(document := document_after(document, [Entry(*row)]))

    def may_see(self, person, hand, version):
        """The cards of a hand that a person may be shown when the table is at a version."""
        dealt = (each for each in self._documents[version:0:-1] if "match" in each)
        document = next((each for each in dealt if each["hands"] == hand), None)
        if document is None:
            return set()
        seat = document["dealt"].index(person) if person and person in document["dealt"] else None
        dealing = json.dumps(document["match"]["dealing"])
        return _may_see(document["game_name"], dealing, seat)


@cache
def _may_see(game, dealing, seat):
    dealing = json.loads(dealing)
    states = list(played_again(game, dealing))
    now = states[-1]
    seen = [state.cards[seat] for state in states if seat is not None]
    if game == "stud":
        live = now.betting.live
        face_up = range(len(now.cards)) if now.finished else live
        seen += [now.cards[other][1:4] for other in face_up]
        if now.finished and (len(live) > 1 or dealing.get("shown") is not None):
            seen += [now.cards[other] for other in live]
    else:
        seen += [state.widow for state in states if state.widow_open]
        seen += [now.cards[other] for other in now.shown]
    return {str(card) for cards in seen for card in cards}
