"""Viuda negra, La Viuda and five-card stud: a card room and a library.

The names in `__all__` are the library, and later releases keep them. Every submodule but
`viuda.envs` is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Advice",
    "BotError",
    "BotScore",
    "Card",
    "Category",
    "Decision",
    "Event",
    "Explanation",
    "IllegalError",
    "MalformedError",
    "Match",
    "MissingExtraError",
    "Move",
    "Pot",
    "Ranker",
    "Record",
    "RecordError",
    "Result",
    "Simulation",
    "State",
    "StudView",
    "View",
    "ViudaError",
    "WidowView",
    "__version__",
    "advise",
    "bot_names",
    "deal",
    "envs",
    "make_bot",
    "parse_cards",
    "parse_records",
    "play_out",
    "read_records",
    "review",
    "show_cards",
    "simulate",
    "start_match",
    "write_records",
]

if TYPE_CHECKING:
    from viuda import envs
    from viuda.analysis import Advice, BotScore, Decision, Simulation, advise, review, simulate
    from viuda.bots import BotError, bot_names, make_bot, play_out
    from viuda.cards import Card, Category, Explanation, Ranker, parse_cards, show_cards
    from viuda.errors import IllegalError, MalformedError, MissingExtraError, ViudaError
    from viuda.games import (
        Event,
        Match,
        Move,
        Pot,
        Result,
        State,
        StudView,
        View,
        WidowView,
        deal,
        start_match,
    )
    from viuda.records import Record, RecordError, parse_records, read_records, write_records

    __version__: str
else:
    # Each layer loads when a name is first asked of it, so that `viuda rank` starts quickly.
    _LAYERS = ("errors", "cards", "games", "records", "bots", "analysis")

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'viuda' has no attribute {name!r}")
        if name == "envs":
            return import_module("viuda.envs")
        if name == "__version__":
            return import_module("importlib.metadata").version("viuda")
        layers = (import_module(f"viuda.{layer}") for layer in _LAYERS)
        globals()[name] = next(getattr(layer, name) for layer in layers if hasattr(layer, name))
        return globals()[name]

    def __dir__() -> list[str]:
        return list(__all__)
