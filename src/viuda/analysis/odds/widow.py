"""A widow position from a few facts: the shortest deal that leads to it."""

from collections.abc import Sequence
from typing import Any

from viuda.cards import Card
from viuda.errors import IllegalError, MalformedError
from viuda.games import WidowView, find_game
from viuda.games.options import whole_number
from viuda.games.widow.deal import WidowSetup
from viuda.games.widow.rules import KNOCK, PASS, TAKE
from viuda.languages import _

_UNKNOWN = (None,) * 5


def supposed_view(
    game: str,
    hand: Sequence[Card],
    widow: Sequence[Card] | None = None,
    *,
    players: int = 4,
    knocked: bool = False,
    seat: int | None = None,
    **options: Any,
) -> WidowView:
    """The view of the player to move, in the first lap. `widow` is None while it is closed.

    An open widow is what `p1` laid down, and a knock came at the first chance. Anyone else before
    `seat`, which counts from 1, passed or stood. Where a lap of passes turns the widow up, that is
    how `p1` comes to see it. `options` are as for `viuda.deal`.
    """
    setup = find_game(game).setup(players, options)
    assert isinstance(setup, WidowSetup)
    passing = PASS in setup.rules.moves_while_closed
    if knocked and KNOCK not in setup.rules.moves_while_closed and widow is None:
        text = _("In this game nobody knocks while the widow is closed. Name its cards.")
        raise IllegalError("widow_closed", text)
    for cards in (hand, hand if widow is None else widow):
        setup.ranker.strength(cards)  # refuses any number of cards but five
    may_turn_up = passing and setup.rules.all_pass == "open"
    turned_up = may_turn_up and widow is not None and seat == 1 and not knocked
    moves = [PASS] * players if turned_up else [TAKE] * (widow is not None) + [KNOCK] * knocked
    earliest = len(moves) % players + 1
    may_wait = (knocked or (passing and widow is None)) and len(moves) < players
    seat = earliest if seat is None else whole_number("seat", seat, 1, players)
    if seat < earliest or (seat > earliest and not may_wait):
        raise MalformedError(
            "no_such_position",
            _(
                "The moves that would make it the turn of p{seat} are not known. Try p{earliest},"
                " or review a record.",
                seat=seat,
                earliest=earliest,
            ),
        )
    moves += [KNOCK if knocked else PASS] * (seat - earliest)
    # With two players, the one to move after a take and a knock is the taker.
    taker = TAKE in moves and seat == 1
    piles: dict[int | None, Sequence[Card]] = {None if taker else seat - 1: hand}
    if widow is not None:
        piles[None if turned_up else 0] = widow
    state = setup.begin()
    for pile in (*setup.order, None):
        state = state.dealt(pile, tuple(piles.get(pile, _UNKNOWN)))
    for move in moves:
        state = state.play(move)
    view = state.view(seat - 1)
    assert isinstance(view, WidowView)
    return view
