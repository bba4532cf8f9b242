"""A tournament's orders to one of its tables: the level, who is out, and whether it may deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

# The words are stored. A table is `closed` once it has been broken up or the tournament is over.
Hold = Literal["break", "final_table", "players", "closed"]


@dataclass(frozen=True, kw_only=True)
class Orders:
    """A table reports each hand as it ends, and deals again once that hand has been `cleared`.

    So the tournament alone decides who is out and who moves. `number` is None at the final table.
    The mappings go by person: the entrant that they are, and where those went who have gone.
    """

    tournament: str
    number: int | None
    level: int = 1
    reported: int = 0
    cleared: int = 0
    hold: Hold | None = None
    entrants: Mapping[int, int] = field(default_factory=dict)
    moved: Mapping[int, str] = field(default_factory=dict)
    places: Mapping[int, int] = field(default_factory=dict)
