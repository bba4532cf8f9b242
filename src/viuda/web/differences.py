"""The difference between two views, which a socket sends in place of the second.

It is given only what its reader may see, so it can tell them nothing more. docs/api.md has the
format, and `static/page/server/differences.js` applies it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from viuda.games.wire import Json

_MISSING = object()


def changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Json:
    found: Json = {
        name: _change(was, value)
        for name, value in new.items()
        if (was := old.get(name, _MISSING)) is not value and was != value
    }
    for name in old.keys() - new.keys():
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
    for place, was in enumerate(kept):
        if was is not new[place] and was != new[place]:
            found[str(place)] = _change(was, new[place])
    return found
