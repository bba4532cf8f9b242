"""`lookahead.play_ahead` again, compiled for whole batches. A test holds the two to agree."""

import numpy as np
from numpy.typing import NDArray

from viuda.compiling import kernel
from viuda.kernels.widow.layout import MOVES
from viuda.kernels.widow.lookahead import NEVER, Exchanges, Places, Start


def play_ahead(tables: Exchanges, start: Start, rivals: Places, turns: int) -> Places:
    others, guesses, size = rivals.shape
    endings = np.empty((size, 3, guesses * MOVES), np.int32)
    room = np.empty((others + 3, guesses * MOVES), np.uint32)
    # Unsigned, so that no look-up is checked for counting from the end.
    ranks, best, without, added = (table.view(np.uint32) for table in tables)
    _play(ranks, best, without, added, *start, rivals, turns, room, endings)
    return np.ascontiguousarray(endings.reshape(size, -1).T).reshape(3, guesses, MOVES, size)


@kernel
def _play(
    ranks: NDArray[np.uint32],
    best: NDArray[np.uint32],
    without: NDArray[np.uint32],
    added: NDArray[np.uint32],
    own: Places,
    left: Places,
    last: Places,
    rivals: Places,
    turns: int,
    room: NDArray[np.uint32],
    endings: Places,
) -> None:
    """All of a position's lines take each turn together, so that their look-ups overlap."""
    seats, lines = len(rivals) + 1, room.shape[1]
    widows, going_on = room[seats], room[seats + 1]
    for row in range(len(endings)):
        ends, count = endings[row, 2], 0
        for guess in range(rivals.shape[1]):
            for move in range(MOVES):
                line = guess * MOVES + move
                room[0, line], widows[line] = own[move, row], left[move, row]
                ends[line], going_on[count] = last[move, row], line
                count += last[move, row] > 1
            for seat in range(1, seats):
                for move in range(MOVES):
                    room[seat, guess * MOVES + move] = rivals[seat - 1, guess, row]
        for turn in range(1, turns + 1):
            hands, playing, count = room[turn % seats], count, 0
            for number in range(playing):
                line = going_on[number]
                hand, widow, swap = hands[line], widows[line], 0
                for place in range(5):
                    swap = max(swap, best[16 * hand + ranks[place, widow]])
                better = max(swap >> 8, widow)
                swapped = added[16 * without[16 * widow + (swap >> 4 & 15)] + (swap & 15)]
                stuck, takes = better <= hand, better == widow
                after = swapped + takes * (hand - swapped)
                widows[line], hands[line] = after + stuck * (widow - after), max(hand, better)
                ends[line] = min(ends[line], turn + seats + (not stuck) * NEVER)
                going_on[count] = line
                count += turn + 1 < ends[line]
        for line in range(lines):
            endings[row, 0, line], endings[row, 1, line] = room[0, line], room[1, line]
        for seat in range(2, seats):
            for line in range(lines):
                endings[row, 1, line] = min(endings[row, 1, line], room[seat, line])
