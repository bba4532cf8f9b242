"""Practice against bots: the drills, and a moment from a past hand tried again."""

from collections.abc import Callable
from random import Random
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from viuda.analysis.drills import DRILLS, SEEDS, find_position
from viuda.games.options import one_of
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.refusals import NotFoundError
from viuda.room.play.practice import Practice
from viuda.web.api.caller import answer, confide
from viuda.web.api.history import charge, finished_hand
from viuda.web.pages.templating import request_language
from viuda.web.site import site_of

router = APIRouter(prefix="/api")

# What these count for against the rate of requests.
SEARCH_COST = 100
PLAY_COST = 30

Seed = Annotated[int, Field(ge=0, lt=SEEDS)]


class Wish(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    topic: str
    seed: Seed | None = None


class Moves(BaseModel):
    """Every seat's moves so far. With `grade`, the answer is a verdict on the last."""

    model_config = ConfigDict(extra="forbid", strict=True)

    seed: Seed
    moves: list[str] = []
    grade: bool = False

    def made_in(self, practice: Practice, language: str) -> Json:
        return (practice.graded if self.grade else practice.played_on)(self.moves, language)


class Retry(Moves):
    step: int


def check_drill(game: str) -> None:
    if game not in DRILLS:
        raise NotFoundError("no_drill", _("We have no drills for a game of that name."))


@router.post("/drills/{game}")
async def deal_drill(request: Request, game: str, wish: Wish) -> Response:
    check_drill(game)
    topic, language = one_of("topic", wish.topic, DRILLS[game].topics), request_language(request)

    def search() -> Json:
        seed, moves = find_position(game, topic, Random(wish.seed))
        return Practice.of_drill(game, seed, language).played_on(moves, language)

    return await _worked_out(request, game, SEARCH_COST, search)


@router.post("/drills/{game}/moves")
async def play_drill(request: Request, game: str, body: Moves) -> Response:
    check_drill(game)
    language = request_language(request)
    practice = Practice.of_drill(game, body.seed, language)
    return await _worked_out(request, game, PLAY_COST, lambda: body.made_in(practice, language))


@router.post("/tables/{table}/hands/{hand}/practice")
async def try_again(request: Request, table: str, hand: int, body: Retry) -> Response:
    live, person = await confide(request, table)
    past, language = await finished_hand(live, hand), request_language(request)

    def play() -> Json:
        practice = Practice.of_past(live.table, past, person, body.step, body.seed)
        return body.made_in(practice, language)

    return await _worked_out(request, live.table.game.name, PLAY_COST, play)


async def _worked_out(
    request: Request, game: str, cost: float, job: Callable[[], Json]
) -> Response:
    charge(request, cost)
    workers = site_of(request).room.workers
    [done] = await workers.coach("practice", game, [job], request.is_disconnected)
    return answer(done)
