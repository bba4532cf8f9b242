"""Going through a player's decisions in a record, each judged by what they knew then."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from viuda.analysis.prospects import prospects
from viuda.games import Move, View
from viuda.games.widow.rules import REBUY
from viuda.languages import Text, _
from viuda.records import Record

WORLDS_TO_CHOOSE, WORLDS_TO_MEASURE = 1024, 2048
# In standard errors. A game has some hundred decisions, and chance alone should condemn none.
SURE = 3.0


@dataclass(frozen=True)
class Decision:
    """`action` is the number of the record's action, from 1.

    `cost` is the chips that `move` gave up, on average, against `best`, and `error` is its standard
    error. A `mistake` is a cost that is both beyond that error and large enough to matter.
    """

    action: int
    move: Move
    best: Move
    cost: float
    error: float
    mistake: bool
    text: Text


def review_hand(record: Record, seat: int, seed: int = 0) -> list[Decision]:
    """Each decision of one player, in order. `p1` is seat 0."""
    turns = list(_turns(record, seat))
    return [_judged(action, view, move, Random(f"{seed} {action}")) for action, view, move in turns]


def _turns(record: Record, seat: int) -> Iterator[tuple[int, View, Move]]:
    next(record.states()).view(seat)  # refuses a seat that is not there
    for action, (before, after) in enumerate(pairwise(record.states()), 1):
        if before.to_act == seat and after.events != before.events:
            move = record.game.verbs.move_of(after.events[len(before.events)])
            assert move is not None
            yield action, before.view(seat, recall=True), move


def _judged(action: int, view: View, move: Move, generator: Random) -> Decision:
    if REBUY in view.legal_moves:
        # A record leaves out the players who have gone, and with them the size of the pot.
        name = view.name_move(move)
        text = _("{move}: a matter of stakes, which is not judged.", move=name)
        return Decision(action, move, move, 0.0, 0.0, False, text)
    weighed = prospects(view, generator.getrandbits(63), WORLDS_TO_CHOOSE)
    best, cost, error = next(iter(weighed.gains)), 0.0, 0.0
    if best != move:
        # The best of many noisy estimates is flattered by its luck, so it is measured afresh.
        weighed = prospects(view, generator.getrandbits(63), WORLDS_TO_MEASURE, (move, best))
        cost, error = weighed.lead(best, over=move)
    played = weighed.texts[move]
    if cost <= 0:
        text = _("{played} No move was found to be better.", played=played)
        return Decision(action, move, move, 0.0, error, False, text)
    mistake = cost > SURE * error and cost >= weighed.trifle
    if mistake:
        text = _(
            "{played} There was a better move. {best}", played=played, best=weighed.texts[best]
        )
    else:
        text = _("{played} That is about as good as the best move.", played=played)
    return Decision(action, move, best, cost, error, mistake, text)
