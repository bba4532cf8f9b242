"""Judging a move that was made, and each of a player's moves in a record, by what they knew."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random

from viuda.analysis.coach.weighing import told_of, weigh
from viuda.errors import MalformedError
from viuda.games import Move, View
from viuda.games.hand.event import Names
from viuda.games.hand.view import Bots
from viuda.games.widow.rules import REBUY
from viuda.languages import DEFAULT, _, choose_locale
from viuda.records import Record

WORLDS_TO_CHOOSE, WORLDS_TO_MEASURE = 1024, 2048


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """`cost` is the chips that `move` gave up against `best`, and `error` is its standard error.

    A `mistake` is a cost that is both beyond that error and large enough to matter, and a move
    `as_good` has none to speak of. `text` has the figures in words, and `reason` says why.
    `value` is the chips that `move` gains on average, or None if it is not judged.
    """

    move: Move
    best: Move
    value: float | None = None
    cost: float = 0.0
    error: float = 0.0
    mistake: bool = False
    as_good: bool = True
    text: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Decision(Verdict):
    """The verdict on the record's `action` of this number, from 1."""

    action: int


def review(
    record: Record, seat: int, *, bots: Bots = (), language: str = DEFAULT, seed: int = 0
) -> list[Decision]:
    """Each decision of one player in a hand, in order. `p1` is seat 0."""
    if not isinstance(record, Record):
        text = _("A review takes one record, such as read_records(path)[0] or Record.of(state).")
        raise MalformedError("bad_argument", text)
    language, decisions = choose_locale(language), []
    for action, view, move in list(_turns(record, seat)):
        if REBUY in view.legal_moves:
            verdict = _unjudged(view, move, language)
        else:
            luck = Random(f"{seed} {action}").getrandbits(63)
            verdict = judge(
                told_of(view, bots), move, record.names, language, luck, record.currency
            )
        decisions.append(Decision(action=action, **vars(verdict)))
    return decisions


def judge(
    view: View,
    move: Move,
    names: Names | None = None,
    language: str = DEFAULT,
    seed: int = 0,
    currency: str | None = None,
) -> Verdict:
    """How a legal move of the seat on turn compares with the best."""
    luck, weighing = Random(seed), partial(weigh, view, names, currency=currency)
    weighed = weighing(luck.getrandbits(63), WORLDS_TO_CHOOSE)
    best, cost, error = weighed.moves[0], 0.0, 0.0
    if best != move:
        # The best of many noisy estimates is flattered by its luck, so it is measured afresh.
        weighed = weighing(luck.getrandbits(63), WORLDS_TO_MEASURE, (move, best))
        cost, error = weighed.lead(best, over=move)
    if cost <= 0:
        best, cost = move, 0.0
    mistake, as_good = weighed.is_mistake(move, best), weighed.is_as_good(move, best)
    figures = {"played": weighed.figures[move], "best": weighed.figures[best]}
    if move == best:
        text = _("{played} No move was found to be better.", played=figures["played"])
    elif as_good:
        text = _("{played} That is about as good as the best move.", played=figures["played"])
    elif mistake:
        text = _("{played} There was a better move. {best}", **figures)
    else:
        text = _("{played} Another move looks a little better. {best}", **figures)
    reason = weighed.reason(move, move if as_good else best, with_standing=True)
    return Verdict(
        move=move,
        best=best,
        value=weighed.value(move).value,
        cost=cost,
        error=error,
        mistake=mistake,
        as_good=as_good,
        text=text.say(language),
        reason=reason.say(language),
    )


def _unjudged(view: View, move: Move, language: str) -> Verdict:
    text = _("{move}: a matter of stakes, which is not judged.", move=view.name_move(move))
    reason = _("What a rebuy is worth depends on the pot, which a hand's record does not hold.")
    return Verdict(move=move, best=move, text=text.say(language), reason=reason.say(language))


def _turns(record: Record, seat: int) -> Iterator[tuple[int, View, Move]]:
    next(record.states()).view(seat)  # refuses a seat that is not there
    for action, (before, after) in enumerate(pairwise(record.states()), 1):
        if before.to_act == seat and after.events != before.events:
            move = record.game.verbs.move_of(after.events[len(before.events)])
            assert move is not None
            yield action, before.view(seat, recall=True), move
