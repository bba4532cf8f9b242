"""A game with real cards: who dealt first, and what has been entered since."""

from typing import Any

from viuda.games import Game
from viuda.games.options import Options
from viuda.games.score import (
    Answered,
    BoughtIn,
    Counted,
    Dealer,
    Drawn,
    LastDeal,
    Left,
    Paid,
    Score,
    ScoreEntry,
)
from viuda.games.wire import Json
from viuda.room.model.options import game_options
from viuda.room.model.phases import Scoreboard


def write_scoreboard(scoreboard: Scoreboard) -> Json:
    score = scoreboard.score
    return {
        "stacks": list(score.opening),
        "dealer": score.first,
        "first_hand": scoreboard.first_hand,
        "untold": scoreboard.untold,
        # By number, so that a patch holds only the newest.
        "entries": {str(at): _write_entry(entry) for at, entry in enumerate(score.entries)},
    }


def read_scoreboard(data: Json, game: Game, options: Options) -> Scoreboard:
    score = Score.opened(game, tuple(data["stacks"]), game_options(game, options), data["dealer"])
    entries = [_read_entry(data["entries"][at]) for at in sorted(data["entries"], key=int)]
    return Scoreboard(score.replayed(entries), data["first_hand"], data["untold"])


def _write_entry(entry: ScoreEntry) -> list[object]:
    match entry:
        case Paid(seats):
            return ["paid", *seats]
        case Answered(seat, move):
            return ["answered", seat, move]
        case Dealer(seat):
            return ["dealer", seat]
        case LastDeal(now):
            return ["last_deal", now]
        case Left(seat):
            return ["left", seat]
        case BoughtIn(seat, amount):
            return ["bought_in", seat, amount]
        case Counted(chips, leaving, shared):
            return ["counted", list(chips), leaving, list(shared)]
        case Drawn(tables):
            return ["drawn", *map(list, tables)]


def _read_entry(data: list[Any]) -> ScoreEntry:
    match data:
        case ["paid", *seats]:
            return Paid(tuple(seats))
        case ["answered", seat, move]:
            return Answered(seat, move)
        case ["dealer", seat]:
            return Dealer(seat)
        case ["last_deal", now]:
            return LastDeal(now)
        case ["left", seat]:
            return Left(seat)
        case ["bought_in", seat, amount]:
            return BoughtIn(seat, amount)
        case ["counted", chips, leaving, shared]:
            return Counted(tuple(chips), leaving, tuple(shared))
        case ["drawn", *tables]:
            return Drawn(tuple(map(tuple, tables)))
    raise ValueError("not an entry of a score")
