"""The one interface that every game meets, and the list of games."""

from viuda.games.game import Game
from viuda.games.hand.event import Event
from viuda.games.hand.move import Move
from viuda.games.hand.result import Pot, Result
from viuda.games.hand.state import Setup, State
from viuda.games.hand.view import View
from viuda.games.listed import GAMES, deal, find_game, register, start_match
from viuda.games.match import Match
from viuda.games.stud.view import StudView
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
