"""Where a widow deal's facts lie in an array, for the kernels and for the network alike.

A deal is its rules, how far it has come, then the widow and each hand. Beside it each seat has a
record of what the whole table has seen it do. Seats are places in the order of play.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.cards import RANKS
from viuda.errors import IllegalError
from viuda.games.widow import rules as sheet
from viuda.games.widow.rules import WidowRules
from viuda.languages import _

Deal = NDArray[np.int64]
Records = NDArray[np.int16]

PLAYERS, CARDS, WILD = range(3)
CLOSED_KNOCKING, CLOSED_PASSING, TURNING_UP, OPEN_PASSING, ALL_BUT_BEST_PAY = range(3, 8)
TO_ACT, MOVES_MADE, PASSES, KNOCKER, OPEN = range(8, 13)
WIDOW = 13
HANDS = WIDOW + 5
MOST_PLAYERS = 9
SIZE = 64

NOBODY = -1
NO_WILD = len(RANKS)
UNSEEN = 56  # in place of a card

# A swap is SWAP + 5 * (the place given from the hand) + (the place taken from the widow).
KNOCK, TAKE, PASS, SWAP = range(4)
MOVES = SWAP + 5 * 5

# A record: who plays the seat, its turns and swaps so far, and its last move before a closed widow
# and its last of all. Then a bit for each rank that, with its present hand, it passed over, laid
# down, picked as the widow's highest, and picked from under a higher. Then the two cards of its
# last swap, the cards that it was seen to pick up and still holds, and the widow as it left it.
PLAYER, TURNS, SWAPS, LAST_CLOSED, LAST = range(5)
PASSED_OVER, LAID_DOWN, PICKED_HIGH, PICKED_LOW, LAID, PICKED, HELD = range(5, 12)
LEFT = HELD + 5
RECORD = LEFT + 5
KEPT_CLOSED, TOOK_CLOSED, PASSED_CLOSED, KEPT, TOOK, PASSED, SWAPPED = range(1, 8)

# Who plays a seat. Of somebody unknown, the expert supposes a RIVAL and the coach a PERSON.
RIVAL, PERSON = range(2)
LEVELS = {"random": 2, "easy": 3, "steady": 4, "expert": 5}

# The rules that `new_deal` reads, and those that cannot change who pays in one deal.
_PLAYED = {"wilds", "jokers", "closed_moves", "all_pass", "all_but_best_pay", "open_passing"}
_BESIDE_THE_PLAY = {"rebuys", "rebuy_stakes", "clockwise"}


def supports(rules: WidowRules, players: int) -> bool:
    """Whether an array can hold such a deal. A rule that it has no place for must be as usual."""
    usual = sheet.VARIANTS[rules.name].house_rules()
    changed = {name for name, value in rules.house_rules().items() if value != usual.get(name)}
    return (
        players <= MOST_PLAYERS
        and changed <= _PLAYED | _BESIDE_THE_PLAY
        and rules.closed_moves in ("knock", "pass", "both")
        and rules.all_pass in ("show", "open")
    )


def new_deal(rules: WidowRules, players: int, wild: str | None) -> Deal:
    """A deal under these rules, before its cards."""
    if not supports(rules, players):
        raise IllegalError("no_kernel", _("The expert and the coach do not know these rules."))
    deal = np.zeros(SIZE, np.int64)
    deal[PLAYERS] = players
    deal[CARDS] = len(rules.ranker(wild).dealt_from.cards)
    deal[WILD] = wild_number(wild)
    deal[CLOSED_KNOCKING] = sheet.KNOCK in rules.moves_while_closed
    deal[CLOSED_PASSING] = sheet.PASS in rules.moves_while_closed
    deal[TURNING_UP] = rules.all_pass == "open"
    deal[OPEN_PASSING] = rules.open_passing
    deal[ALL_BUT_BEST_PAY] = rules.all_but_best_pay
    deal[KNOCKER] = NOBODY
    return deal


def wild_number(wild: str | None) -> int:
    return NO_WILD if wild is None else RANKS.index(wild)


def new_records(players: NDArray[np.integer]) -> Records:
    """Records with no move in them, for an array of who plays each seat."""
    records = np.zeros((*players.shape, RECORD), np.int16)
    records[..., PLAYER], records[..., LAID:] = players, UNSEEN
    return records


def note_move(
    record: Records, move: int, was_open: int, before: NDArray[np.int64], after: NDArray[np.int64]
) -> None:
    """Enter a move in its maker's record, from the open widow's cards before and after it.

    Of a swap's number only the place in the widow is read. Numba compiles this too.
    """
    record[TURNS] += 1
    record[LAST] = min(move, SWAP) + (KEPT if was_open else KEPT_CLOSED)
    if not was_open:
        record[LAST_CLOSED] = record[LAST]
    offered = 0
    for place in range(5):
        offered |= 1 << (before[place] >> 2)
        record[LEFT + place] = after[place]
        if move == TAKE:
            record[HELD + place] = before[place]
    if move == TAKE:
        record[LAID] = record[PICKED] = UNSEEN
        record[PASSED_OVER] = record[LAID_DOWN] = record[PICKED_HIGH] = record[PICKED_LOW] = 0
    elif move < SWAP:
        record[PASSED_OVER] |= offered * was_open
    else:
        laid, picked = after[(move - SWAP) % 5], before[(move - SWAP) % 5]
        record[SWAPS] += 1
        record[LAID], record[PICKED], rank = laid, picked, 1 << (picked >> 2)
        record[PASSED_OVER] |= offered - rank
        record[LAID_DOWN] |= 1 << (laid >> 2)
        record[PICKED_LOW if offered >= 2 * rank else PICKED_HIGH] |= rank
        free = 0
        for place in range(5):
            if record[HELD + place] == record[LAID]:
                free = place
                break
            if record[HELD + place] == UNSEEN:
                free = place
        record[HELD + free] = record[PICKED]
