"""The end of a game: paid out and finished, or called off and back in the lobby."""

from collections.abc import Iterable
from dataclasses import replace

from viuda.languages import Text
from viuda.room.model.mode import mode_of
from viuda.room.model.past_hand import PastHand
from viuda.room.model.phases import Finished, Lobby, Playing, Scoreboard, Seat, SeatState
from viuda.room.model.table import Table
from viuda.room.money import stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import fill_lobby


def kept_open(table: Table) -> Text | None:
    """Why the table can be neither deleted nor pruned, if it cannot."""
    return mode_of(table).keeps_open(table) if isinstance(table.phase, Playing) else None


def ended(table: Table) -> Table:
    """A game that its players have not ended, as its last finished hand or entry left it."""
    return mode_of(table).ended(table, None) if isinstance(table.phase, Playing) else table


def finished(table: Table, phase: Playing, ending: PastHand | Scoreboard) -> Table:
    table, tally = stakes.pay_out(table, phase), phase.tally
    stayed = set(tally.state.setup.order) - tally.forfeited
    if tally.forfeited and not tally.winners:
        table = announce(table, "refunded")
    elif len(stayed) == 1 and (seat := phase.seats[tally.winners[0]]):
        table = announce(table, "stayed", table.people[seat.person])
    over = Finished(seats=phase.seats, chips=tally.stacks, ending=ending, last_deal=tally.last_deal)
    return replace(table, phase=over)


def with_last_game(table: Table, people: Iterable[int]) -> Table:
    """They may review the game that is being dealt, once it is over."""
    hands = range(table.dealing.first_hand, table.counts.hands + 1)
    for who in people:
        table = table.with_person(replace(table.people[who], last_game=hands))
    return table


def called_off(table: Table, told: int) -> Table:
    """The hand in play, which has `told` so many events, leaves a gap in the numbers."""
    phase, counts = table.phase, table.counts
    seats = tuple(
        Seat(seat.person) for seat in phase.seats if seat and seat.state is not SeatState.LEAVING
    )
    counts = replace(counts, turns=counts.turns + 1, events=counts.events + told)
    return fill_lobby(replace(table, phase=Lobby(seats=seats), counts=counts))
