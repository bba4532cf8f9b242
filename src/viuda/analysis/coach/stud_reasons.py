"""Why a move in stud is good or bad, told from the worlds that gave its gain.

Of two moves, the reason is about the one that puts in more: what those chips buy.
"""

from viuda.analysis.coach.phrases import percent
from viuda.analysis.coach.stud_worlds import Flags, StudWorlds
from viuda.games import Move
from viuda.games.stud.rules import CALL, FOLD
from viuda.languages import Text, _, pgettext

# What happens less often than this is not worth a sentence, nor is a smaller difference.
_OFTEN, _NOTICEABLE = 0.2, 0.02
_SELDOM = 0.1
# Nobody thinks of folding a hand that wins this often, so its call is set beside a raise.
_STRONG = 0.6


class StudReasons:
    def __init__(self, worlds: StudWorlds) -> None:
        self.worlds, self.view, self.ends = worlds, worlds.view, worlds.ends
        raising = any(self.view.bets)
        self.bet = pgettext("stud", "a raise") if raising else pgettext("stud", "a bet")

    def why(self, move: Move, better: Move | None) -> Text:
        other = better or self._beside(move)
        less, more = sorted((move, other), key=_size)
        # A fold that is worse than a call, or a call that is worse than a fold, is about the price.
        priced = self.view.call and move == (FOLD if self._gain(CALL) > 0 else CALL)
        if priced or not more.amount:
            return self._call()
        if less.amount:
            return self._size(move, other)
        worth_it = self._gain(more) > self._gain(less)
        return self._for_a_bet(more) if worth_it else self._against_a_bet(more)

    def _gain(self, move: Move) -> float:
        return float(self.ends[move].gain.mean())

    def _beside(self, move: Move) -> Move:
        """The move of another kind that a player would weigh against this one."""
        bets = [each for each in self.ends if each.amount]
        if move == CALL and bets and (not self.view.call or self.ends[CALL].won.mean() >= _STRONG):
            return max(bets, key=self._gain)
        return CALL

    def _call(self) -> Text:
        end, price = self.ends[CALL], self.worlds.price
        wins = end.won.mean()
        if not self.view.call:
            return _("a check costs nothing, and wins {share} of the time", share=percent(wins))
        values = {"price": percent(price), "share": percent(wins)}
        pays = end.gain.mean() > 0
        slight = self.worlds.to_come.size and end.gain.mean() < self.view.blinds[1] / 4
        if pays and slight and wins > price + _SELDOM:
            return _(
                "a call wins {share} of the time, but the bets still to come eat up the gain",
                share=percent(wins),
            )
        if pays and wins >= price:
            return _(
                "at this price a call must win {price} of the time, and it wins {share}", **values
            )
        if pays:
            return _(
                "a call wins only {share} of the time, but the chips still to come repay it",
                **values,
            )
        if wins <= price:
            return _(
                "at this price a call must win {price} of the time, and it wins only {share}",
                **values,
            )
        if (share := end.driven_out.mean()) >= _OFTEN:
            return _(
                "a call is not the whole price: more bets drive you out {share} of the time",
                share=percent(share),
            )
        if end.gain.min() < -self.view.call:
            return _("a call is not the whole price: when you are beaten, the later bets cost more")
        return _("a call that wins often gets only a part of the pot")

    def _if_someone_stays(self, bet: Move, happens: Flags) -> float:
        stays = ~self.ends[bet].all_folded
        return float(happens[stays].mean()) if stays.any() else 0.0

    def _for_a_bet(self, bet: Move) -> Text:
        end, best = self.ends[bet], self._if_someone_stays(bet, self.worlds.ends_best)
        folds, wins, otherwise = end.all_folded.mean(), end.won.mean(), self.ends[CALL].won.mean()
        if best >= 0.5:
            return _(
                "{bet} makes worse hands pay: when someone stays, your cards end best {share} of"
                " the time",
                bet=self.bet,
                share=percent(best),
            )
        values = {"bet": self.bet, "share": percent(wins), "less": percent(otherwise)}
        if wins < otherwise + _NOTICEABLE:
            return _("{bet} builds a pot that you win {share} of the time", **values)
        if self.worlds.ahead.mean() >= _STRONG and self.worlds.to_come.size:
            return _(
                "{bet} keeps the others from catching up cheaply: you win {share} of the time"
                " instead of {less}",
                **values,
            )
        if folds >= _SELDOM and self.worlds.ends_best.mean() < _OFTEN:
            return _(
                "{bet} is a bluff that takes the pot at once {share} of the time",
                bet=self.bet,
                share=percent(folds),
            )
        return _(
            "{bet} makes hands fold that might beat you: you win {share} of the time instead of"
            " {less}",
            **values,
        )

    def _against_a_bet(self, bet: Move) -> Text:
        end, folds = self.ends[bet], self.ends[bet].all_folded.mean()
        values = {"bet": self.bet, "folds": percent(folds)}
        strong = self.worlds.ahead.mean() >= _STRONG
        if strong and folds >= _OFTEN and self._costs_when_best(bet, CALL):
            if not self.view.call and (share := self.ends[CALL].bet_into.mean()) >= _OFTEN:
                return _(
                    "{bet} scares everyone off {folds} of the time, while a check draws a bet"
                    " {share} of the time",
                    share=percent(share),
                    **values,
                )
            return _(
                "{bet} scares off hands that would pay you later: all fold {folds} of the time",
                **values,
            )
        lost = 1 - self._if_someone_stays(bet, end.won)
        if lost <= 0.5:
            return _("{bet} wins little from worse hands, and loses more to better ones", **values)
        if folds < _SELDOM:
            return _(
                "{bet} seldom makes everyone fold, and when someone stays you lose {share} of the"
                " time",
                bet=self.bet,
                share=percent(lost),
            )
        return _(
            "{bet} takes the pot at once {folds} of the time, but when someone stays you lose"
            " {share} of the time",
            share=percent(lost),
            **values,
        )

    def _costs_when_best(self, move: Move, better: Move) -> bool:
        """Whether a move gives up more with the best cards than without them."""
        cost = self.ends[better].gain - self.ends[move].gain
        best: Flags = self.worlds.ends_best
        return bool(cost[best].sum() > max(cost[~best].sum(), 0))

    def _size(self, move: Move, better: Move) -> Text:
        folds, rather = (self.ends[each].all_folded.mean() for each in (move, better))
        values = {"folds": percent(folds), "rather": percent(rather)}
        when_best = self._costs_when_best(move, better)
        if _size(move) > _size(better):
            if when_best and folds > rather:
                return _(
                    "so much scares off hands that would pay: all fold {folds} of the time"
                    " instead of {rather}",
                    **values,
                )
            return _("so much wins too little extra to make up for what it loses to better hands")
        if not when_best and folds < rather:
            return _(
                "so little is easy to call: all fold {folds} of the time instead of {rather}",
                **values,
            )
        return _("so little lets worse hands off cheaply, when they would pay more")


def _size(move: Move) -> int:
    return move.amount or -(move == FOLD)
