"""The kinds of table: dealt on the phones, with real cards, or in a tournament."""

from viuda.room.model.mode import MODES
from viuda.room.modes.dealt import Dealt
from viuda.room.modes.real_cards import RealCards
from viuda.room.modes.tournament_table import TournamentTable
from viuda.room.modes.tournament_tv import TournamentTv

# A table has the first that fits it.
MODES.extend([TournamentTv(), TournamentTable(), RealCards(), Dealt()])
