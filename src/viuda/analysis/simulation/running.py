"""Measuring bots against each other over many deals, or many whole games.

A kernel plays when the game has one for all the bots named, and the engine otherwise. To give a
game a kernel, see `scoring.py`.
"""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from os import PathLike
from typing import Any

from viuda.bots import Bot, make_bot
from viuda.bots.loading import is_own, load_bot
from viuda.errors import MalformedError, quoted
from viuda.games import find_game, start_match
from viuda.games.options import whole_number
from viuda.languages import _
from viuda.records.saving import Keep, saving

MOST_DEALS = 10**15
MOST_THREADS = 1024
# So many ordinary hands still make a file that `read_records` will open.
MOST_IN_A_FILE = 20_000


@dataclass(frozen=True)
class BotScore:
    """`score` is in the simulation's measure. `ci` is half its 95% interval, if there is one."""

    name: str
    score: float
    ci: float | None


@dataclass(frozen=True)
class Simulation:
    """`measure` is `loss_rate`, the share of deals paid, `bb_per_100`, the big blinds won in 100
    hands, or `win_rate`, the share of `games` won. `seconds` leaves out starting up and compiling.
    """

    game: str
    deals: int
    seed: int
    seconds: float
    moves_per_deal: float
    measure: str
    bots: tuple[BotScore, ...]
    games: int | None = None

    def as_json(self) -> dict[str, Any]:
        """What `viuda simulate --json` prints."""
        bots = [{"name": bot.name, self.measure: bot.score, "ci": bot.ci} for bot in self.bots]
        return {**vars(self), "bots": bots}


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    deals: int | None = None,
    *,
    games: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] | None = None,
    save: str | PathLike[str] | Keep | None = None,
    **options: Any,
) -> Simulation:
    """Play so many independent `deals`, or whole `games`, with the bots rotating through the seats.

    A bot is a name such as `"steady"`, a function from a view to a move, or `"mybot.py:play"`.
    `options` are as for `viuda.deal`, such as `wild="2"`, or with `games` as for `start_match`.
    One seed gives one result on any number of `threads`, or on the Dask `cluster` at that address.
    `progress` is told how many are done. Raises BotError, with the hand's record, if a bot fails.

    `save` is a new `.phhs` file for the hands, or a function that is given each one's Record, in
    order. It changes no result.
    """
    # These load NumPy, which importing the library does not.
    from viuda.analysis.simulation.parallel import on_cluster, on_threads, usable_cores
    from viuda.analysis.simulation.plan import GamesPlan, Plan
    from viuda.analysis.simulation.tally import Tally

    listed = bots.split(",") if isinstance(bots, str) else list(bots)
    if (deals is None) == (games is None):
        raise MalformedError("bad_argument", _("Give a number of deals or of games, but not both."))
    if games is None:
        setup = find_game(game).setup(len(listed), options)
        count = whole_number("deals", deals, 1, MOST_DEALS)
    else:
        setup = start_match(game, len(listed), seed=0, **options).state.setup
        count = games = whole_number("games", games, 1, MOST_DEALS)
    threads = whole_number(
        "threads", usable_cores() if threads is None else threads, 1, MOST_THREADS
    )
    seed = (
        secrets.randbelow(10**9)
        if seed is None
        else whole_number("seed", seed, -(2**63), 2**63 - 1)
    )
    names, players = zip(*(_named(bot, game) for bot in listed), strict=True)
    planned = setup, players, names, seed, save is not None
    plan = GamesPlan(*planned, options) if games else Plan(*planned)

    tally, hands = Tally(), 0
    with (
        _keeping(save, count) as keep,
        on_threads(plan, threads) if cluster is None else on_cluster(plan, cluster) as run,
    ):
        batches = plan.batches(count)
        began = time.perf_counter()
        for batch in run(batches):
            tally, hands = tally + batch.tally, hands + batch.hands
            _check_room(save, hands)
            for record in batch.records:
                keep(record)
            if progress is not None:
                progress(tally.deals)
        seconds = time.perf_counter() - began

    scale = plan.scoring.scale(setup)
    intervals = [tally.interval(bot) for bot in range(len(names))]
    scores = tuple(
        BotScore(name, scale * tally.mean(bot), None if ci is None else scale * ci)
        for bot, (name, ci) in enumerate(zip(names, intervals, strict=True))
    )
    return Simulation(
        setup.game, hands, seed, seconds, tally.moves / hands, plan.scoring.measure, scores, games
    )


def _keeping(save: object, deals: int) -> AbstractContextManager[Keep]:
    if save is None:
        return nullcontext(lambda _record: None)
    if callable(save):
        return nullcontext(save)
    if not isinstance(save, str | PathLike):
        text = _("save is the name of a file, or a function, not {it}.", it=quoted(save))
        raise MalformedError("bad_argument", text)
    _check_room(save, deals)
    return saving(save)


def _check_room(save: object, deals: int) -> None:
    if isinstance(save, str | PathLike) and deals > MOST_IN_A_FILE:
        text = _(
            "One file holds at most {most} deals. Save several, each with its own seed.",
            most=MOST_IN_A_FILE,
        )
        raise MalformedError("too_many_deals", text)


def _named(bot: str | Bot, game: str) -> tuple[str, str | Bot]:
    if callable(bot):
        return getattr(bot, "__name__", type(bot).__name__), bot
    if not isinstance(bot, str):
        text = _("A bot is a name or a function, not {it}.", it=quoted(bot))
        raise MalformedError("unknown_bot", text)
    if is_own(bot.strip()):
        return bot.strip(), load_bot(bot)
    name = bot.strip().lower()
    make_bot(name, game)  # refuses an unknown name before any work is done
    return name, name
