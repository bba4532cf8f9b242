"""What the card room offers, and whether it is ready."""

from viuda.bots import bot_names
from viuda.games import GAMES
from viuda.games.wire import Json
from viuda.room.model.options import TABLE_OPTIONS
from viuda.room.people.chat import REACTIONS
from viuda.service.caller import Caller
from viuda.view_types.offer import GameView, Offer


def _bots(caller: Caller, game: str) -> tuple[str, ...]:
    has_expert = caller.home.has_expert(game)
    return tuple(name for name in bot_names(game) if has_expert or name != "expert")


async def list_games(caller: Caller) -> Offer:
    games: list[GameView] = [
        {
            "name": game.name,
            "title": game.title.say(caller.language),
            "least_players": game.players[0],
            "most_players": game.players[-1],
            "most_with_real_cards": game.most_with_real_cards,
            "bots": _bots(caller, game.name),
            "options": [option.describe(caller.language) for option in game.options],
        }
        for game in GAMES.values()
    ]
    options = [option.describe(caller.language) for option in TABLE_OPTIONS]
    return {"games": games, "table_options": options, "reactions": REACTIONS}


async def check_health(caller: Caller) -> Json:
    await caller.room.log.check()
    return {"ready": True}
