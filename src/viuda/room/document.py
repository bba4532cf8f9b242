"""A table as the log stores it: a JSON document now and then, and merge patches in between.

This is a stored format. A field may be added, with a default; none may be renamed or dropped.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from fractions import Fraction
from random import SystemRandom
from typing import Any

from viuda.games import GAMES, Match
from viuda.games.options import read_options
from viuda.games.wire import Json
from viuda.room.log import Entry
from viuda.room.options import game_options, table_options
from viuda.room.past_hand import (
    PastHand,
    dealing_data,
    events_data,
    events_from_data,
    played_again,
)
from viuda.room.table import Account, Line, Person, Table

# A table is read from its last whole entry, so this bounds the work of loading one.
WHOLE_EVERY = 100

_encode = json.JSONEncoder(separators=(",", ":")).encode


def _people_data(people: Mapping[int, Person]) -> Json:
    return {
        str(who): {
            **{name: value for name, value in vars(person).items() if value},
            "account": {**person.account._asdict(), "taken": str(person.account.taken)},
        }
        for who, person in people.items()
    }


def _people_from(data: Json) -> dict[int, Person]:
    people = {}
    for person in sorted(data.values(), key=lambda person: person["id"]):
        account = Account(**{**person["account"], "taken": Fraction(person["account"]["taken"])})
        people[person["id"]] = Person(**{**person, "account": account})
    return people


def _match_data(match: Match) -> Json:
    return {
        "stacks": list(match.stacks),
        "stakes": list(match.stakes),
        "number": match.number,
        "last_deal": match.last_deal,
        "prelude": events_data(match.prelude),
        "dealing": dealing_data(match.state),
    }


def _match_from(data: Json, game: str, options: Json) -> Match:
    *_earlier, state = played_again(game, data["dealing"])
    return Match(
        game=GAMES[game],
        options=game_options(GAMES[game], options),
        state=state,
        stacks=tuple(data["stacks"]),
        stakes=tuple(data["stakes"]),
        number=data["number"],
        prelude=events_from_data(data["prelude"]),
        last_deal=data["last_deal"],
        generator=SystemRandom(),
    )


_WRITERS: dict[str, Callable[[Any], Any]] = {
    "people": _people_data,
    "match": _match_data,
    "chat": lambda chat: {str(line.id): list(line) for line in chat},
    # The hand itself is stored beside the entry that finished it.
    "last": lambda last: {"number": last.number, "events": len(last.events)},
}
_FIELDS = tuple(field.name for field in fields(Table) if field.name != "version")


def _data(table: Table, names: Iterable[str]) -> Json:
    values = ((name, getattr(table, name)) for name in names)
    return {
        name: _WRITERS[name](value) if name in _WRITERS else value
        for name, value in values
        if value is not None
    }


def _patch(old: Json, new: Json) -> Json:
    """RFC 7386: null removes a key, and objects merge."""
    patch: Json = {name: None for name in old if name not in new}
    for name, value in new.items():
        if value != (was := old.get(name)):
            both = isinstance(value, dict) and isinstance(was, dict)
            patch[name] = _patch(old[name], value) if both else value
    return patch


def _patched(old: Json, patch: Json) -> Json:
    new = dict(old)
    for name, value in patch.items():
        if value is None:
            new.pop(name, None)
        else:
            new[name] = _patched(new.get(name) or {}, value) if isinstance(value, dict) else value
    return new


def entry_for(
    document: Json, old: Table | None, new: Table, now: float, due: float | None
) -> tuple[Entry, Json]:
    """The entry that turns `old`, stored as `document`, into `new`, and the document after it."""
    was, now_is = vars(old) if old else None, vars(new)
    names = [n for n in _FIELDS if was is None or was[n] is not now_is[n]]
    changed = _data(new, names)
    after = {name: value for name, value in document.items() if name not in names} | changed
    whole = new.version % WHOLE_EVERY == 1
    before = {name: document[name] for name in names if name in document}
    change = _encode(after if whole else _patch(before, changed))
    entry = Entry(new.version, whole, change, now, due)
    if "last" in names and new.last is not None:
        entry = entry._replace(hand_number=new.last.number, hand=new.last.to_text())
    return entry, after


def document_after(document: Json, entries: Iterable[Entry]) -> Json:
    for entry in entries:
        document = _patched({} if entry.whole else document, json.loads(entry.change))
    return document


def table_from(document: Json, version: int, last: PastHand | None) -> Table:
    game = document["game_name"]
    options = read_options(table_options(GAMES[game]), document["options"])
    plain: Json = {n: tuple(v) if isinstance(v, list) else v for n, v in document.items()}
    built: Json = {
        "version": version,
        "options": options,
        "people": _people_from(document["people"]),
        "match": _match_from(document["match"], game, options) if "match" in document else None,
        "chat": tuple(sorted(Line(*line) for line in document["chat"].values())),
        "last": last,
    }
    return Table(**plain | built)
