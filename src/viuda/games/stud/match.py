"""Between hands of stud: the button moves, and the blinds may rise."""

from viuda.games.hand.state import seats_after
from viuda.games.options import Options
from viuda.games.stud.hand import StudSetup
from viuda.games.stud.rules import blind_seats


def next_button(last: StudSetup, stacks: tuple[int, ...]) -> int:
    seats = seats_after(last.dealer, stacks)
    # With two left the other player posts the big blind, and nobody posts it twice running.
    if len(seats) == 2 and seats[1] == blind_seats(last.order)[1]:
        return seats[1]
    return seats[0]


def next_blinds(
    options: Options, last: StudSetup, stacks: tuple[int, ...], number: int
) -> tuple[int, int]:
    every = options["blinds_double"]
    small, big = last.blinds if every else options["blinds"]
    # Once the big blind covers every stack, a higher one would change nothing.
    if every and (number - 1) % every == 0 and big < max(stacks):
        return 2 * small, 2 * big
    return small, big
