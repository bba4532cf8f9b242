"""The one interface that every game meets, and the list of games."""

from viuda.games.event import Event
from viuda.games.game import Game
from viuda.games.listed import GAMES, deal, find_game, register, start_match
from viuda.games.match import Match
from viuda.games.move import Move
from viuda.games.result import Pot, Result
from viuda.games.state import Setup, State
from viuda.games.stud.view import StudView
from viuda.games.view import View
from viuda.games.widow.view import WidowView

__all__ = [
    "GAMES",
    "Event",
    "Game",
    "Match",
    "Move",
    "Pot",
    "Result",
    "Setup",
    "State",
    "StudView",
    "View",
    "WidowView",
    "deal",
    "find_game",
    "register",
    "start_match",
]
