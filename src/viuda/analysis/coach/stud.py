"""Playing out each move of a stud hand, for its gain and its reason. This loads Numba."""

from collections.abc import Collection

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.prospects import Prospects
from viuda.analysis.coach.stud_reasons import StudReasons
from viuda.analysis.coach.stud_standing import standing
from viuda.analysis.coach.stud_worlds import End, StudWorlds
from viuda.analysis.move_risks import BATCHES
from viuda.errors import IllegalError
from viuda.games import Move, StudView
from viuda.games.event import Names
from viuda.games.stud.notation import CHIP_NAMES
from viuda.games.stud.rules import CALL, FOLD, HELD_IN_ROUND, LIMIT
from viuda.kernels.stud.expert import sensible_moves
from viuda.kernels.stud.from_view import move_number, numbered_move, take_seat
from viuda.languages import Text, _, pgettext
from viuda.languages.money import Money, chips_written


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
    expert, hand, stream = take_seat(view, seed)
    weighed = list(only or map(numbered_move, sensible_moves(hand)))
    # Any move's reason may set it beside a call.
    moves = list(dict.fromkeys([*weighed, CALL]))
    expert.read(hand)
    endings = expert.endings(list(map(move_number, moves)), worlds // BATCHES * BATCHES, stream)
    played = StudWorlds(view, hand, moves, endings)
    ends = {move: played.ends[move] for move in weighed}
    gains = {
        move: end.gain.reshape(BATCHES, -1).mean(axis=1).tolist() for move, end in ends.items()
    }
    figures = {move: _figure(view, move, end, currency) for move, end in ends.items()}
    # The larger the bets can be, the more the figures hang on how the others are supposed to play.
    trifle = max(view.blinds[1] / 4, view.pot / (20 if view.limit == LIMIT else 10))
    return Prospects(gains, figures, StudReasons(played).why, trifle, standing(played, names))


def _figure(view: StudView, move: Move, end: End, currency: str | None) -> Text:
    name = view.name_move(move).with_numbers(CHIP_NAMES, chips_written(currency))
    if move == FOLD:
        return _("{move}: costs nothing more.", move=name)
    gain, share = end.gain.mean(), percent(end.won.mean())
    if currency:
        said = {"move": name, "share": share, "amount": Money(abs(round(gain)), currency)}
        if round(gain) < 0:
            return _("{move}: wins {share} of the time, and loses {amount} on average.", **said)
        return _("{move}: wins {share} of the time, and gains {amount} on average.", **said)
    whole, tenths = f"{abs(gain):.1f}".split(".")
    exact = pgettext("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)
    chips = exact if abs(gain) < 100 else Money(100 * abs(round(gain)))
    values = {"move": name, "share": share, "chips": chips}
    if round(gain, 1) < 0:
        return _("{move}: wins {share} of the time, and loses {chips} chips on average.", **values)
    return _("{move}: wins {share} of the time, and gains {chips} chips on average.", **values)
