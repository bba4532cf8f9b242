"""Finding the coach of a view's game."""

from collections.abc import Collection

from viuda.analysis.coach.prospects import Prospects
from viuda.bots import bot_names
from viuda.errors import IllegalError, MalformedError
from viuda.games import Move, StudView, View, WidowView
from viuda.games.hand.event import Names
from viuda.games.hand.view import Bots
from viuda.games.options import one_of
from viuda.games.widow.rules import REBUY
from viuda.languages import _


def weigh(
    view: View,
    names: Names | None,
    seed: int,
    worlds: int,
    only: Collection[Move] = (),
    *,
    currency: str | None = None,
) -> Prospects:
    """Weigh the moves worth a thought, or `only` these, from nothing but the view.

    With a `currency`, the words take the chips for its hundredths.
    """
    check_turn(view)
    seats = range(len(view.stacks))
    if names is None:
        names = [_("Seat {number}", number=seat) for seat in seats]
    elif isinstance(names, str) or len(names) != len(seats):
        text = _("Give a list with a name for each of the {count} seats.", count=len(seats))
        raise MalformedError("bad_argument", text)
    if isinstance(view, StudView):
        from viuda.analysis.coach.stud.weighing import weigh_bets

        return weigh_bets(view, names, seed, worlds, only, currency)
    if not isinstance(view, WidowView):
        raise IllegalError("no_coach", _("The coach does not know this game."))
    if REBUY in view.legal_moves:
        from viuda.analysis.coach.widow.rebuy import weigh_rebuy

        return weigh_rebuy(view, seed)
    from viuda.analysis.coach.widow.exchanges import weigh_exchanges

    return weigh_exchanges(view, names, only)


def told_of(view: View, bots: Bots) -> View:
    """The view with these levels, or without any its own, once they are checked."""
    check_turn(view)
    levels, known = view.with_bots(bots).bots or view.bots, bot_names(view.game)
    return view.with_bots(
        [each if each is None else one_of("bots", each, known) for each in levels]
    )


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        text = _("The coach takes a view, such as state.view(state.to_act).")
        raise MalformedError("bad_argument", text)
    if not view.legal_moves:
        raise IllegalError("no_move_to_judge", _("It is not this player's turn."))
