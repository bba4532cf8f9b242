"""Blind schedules: the one that an organiser gives, and one suggested for the time at hand."""

from viuda.club.model.limits import MOST_LEVELS
from viuda.club.model.tournament import GAME
from viuda.club.model.tournament_clock import Level
from viuda.errors import MalformedError
from viuda.games.options import MOST_CHIPS, Number
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.currency import Decimal
from viuda.view_types.tournament import LevelView

USUAL_MINUTES = 120
_MINUTES = Number("minutes", _("Minutes to play"), USUAL_MINUTES, least=10, most=24 * 60)
_LENGTH = Decimal("minutes", _("Minutes"), 10, least=0, most=24 * 60)
BLINDS, STACK = (
    next(each for each in GAME.options if each.name == name) for name in ("blinds", "stack")
)

# A tournament is about over when all its chips come to this many big blinds.
LAST_BIG_BLINDS = 10
SHORTEST_LEVEL = 4
BREAK, BETWEEN_BREAKS = 10, 60
_ROUND_BIG_BLINDS = [2, 4, 6, 8] + [
    first * 10**zeros for zeros in range(9) for first in (10, 16, 20, 30, 40, 60, 80)
]


def read_minutes(given: object) -> int:
    return USUAL_MINUTES if given is None else _MINUTES.read(given) or USUAL_MINUTES


def suggested(chips: int, first: tuple[int, int], minutes: int) -> tuple[Level, ...]:
    """Levels that take `chips` to a winner in about this time, and steep ones if it runs over."""
    last = min(chips / LAST_BIG_BLINDS, MOST_CHIPS)
    ladder = [first, *((big // 2, big) for big in _ROUND_BIG_BLINDS if first[1] < big <= last)]
    breaks = max(minutes - BETWEEN_BREAKS // 2, 0) // (BETWEEN_BREAKS + BREAK)
    playing = minutes - breaks * BREAK
    count = min(len(ladder), playing // SHORTEST_LEVEL, MOST_LEVELS // 2)
    rungs = [ladder[round(step * (len(ladder) - 1) / max(count - 1, 1))] for step in range(count)]
    length = 60 * round(playing / count)
    levels = [Level(length, blinds) for blinds in rungs]
    before = {round(count * number / (breaks + 1)) for number in range(1, breaks + 1)}
    for place in sorted(before - {0, count}, reverse=True):
        levels.insert(place, Level(60 * BREAK, None))
    return (*levels, *doubling(chips, rungs[-1], min(length, 60 * BREAK))[1:])


def doubling(chips: int, first: tuple[int, int], length: float) -> tuple[Level, ...]:
    """Until the big blind is half of all the chips."""
    levels, (small, big) = [Level(length, first)], first
    while 2 * big < min(chips, MOST_CHIPS):
        small, big = 2 * small, 2 * big
        levels.append(Level(length, (small, big)))
    return tuple(levels)


def read_levels(given: object) -> tuple[Level, ...]:
    listed = given if isinstance(given, list) else []
    known = (isinstance(each, dict) and each.keys() <= {"minutes", "blinds"} for each in listed)
    if not 0 < len(listed) <= MOST_LEVELS or not all(known):
        raise MalformedError(
            "bad_option",
            _(
                "levels must be a list of 1 to {most} levels, each with its minutes and blinds.",
                most=MOST_LEVELS,
            ),
        )
    levels = tuple(map(_read_level, listed))
    if not (levels[0].blinds and levels[-1].blinds):
        raise MalformedError("bad_option", _("The levels cannot begin or end with a break."))
    return levels


def _read_level(given: Json) -> Level:
    seconds = round(60 * _LENGTH.read(given.get("minutes", _LENGTH.default)), 1)
    if not seconds:
        raise MalformedError("bad_option", _("A level must last longer than 0 minutes."))
    if given.get("blinds") is None:
        return Level(seconds, None)
    small, big = BLINDS.read(given["blinds"])
    return Level(seconds, (small, big))


def level_json(level: Level, by_hands: bool = False) -> LevelView:
    blinds = list(level.blinds) if level.blinds else None
    if by_hands:
        return {"hands": level.length, "blinds": blinds}
    return {"minutes": round(level.length / 60, 2), "blinds": blinds}
