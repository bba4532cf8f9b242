"""`viuda` as the browser tests run it: a test gets the same cards and bots' moves in every run.

Tokens and ids stay random. VIUDA_LATE names a kind of traffic to hold up, as in `late.py`.
"""

import os
from random import Random

from starlette.requests import Request
from starlette.responses import Response

from tests.browser.late import held_up
from viuda.bots import make_bot
from viuda.cli import main
from viuda.club.tournaments import at_club
from viuda.room.modes import dealt, real_cards, real_cards_actions
from viuda.room.runtime import workers
from viuda.web.app import create_app
from viuda.web.server import serving

LUCK = Random()


def seeded_bot(level, game):
    # It goes by what it sees, since the bots of earlier tests may still be playing.
    return lambda view: make_bot(level, game, Random(repr(view)))(view)


def rigged_app(site):
    app = create_app(site)
    if kind := os.environ.get("VIUDA_LATE"):
        app = held_up(app, kind)

    async def serve(scope, receive, send):
        if scope.get("path") != "/seed":
            return await app(scope, receive, send)
        LUCK.seed(await Request(scope, receive).body())
        at_club.GENERATOR = Random(LUCK.random())
        return await Response(status_code=204)(scope, receive, send)

    return serve


if __name__ == "__main__":
    for mode in (dealt, real_cards, real_cards_actions):
        mode.SystemRandom = lambda: Random(LUCK.random())
    workers.make_bot, serving.create_app = seeded_bot, rigged_app
    main()
