"""Practice against bots: the drills, and a moment from a past hand tried again."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from viuda.analysis.drills import DRILLS, SEEDS, find_position
from viuda.games.options import one_of
from viuda.json_fields import NoOtherFields, cannot_be
from viuda.languages import _
from viuda.room.model.refusals import NotFoundError
from viuda.room.practice import Practice
from viuda.service.caller import Caller
from viuda.service.history import finished_hand
from viuda.service.rate_limits import DRILL_SEARCH_COST, PRACTICE_COST
from viuda.view_types import Answer


@dataclass(frozen=True, kw_only=True)
class _Seeded(NoOtherFields):
    seed: int | None

    def __post_init__(self) -> None:
        if not 0 <= (self.seed or 0) < SEEDS:
            raise cannot_be("seed", self.seed)


@dataclass(frozen=True, kw_only=True)
class Wish(_Seeded):
    topic: str
    seed: int | None = None


@dataclass(frozen=True, kw_only=True)
class Moves(_Seeded):
    """Every seat's moves so far. With `grade`, the answer is a verdict on the last."""

    seed: int
    moves: tuple[str, ...] = ()
    grade: bool = False

    def made_in(self, practice: Practice, language: str) -> Answer:
        return (practice.graded if self.grade else practice.played_on)(list(self.moves), language)


@dataclass(frozen=True, kw_only=True)
class Retry(Moves):
    step: int


def check_drill(game: str) -> None:
    if game not in DRILLS:
        raise NotFoundError("no_drill", _("We have no drills for a game of that name."))


async def deal_drill(caller: Caller, game: str, wish: Wish) -> Answer:
    check_drill(game)
    topic, language = one_of("topic", wish.topic, DRILLS[game].topics), caller.language

    def search() -> Answer:
        seed, moves = find_position(game, topic, Random(wish.seed))
        return Practice.of_drill(game, seed, language).played_on(moves, language)

    return await _worked_out(caller, game, DRILL_SEARCH_COST, search)


async def play_drill(caller: Caller, game: str, moves: Moves) -> Answer:
    check_drill(game)
    practice = Practice.of_drill(game, moves.seed, caller.language)
    return await _worked_out(
        caller, game, PRACTICE_COST, lambda: moves.made_in(practice, caller.language)
    )


async def try_again(caller: Caller, table: str, hand: int, retry: Retry) -> Answer:
    live, person = await caller.as_card_holder(table)
    past = await finished_hand(live, hand)

    def play() -> Answer:
        practice = Practice.of_past(live.table, past, person, retry.step, retry.seed)
        return retry.made_in(practice, caller.language)

    return await _worked_out(caller, live.table.game.name, PRACTICE_COST, play)


async def _worked_out(caller: Caller, game: str, cost: float, job: Callable[[], Answer]) -> Answer:
    caller.charge(cost)
    [done] = await caller.room.workers.coach("practice", game, [job], caller.gone)
    return done
