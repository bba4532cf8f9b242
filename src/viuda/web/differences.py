"""The difference between two views, which a socket sends in place of the second.

It is given only what its reader may see, so it can tell them nothing more. docs/api.md has the
format, and `static/page/server/live.js` applies it.
"""

from collections.abc import Mapping, Sequence
from itertools import compress, count, filterfalse, repeat
from operator import ne
from typing import Any

from viuda.games.wire import Json

_MISSING = object()


def changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Json:
    differs = map(ne, map(old.get, new, repeat(_MISSING)), new.values())
    found: Json = {name: _change(old.get(name), new[name]) for name in compress(new, differs)}
    for name in filterfalse(new.__contains__, old):
        found[name] = []
    return found


def _change(old: Any, new: Any) -> Json | list[Any]:
    if isinstance(old, dict) and isinstance(new, dict):
        return changes(old, new)
    if isinstance(old, list) and isinstance(new, list) and old and new and isinstance(new[0], dict):
        return _list_changes(old, new)
    return [new]


def _list_changes(old: Sequence[Any], new: Sequence[Any]) -> Json:
    # Events and the chat lose lines at the front as they gain them at the end.
    start = old.index(new[0]) if new[0] in old else 0
    kept = old[start : start + len(new)]
    found: Json = {"keep": [start, start + len(kept)], "add": new[len(kept) :]}
    if kept != new[: len(kept)]:
        for place in compress(count(), map(ne, kept, new)):
            found[str(place)] = _change(kept[place], new[place])
    return found
