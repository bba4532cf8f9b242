"""Why a move in stud is good or bad, told from the worlds that gave its gain.

Of two moves, the reason is about the one that puts in more: what those chips buy. It speaks for
the better of the two, or for the move itself if there is no better.
"""

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.stud.worlds import StudWorlds
from viuda.games import Move
from viuda.games.stud.rules import CALL, FOLD
from viuda.languages import Text, _, pgettext

# What happens less often than this is not worth a sentence, nor is a smaller difference.
_OFTEN, _NOTICEABLE = 0.2, 0.02
_SELDOM = 0.1
# However small a call is beside the pot, it is not level with a fold once they differ by so much.
PART_OF_A_CALL = 1 / 3
# Nobody thinks of folding a hand that wins this often, so its call is set beside a raise.
_STRONG = 0.6


class StudReasons:
    def __init__(self, worlds: StudWorlds) -> None:
        self.worlds, self.view, self.ends = worlds, worlds.view, worlds.ends
        raising = any(self.view.bets)
        self.bet = pgettext("stud", "a raise") if raising else pgettext("stud", "a bet")

    def why(self, move: Move, better: Move | None) -> Text:
        if better is None:
            return self._for(move)
        less, more = sorted((move, better), key=_size)
        # A fold that is worse than a call, or a call that is worse than a fold, is about the price.
        priced = self.view.call and move == (FOLD if self._gain(CALL) > 0 else CALL)
        if priced or not more.amount:
            return self._for_a_call() if move == FOLD else self._against_a_call()
        if less.amount:
            return self._size(move, better)
        return self._for_a_bet(more) if more == better else self._against_a_bet(more)

    def _for(self, move: Move) -> Text:
        if move.amount:
            return self._for_a_bet(move)
        if move == FOLD:
            return self._against_a_call()
        bet = max((each for each in self.ends if each.amount), key=self._gain, default=None)
        tempting = not self.view.call or self.ends[CALL].wins.share >= _STRONG
        if bet and tempting and self._gain(bet) <= self._gain(CALL):
            return self._against_a_bet(bet)
        return self._for_a_call()

    def _gain(self, move: Move) -> float:
        return float(self.ends[move].gain.mean())

    def _for_a_call(self) -> Text:
        wins, price = self.ends[CALL].wins, self.worlds.price
        if not self.view.call:
            return _("a check costs nothing, and wins {share} of the time", share=wins)
        if self._gain(CALL) <= 0 or self._is_near_the_price():
            return self._even()
        if wins.share > price:
            return _(
                "at this price a call must win {price} of the time, and it wins {share}",
                price=percent(price),
                share=wins,
            )
        return _(
            "a call wins only {share} of the time, but the chips still to come repay it", share=wins
        )

    def _against_a_call(self) -> Text:
        end, price, near = self.ends[CALL], self.worlds.price, self._is_near_the_price()
        if end.wins.share < price and not near and self._gain(CALL) <= 0:
            return _(
                "at this price a call must win {price} of the time, and it wins only {share}",
                price=percent(price),
                share=end.wins,
            )
        if end.driven_out.mean() >= _OFTEN:
            return _("a call is not the whole price: more bets may drive you out")
        if end.gain.min() < -(self.view.call or 0):
            return _("a call is not the whole price: when you are beaten, the later bets cost more")
        if near or self._gain(CALL) > 0:
            return self._even()
        return _("a call that wins often gets only a part of the pot")

    def _is_near_the_price(self) -> bool:
        wins, price = self.ends[CALL].wins, self.worlds.price
        near = abs(wins.share - price) < min(_NOTICEABLE, PART_OF_A_CALL * price)
        return near or wins == percent(price)

    def _even(self) -> Text:
        return _(
            "a call wins {share} of the time, about what this price asks",
            share=self.ends[CALL].wins,
        )

    def _for_a_bet(self, bet: Move) -> Text:
        end, otherwise = self.ends[bet], self.ends[CALL].wins
        if end.best.share >= 0.5:
            return _(
                "{bet} makes worse hands pay: when someone stays, your cards end best {share} of"
                " the time",
                bet=self.bet,
                share=end.best,
            )
        values = {"bet": self.bet, "share": end.wins}
        if end.wins.share < otherwise.share + _NOTICEABLE:
            if end.wins.share * len(self.view.live) >= 1:
                return _("{bet} builds a pot that you win {share} of the time", **values)
            return _("{bet} risks little beside the pot that it may win", bet=self.bet)
        if self.worlds.ahead.share >= _STRONG and len(self.view.hand) < 5:
            return _(
                "{bet} keeps the others from catching up cheaply: you win {share} of the time"
                " instead of {less}",
                less=otherwise,
                **values,
            )
        if end.all_fold.share >= _SELDOM and self.worlds.ends_best.mean() < _OFTEN:
            return _(
                "{bet} is a bluff that takes the pot at once {share} of the time",
                bet=self.bet,
                share=end.all_fold,
            )
        return _(
            "{bet} makes hands fold that might beat you: you win {share} of the time instead of"
            " {less}",
            less=otherwise,
            **values,
        )

    def _against_a_bet(self, bet: Move) -> Text:
        folds, best = self.ends[bet].all_fold, self.ends[bet].best
        strong = self.worlds.ahead.share >= _STRONG
        if strong and folds.share >= _OFTEN and self._costs_when_best(bet, CALL):
            return _(
                "{bet} scares off hands that would pay you later: all fold {folds} of the time",
                bet=self.bet,
                folds=folds,
            )
        if best.share >= 0.5 or folds.share > 1 - _SELDOM:
            return _(
                "{bet} wins little from worse hands, and loses more to better ones", bet=self.bet
            )
        if folds.share < _SELDOM:
            return _(
                "{bet} seldom makes everyone fold, and when someone stays your cards end best only"
                " {share} of the time",
                bet=self.bet,
                share=best,
            )
        return _(
            "{bet} takes the pot at once {folds} of the time, but when someone stays your cards"
            " end best only {share} of the time",
            bet=self.bet,
            folds=folds,
            share=best,
        )

    def _costs_when_best(self, move: Move, better: Move) -> bool:
        """Whether a move gives up more with the best cards than without them."""
        cost = self.ends[better].gain - self.ends[move].gain
        best = self.worlds.ends_best
        return bool(cost[best].sum() > max(cost[~best].sum(), 0))

    def _size(self, move: Move, better: Move) -> Text:
        folds, rather = self.ends[move].all_fold, self.ends[better].all_fold
        values, more = {"folds": folds, "rather": rather}, folds.share - rather.share
        when_best = self._costs_when_best(move, better)
        if _size(move) > _size(better):
            if when_best and more >= _NOTICEABLE:
                return _(
                    "so much scares off hands that would pay: all fold {folds} of the time"
                    " instead of {rather}",
                    **values,
                )
            return _("so much wins too little extra to make up for what it loses to better hands")
        if not when_best and more <= -_NOTICEABLE:
            return _(
                "so little is easy to call: all fold {folds} of the time instead of {rather}",
                **values,
            )
        return _("so little lets worse hands off cheaply, when they would pay more")


def _size(move: Move) -> int:
    return move.amount or -(move == FOLD)
