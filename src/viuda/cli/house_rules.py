"""Reading `--rule NAME=VALUE`."""

import re
from collections.abc import Iterable
from typing import Any

from viuda.games import find_game
from viuda.games.options import Numbers, read_options

_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


def house_rules(game: str, typed: Iterable[str] | None) -> dict[str, Any]:
    """`open-passing` alone turns a rule on, `rebuys=3/2` gives a list and `rebuys=none` none."""
    offered = find_game(game).options
    lists = [option.name for option in offered if isinstance(option, Numbers)]
    given: dict[str, Any] = {}
    for rule in typed or ():
        name, equals, value = (part.strip() for part in rule.lower().partition("="))
        name = name.replace("-", "_")
        parts = re.findall(r"[^\s,/\[\]]+" if name in lists else r"[^,/\[\]]+", value)
        if not equals:
            given[name] = True
        elif name in lists:
            given[name] = [] if value in (*_NO, "none", "0") else parts
        elif value in _YES + _NO:
            given[name] = value in _YES
        else:
            given[name] = parts if len(parts) > 1 else value
    read = read_options(offered, given)
    return {name: read[name] for name in given}
