"""What a table waits for, when it cannot go on by itself."""

from typing import NamedTuple

from viuda.languages import Text, _, listing
from viuda.room.model.phases import Finished, Lobby, Playing
from viuda.room.model.table import Table
from viuda.room.modes.score_keeping import offered_to
from viuda.room.play.moves import too_few
from viuda.room.play.turns import PlayedBy, awaited, can_deal, payers, turn_of


class Waiting(NamedTuple):
    """`people` are those who can end the wait, if they are known."""

    reason: str
    people: list[int]
    text: Text


_HOLDS = {
    "break": _("The tournament is taking a break."),
    "final_table": _("Waiting for the other tables, before the draw for the final table."),
    "players": _("Waiting for the other tables."),
    None: _("The next hand is about to be dealt."),
}


def waiting(table: Table) -> Waiting | None:
    match phase := table.phase:
        case Lobby():
            return _in_the_lobby(table, phase)
        case Playing() if table.real_cards:
            return _at_real_cards(table)
        case Playing():
            return _in_play(table, phase)
        case Finished() if table.orders:
            return None
        case Finished():
            people = awaited(table) or [table.host]
            return Waiting(
                "rematch",
                people,
                _("Waiting for {names} to play again.", names=_names(table, people)),
            )


def _names(table: Table, people: list[int]) -> Text:
    return listing(table.people[who].name for who in people)


def _in_the_lobby(table: Table, lobby: Lobby) -> Waiting:
    paying, host = payers(table, lobby), table.people[table.host]
    if len(paying) >= table.game.players[0]:
        return Waiting(
            "start", [host.id], _("Waiting for {name} to start the game.", name=host.name)
        )
    away = [person for number, _seat, person in table.seated() if number not in paying]
    return Waiting("players", [person.id for person in away], too_few(away))


def _at_real_cards(table: Table) -> Waiting:
    if asked := offered_to(table):
        text = _(
            "Waiting for {name} to decide on a rebuy, or for the host to decline it.",
            name=asked.name,
        )
        return Waiting("rebuy", [asked.id, table.host], text)
    if table.game.losers_pay:
        return Waiting("paid", [], _("Waiting to hear who lost the deal."))
    return Waiting("counts", [], _("Waiting for the chips to be counted."))


def _in_play(table: Table, phase: Playing) -> Waiting | None:
    if phase.paused:
        return Waiting("resume", [table.host], _("The game is paused."))
    if turn := turn_of(table):
        who, name = turn.person.id, turn.person.name
        if turn.played_by is PlayedBy.PERSON:
            return Waiting("move", [who], _("Waiting for {names}.", names=name))
        if turn.played_by is PlayedBy.STAND_IN and phase.match.state.stake_due:
            text = _(
                "Waiting for {name} to decide on a rebuy, or for the host to decline it.", name=name
            )
            return Waiting("rebuy", [who, table.host], text)
        return None
    if table.orders and not can_deal(table):
        return Waiting("tournament", [], _HOLDS[table.orders.hold])
    if not can_deal(table):
        text = _("A hand needs two players with chips. Someone must sit in, rebuy or join.")
        return Waiting("players", [], text)
    if table.options["pace"] and (people := awaited(table)):
        return Waiting("continue", people, _("Waiting for {names}.", names=_names(table, people)))
    return None
