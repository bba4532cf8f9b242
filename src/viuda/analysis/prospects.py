"""What each move of a decision is worth, in one form for every game. Numba loads at first use."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from viuda.analysis.move_risks import BATCHES, move_risks
from viuda.bots.widow_rebuy import return_at, stakes_paid
from viuda.errors import IllegalError
from viuda.games import Move, StudView, View, WidowView
from viuda.games.stud.rules import FOLD, HELD_IN_ROUND, LIMIT
from viuda.games.widow.rules import LEAVE, REBUY
from viuda.languages import Text, _, pgettext


@dataclass(frozen=True)
class Prospects:
    """For each move, the best first, the chips that it gains in each independent batch of worlds.

    A loss below `trifle` is not worth a player's notice, however surely it is measured.
    """

    gains: Mapping[Move, Sequence[float]]
    texts: Mapping[Move, Text]
    trifle: float

    def lead(self, move: Move, over: Move) -> tuple[float, float]:
        """How much more one move gains than another, and the standard error of that."""
        leads = [a - b for a, b in zip(self.gains[move], self.gains[over], strict=True)]
        return fmean(leads), stdev(leads) / sqrt(len(leads))


def prospects(view: View, seed: int, worlds: int, only: Collection[Move] = ()) -> Prospects:
    """Weigh the moves worth a thought, or `only` these, from nothing but the view."""
    if not view.legal_moves:
        raise IllegalError("no_move_to_judge", _("It is not this player's turn."))
    if isinstance(view, StudView):
        return _bets(view, seed, worlds, only)
    if not isinstance(view, WidowView):
        raise IllegalError("no_coach", _("The coach does not know this game."))
    return _rebuy(view, seed) if REBUY in view.legal_moves else _exchanges(view, seed, worlds, only)


def _exchanges(view: WidowView, seed: int, worlds: int, only: Collection[Move]) -> Prospects:
    risks = move_risks(view, seed, worlds, only).batches
    texts = {}
    for move, shares in risks.items():
        values = {"move": view.name_move(move), "share": f"{fmean(shares):.0%}"}
        if view.rules.all_but_best_pay and not view.widow_open:
            texts[move] = _("{move}: pays {share} of the time.", **values)
        else:
            texts[move] = _("{move}: lowest {share} of the time.", **values)
    gains = {move: [-share for share in shares] for move, shares in risks.items()}
    return Prospects(gains, texts, trifle=0.03)


def _rebuy(view: WidowView, seed: int) -> Prospects:
    price, generator = view.rules.rebuy_stakes, Random(seed)
    returns = [return_at(view, generator, 64) for _n in range(BATCHES)]
    chips_for_a_stake = (sum(view.stacks) + view.rebuys[0]) / (stakes_paid(view) + price)
    gains = {
        REBUY: [(back - price) * chips_for_a_stake for back in returns],
        LEAVE: [0.0] * BATCHES,
    }
    rebuy, leave = view.name_move(REBUY), view.name_move(LEAVE)
    if price:
        share = f"{fmean(returns) / price:.0%}"
        texts = {
            REBUY: _(
                "{move}: on average it wins back {share} of its price.", move=rebuy, share=share
            ),
            LEAVE: _("{move}: costs nothing more.", move=leave),
        }
    else:
        texts = {
            REBUY: _("{move}: costs nothing more.", move=rebuy),
            LEAVE: _("{move}: gives up a free chance to win.", move=leave),
        }
    return Prospects(_best_first(gains), texts, trifle=0.1)


def _bets(view: StudView, seed: int, worlds: int, only: Collection[Move]) -> Prospects:
    from viuda.kernels.stud_expert import sensible_moves
    from viuda.kernels.stud_seat import move_number, numbered_move, take_seat

    if len(view.hand) < HELD_IN_ROUND[view.round - 1]:
        raise IllegalError("unknown_card", _("This player's own cards are not known."))
    expert, hand, stream = take_seat(view, seed)
    numbers = [move_number(move) for move in only] or sensible_moves(hand)
    expert.read(hand)
    # A world of stud is quicker to play than one of a widow game, and its result swings further.
    played = expert.play_out(numbers, 2 * worlds // BATCHES * BATCHES, stream)
    gains, texts = {}, {}
    for move, chips in zip(map(numbered_move, numbers), played, strict=True):
        gains[move] = chips.reshape(BATCHES, -1).mean(axis=1).tolist()
        texts[move] = _bet_text(move, view, chips.mean(), (chips > 0).mean())
    # The larger the bets can be, the more the figures hang on how the others are supposed to play.
    trifle = max(view.blinds[1] / 2, view.pot / (10 if view.limit == LIMIT else 3))
    return Prospects(_best_first(gains), texts, trifle)


def _bet_text(move: Move, view: StudView, gain: float, chance: float) -> Text:
    if move == FOLD:
        return _("{move}: costs nothing more.", move=view.name_move(move))
    whole, tenths = f"{abs(gain):.1f}".split(".")
    exact = pgettext("decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)
    chips = exact if abs(gain) < 100 else f"{abs(gain):.0f}"
    values = {"move": view.name_move(move), "share": f"{chance:.0%}", "chips": chips}
    if round(gain, 1) < 0:
        return _("{move}: wins {share} of the time, and loses {chips} chips on average.", **values)
    return _("{move}: wins {share} of the time, and gains {chips} chips on average.", **values)


def _best_first(gains: Mapping[Move, Sequence[float]]) -> dict[Move, Sequence[float]]:
    return dict(sorted(gains.items(), key=lambda item: -sum(item[1])))
