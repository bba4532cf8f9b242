"""Playing out each move of a stud hand, for its gain and its reason. This loads Numba."""

from collections.abc import Collection
from dataclasses import dataclass

from viuda.analysis.coach.prospects import BATCHES, SURE, Prospects
from viuda.analysis.coach.stud.reasons import PART_OF_A_CALL, StudReasons
from viuda.analysis.coach.stud.standing import standing
from viuda.analysis.coach.stud.worlds import End, StudWorlds
from viuda.errors import IllegalError
from viuda.games import Move, StudView
from viuda.games.hand.event import Names
from viuda.games.stud.notation import CHIP_NAMES
from viuda.games.stud.rules import CALL, FOLD, HELD_IN_ROUND, LIMIT
from viuda.kernels.stud.expert import sensible_moves
from viuda.kernels.stud.from_view import move_number, numbered_move, read_hand
from viuda.languages import Text, _, pgettext
from viuda.languages.money import Money, chips_written


@dataclass(frozen=True)
class StudProspects(Prospects):
    """`ruled_out` is the fold or the call, if the price plainly favours the other.

    In a large pot the whole of a small call is a trifle, but throwing it away is not as good.
    """

    ruled_out: Move | None = None

    def is_as_good(self, move: Move, best: Move) -> bool:
        return (move == best or move != self.ruled_out) and super().is_as_good(move, best)


def weigh_bets(
    view: StudView,
    names: Names,
    seed: int,
    worlds: int,
    only: Collection[Move],
    currency: str | None,
) -> Prospects:
    if len(view.hand) < HELD_IN_ROUND[view.round - 1]:
        raise IllegalError("unknown_card", _("This player's own cards are not known."))
    reading, hand = read_hand(view, seed)
    usual = (view.in_steps(numbered_move(number)) for number in sensible_moves(hand))
    weighed = list(dict.fromkeys(only or usual))
    # Any move's reason may set it beside a call.
    moves = list(dict.fromkeys([*weighed, CALL]))
    endings = reading.endings(list(map(move_number, moves)), worlds // BATCHES * BATCHES)
    played = StudWorlds(view, hand, moves, endings)
    ends = {move: played.ends[move] for move in weighed}
    gains = {
        move: end.gain.reshape(BATCHES, -1).mean(axis=1).tolist() for move, end in ends.items()
    }
    figures = {move: _figure(view, move, end, currency) for move, end in ends.items()}
    # The larger the bets can be, the more the figures hang on how the others are supposed to play.
    trifle = max(view.blinds[1] / 4, view.pot / (20 if view.limit == LIMIT else 10))
    why, ruled_out = StudReasons(played).why, _ruled_out(view.call or 0, played.ends[CALL])
    return StudProspects(gains, figures, why, trifle, standing(played, names), ruled_out=ruled_out)


def _ruled_out(call: int, called: End) -> Move | None:
    gain, error = called.gain.mean(), called.gain.std() / len(called.gain) ** 0.5
    if not call or abs(gain) <= max(PART_OF_A_CALL * call, SURE * error):
        return None
    return FOLD if gain > 0 else CALL


def _figure(view: StudView, move: Move, end: End, currency: str | None) -> Text:
    name = view.name_move(move).with_numbers(CHIP_NAMES, chips_written(currency))
    if move == FOLD:
        return _("{move}: costs nothing more.", move=name)
    gain = float(end.gain.mean())
    loses = round(gain, 0 if currency else 1) < 0
    said = {"move": name, "share": end.wins, "amount": _amount(abs(gain), currency)}
    if view.round == len(HELD_IN_ROUND):
        if loses:
            return _("{move}: wins {share} of the time, and loses {amount} on average.", **said)
        return _("{move}: wins {share} of the time, and gains {amount} on average.", **said)
    # The worlds are played on as the expert would, and whoever takes the later hints does better.
    if loses:
        return _("{move}: wins {share} of the time, and loses at most {amount} on average.", **said)
    return _("{move}: wins {share} of the time, and gains at least {amount} on average.", **said)


def _amount(chips: float, currency: str | None) -> Money | Text:
    if currency:
        return Money(round(chips), currency)
    whole, tenths = f"{chips:.1f}".split(".")
    exact = pgettext("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)
    number = exact if chips < 100 else Money(100 * round(chips))
    return pgettext("an average", "{chips} chips", chips=number)
