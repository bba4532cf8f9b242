"""The guards that many table actions share: the phase, and having a seat."""

from viuda.languages import _
from viuda.room.model.action import Guard
from viuda.room.model.phases import Finished, Lobby, Playing
from viuda.room.model.table import Table

LOBBY = Guard(lambda t, p: isinstance(t.phase, Lobby), _("The game has already started."))
PLAYING = Guard(lambda t, p: isinstance(t.phase, Playing), _("No game is being played."))
FINISHED = Guard(lambda t, p: isinstance(t.phase, Finished), _("The game is not over."))
SEATED = Guard(Table.is_seated, _("You have no seat."))
ASKED_ALREADY = _("You have already asked to go on.")
RUNNING = Guard(lambda t, p: not t.dealing.paused, _("The game is paused."))
