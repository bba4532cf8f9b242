"""A table of a tournament with real cards. It only leads a TV to the clock, by its code."""

from viuda.room.model.table import Table
from viuda.room.modes.tournament_table import TournamentTable


class TournamentTv(TournamentTable):
    actions = {}  # noqa: RUF012

    def fits(self, table: Table) -> bool:
        return super().fits(table) and bool(table.options["real_cards"])
