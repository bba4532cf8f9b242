import pytest

from tests.draw import Draw
from viuda.games import GAMES, register


@pytest.fixture
def draw():
    """The draw game, offered for as long as one test lasts."""
    register(Draw())
    yield "draw"
    del GAMES["draw"]


@pytest.fixture(params=[*GAMES, "draw"])
def any_game(request):
    return request.getfixturevalue("draw") if request.param == "draw" else request.param
