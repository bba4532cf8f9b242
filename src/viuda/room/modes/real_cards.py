"""A table at which people play with real cards, and which only keeps the score."""

from dataclasses import replace
from random import SystemRandom

from viuda.games.score import Counted, LastDeal, Score
from viuda.languages import Text, _
from viuda.room.model.mode import Mode, Waiting
from viuda.room.model.options import game_options
from viuda.room.model.people import Person
from viuda.room.model.phases import Lobby, Scoreboard, Scoring, Seat
from viuda.room.model.refusals import not_now, not_your_turn
from viuda.room.model.table import LastPlay, Table
from viuda.room.modes import real_cards_views, score_keeping
from viuda.room.modes.real_cards_actions import SCORE_ACTIONS
from viuda.room.money import buy_ins, stakes
from viuda.room.play import ending
from viuda.room.play.people_actions import PEOPLE_ACTIONS
from viuda.room.play.seat_actions import SEAT_ACTIONS
from viuda.room.play.waiting import for_a_rebuy
from viuda.view_types.table import ModeFields, Occupant, TableBoard


class RealCards(Mode):
    actions = PEOPLE_ACTIONS | SEAT_ACTIONS | SCORE_ACTIONS
    refusal = _("That is not for a game with real cards.")
    needs_devices = False

    def fits(self, table: Table) -> bool:
        return bool(table.options["real_cards"])

    def start(self, table: Table, lobby: Lobby) -> Table:
        """Everybody who is named pays, and plays their own cards."""
        options = game_options(table.game, table.options)
        stacks = tuple(buy_ins.chips(table, table.people[seat.person]) for seat in lobby.seats)
        score = Score.opened(table.game, stacks, options, SystemRandom())
        counts = replace(table.counts, games=table.counts.games + 1)
        table = replace(table, counts=counts, last_play=LastPlay(table.at, table.host))
        seats = tuple(Seat(seat.person) for seat in lobby.seats)
        return score_keeping.showing(table, Scoreboard(score, counts.hands + 1), seats)

    def move(self, table: Table, person: Person, text: str) -> Table:
        """The only move is the answer to a rebuy."""
        if not score_keeping.may_answer(table, person):
            raise not_your_turn()
        return score_keeping.signed(score_keeping.answer(table, text), person)

    def settled(self, table: Table) -> Table:
        table = score_keeping.with_comings(table)
        if not score_keeping.score_of(table).finished:
            return table
        table = score_keeping.without_early_leavers(table)
        assert isinstance(table.phase, Scoring)
        return ending.finished(table, table.phase, table.phase.scoreboard)

    def waiting(self, table: Table) -> Waiting:
        if asked := score_keeping.offered_to(table):
            return for_a_rebuy(table, asked)
        if table.game.losers_pay:
            return Waiting("paid", [], _("Waiting to hear who lost the deal."))
        return Waiting("counts", [], _("Waiting for the chips to be counted."))

    def ended(self, table: Table, by: int | None) -> Table:
        table = replace(table, last_play=LastPlay(table.last_play.at, by or table.last_play.by))
        scoreboard = score_keeping.scoreboard_of(table)
        score = scoreboard.score
        if why := self.keeps_open(table):
            raise not_now(why)
        if counts := score.open_ended and score.implied_counts:
            return score_keeping.enter(table, Counted(counts))
        if not (score.loss or score.forfeited):
            return ending.called_off(stakes.follow(table, None), scoreboard.told)
        while score.state.stake_due:
            score = score_keeping.score_of(table := score_keeping.answer(table))
        return table if score.finished else score_keeping.enter(table, LastDeal(now=True))

    def keeps_open(self, table: Table) -> Text | None:
        score = score_keeping.score_of(table)
        if table.club_link and score.open_ended and not score.implied_counts:
            return _("Count the chips first, or undo every entry and go back to the lobby.")
        return None

    def knows_places(self, table: Table) -> bool:
        return table.game.losers_pay

    def shared(self, table: Table) -> int:
        scoreboard = score_keeping.kept(table)
        if not (scoreboard and (chips := sum(scoreboard.score.shared))):
            return 0
        return round(scoreboard.score.worth_of_chips(chips) * table.stake)

    def most_seats(self, table: Table) -> int:
        return table.game.most_with_real_cards

    def board(
        self, table: Table, person: Person | None, seats: list[Occupant], language: str
    ) -> TableBoard | None:
        scoreboard = score_keeping.kept(table)
        return (
            real_cards_views.board(table, scoreboard, person, seats, language)
            if scoreboard
            else None
        )

    def view_fields(self, table: Table, language: str) -> ModeFields:
        scoreboard = score_keeping.kept(table)
        return real_cards_views.fields(table, scoreboard, language) if scoreboard else {}
