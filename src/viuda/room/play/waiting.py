""" "Waiting for Bo": what a table waits for, when it cannot go on by itself."""

from viuda.languages import Text, _, listing
from viuda.room.model.mode import Waiting, mode_of, offers
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Lobby
from viuda.room.model.table import Table
from viuda.room.play.moves import too_few
from viuda.room.play.turns import PlayedBy, absentees, awaited, can_deal, payers, turn_of


def waiting(table: Table) -> Waiting | None:
    match phase := table.phase:
        case Lobby():
            return _in_the_lobby(table, phase)
        case Finished() if not offers(table, "rematch"):
            return None
        case Finished():
            people = awaited(table) or [table.host]
            return Waiting(
                "rematch",
                people,
                _("Waiting for {names} to play again.", names=_names(table, people)),
            )
    return mode_of(table).waiting(table)


def _names(table: Table, people: list[int]) -> Text:
    return listing(table.people[who].name for who in people)


def _in_the_lobby(table: Table, lobby: Lobby) -> Waiting:
    paying, host = payers(table, lobby), table.people[table.host]
    if len(paying) >= table.game.players[0]:
        return Waiting(
            "start", [host.id], _("Waiting for {name} to start the game.", name=host.name)
        )
    return Waiting("players", [each.id for each in absentees(table, lobby)], too_few(table, lobby))


def for_a_rebuy(table: Table, person: Person) -> Waiting:
    text = _(
        "Waiting for {name} to decide on a rebuy, or for the host to decline it.", name=person.name
    )
    return Waiting("rebuy", [person.id, table.host], text)


def while_dealing(table: Table) -> Waiting | None:
    phase = table.dealing
    if phase.paused:
        return Waiting("resume", [table.host], _("The game is paused."))
    if turn := turn_of(table):
        who, name = turn.person.id, turn.person.name
        if turn.played_by is PlayedBy.PERSON:
            return Waiting("move", [who], _("Waiting for {names}.", names=name))
        if turn.played_by is PlayedBy.STAND_IN and phase.match.state.stake_due:
            return for_a_rebuy(table, turn.person)
        return None
    if not can_deal(table):
        text = _("A hand needs two players with chips. Someone must sit in, rebuy or join.")
        return Waiting("players", [], text)
    if table.options["pace"] and (people := awaited(table)):
        return Waiting("continue", people, _("Waiting for {names}.", names=_names(table, people)))
    return None
