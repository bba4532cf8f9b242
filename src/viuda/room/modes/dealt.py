"""The usual table, whose cards are dealt to the phones."""

from dataclasses import replace
from random import SystemRandom

from viuda.games import Match
from viuda.languages import _
from viuda.room.model.mode import Mode, Waiting
from viuda.room.model.options import game_options
from viuda.room.model.people import Person
from viuda.room.model.phases import Lobby
from viuda.room.model.refusals import ConflictError, not_your_turn
from viuda.room.model.table import Table
from viuda.room.modes.dealt_actions import DEALT_ACTIONS
from viuda.room.modes.dealt_rebuys import REBUY_ACTIONS
from viuda.room.money import buy_ins, stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import come_back
from viuda.room.play import between_hands, ending, moves
from viuda.room.play.people_actions import PEOPLE_ACTIONS
from viuda.room.play.seat_actions import SEAT_ACTIONS
from viuda.room.play.turns import absentees, may_move, payers
from viuda.room.play.waiting import while_dealing


class Dealt(Mode):
    actions = PEOPLE_ACTIONS | SEAT_ACTIONS | DEALT_ACTIONS | REBUY_ACTIONS
    refusal = _("That is only for a game with real cards.")
    ends_with_the_night = True

    def fits(self, table: Table) -> bool:
        return True

    def start(self, table: Table, lobby: Lobby) -> Table:
        """Those who are away and have not asked for this game pay nothing, and keep their seats."""
        paying, away = payers(table, lobby), absentees(table, lobby)
        options = game_options(table.game, table.options)
        stacks = tuple(buy_ins.chips(table, table.people[lobby.seats[at].person]) for at in paying)
        match = Match.bought(table.game, stacks, options, SystemRandom())
        table = moves.begin(table, lobby.seats, match.seated(paying, len(lobby.seats)))
        for number in paying:
            table = stakes.pay_to_play(table, lobby.seats[number].person)
        for person in away:
            table = announce(table, "kept_place", person)
        return table

    def move(self, table: Table, person: Person, text: str) -> Table:
        if not may_move(table, person):
            raise not_your_turn()
        if table.dealing.paused:
            raise ConflictError("paused", _("The game is paused."))
        return come_back(moves.moved(table, text), person)

    def settled(self, table: Table) -> Table:
        while table.dealing.match.offer_is_moot:
            table = moves.moved(table)
        match = table.dealing.match
        if match.finished:
            return _finished(table)
        if not (match.open_ended and match.state.finished):
            return table
        table = between_hands.with_comings(table)
        return _finished(self.ended(table, None)) if between_hands.all_have_left(table) else table

    def waiting(self, table: Table) -> Waiting | None:
        return while_dealing(table)

    def ended(self, table: Table, by: int | None) -> Table:
        phase, match = table.dealing, table.dealing.match
        if match.state.finished:
            return replace(table, phase=replace(phase, match=match.call_last_deal()))
        played = phase.last or match.forfeited
        table = stakes.pay_out(table, phase) if played else stakes.follow(table, None)
        return ending.called_off(table, len(match.prelude + match.state.events))


def _finished(table: Table) -> Table:
    phase = table.dealing
    assert phase.last is not None
    table = ending.with_last_game(table, stakes.shares(table, phase))
    return ending.finished(table, phase, phase.last)
