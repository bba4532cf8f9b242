"""Why a move of a widow deal is good or bad, told from the worlds that gave its risk.

A move changes your own last hand and what the others can make. Beside a better move, its reason
is about whichever of the two costs more.
"""

from viuda.analysis.coach.phrases import ANY_RANK, USUALLY, Grade, both, despite, percent
from viuda.analysis.coach.widow_rivals import gift, hand_to_beat
from viuda.analysis.coach.widow_worlds import WidowWorlds
from viuda.cards import Category
from viuda.cards.best_hand import CATEGORY_SHIFT
from viuda.games import Move
from viuda.games.event import Names
from viuda.games.widow.rules import KNOCK, TAKE
from viuda.languages import Text, _

# What happens less often than this is not worth a sentence, nor is a smaller difference.
_OFTEN, _NOTICEABLE = 0.25, 0.02


class WidowReasons:
    def __init__(self, worlds: WidowWorlds, names: Names) -> None:
        self.worlds, self.view, self.ends, self.names = worlds, worlds.view, worlds.ends, names
        self.now = worlds.grade(worlds.view.hand)

    def why(self, move: Move, better: Move | None) -> Text:
        if len(self.view.legal_moves) == 1:
            return _("the deal has gone on for as long as it may, so you must knock")
        if self._all_but_best_may_pay(move):
            return self._if_all_pass(move)
        if better is None:
            return self._beside_a_trap(move) or self._merits(move)
        if not self._helps_the_others(move, better):
            return self._shortfall(move, better)
        helps = gift(self.worlds, self.names, move, better)
        made, could = self._made(move), self._made(better)
        if made and could and made.level < could.level:
            return both(_settling(made, could), helps)
        return helps

    def _made(self, move: Move) -> Grade | None:
        """None for the hand that is taken unseen."""
        hand, _widow = self.worlds.after(move)
        return self.worlds.grade(hand) if hand else None

    def _is_last(self, move: Move) -> bool:
        return bool(self.ends[move].moved_again.mean() <= 1 - USUALLY)

    def _helps_the_others(self, move: Move, better: Move) -> bool:
        own, theirs = self._costs(move, better)
        return theirs > own and not self._all_but_best_may_pay(better)

    def _costs(self, move: Move, better: Move) -> tuple[float, float]:
        """The extra risk that comes of your own hand, and that which comes of the others'."""
        end, other = self.ends[move], self.ends[better]
        # Your hand after this move, against theirs after the better one.
        halfway = (end.mine <= other.lowest_other).mean()
        return float(halfway - other.paid.mean()), float(end.paid.mean() - halfway)

    def _beside_a_trap(self, move: Move) -> Text | None:
        """The move that makes the biggest hand is the one that a player would think of."""
        biggest = next(iter(self.ends))
        made, most = self._made(move), self._made(biggest)
        riskier = self.ends[biggest].paid.mean() > self.ends[move].paid.mean() + _NOTICEABLE
        if not (made and most and most > made and riskier):
            return None
        if not self._helps_the_others(biggest, move):
            return None
        why = gift(self.worlds, self.names, biggest, move)
        return despite(_("you could have {hand}", hand=most.name), why)

    def _merits(self, move: Move) -> Text:
        made = self._made(move)
        if made is None:
            return self._blind_take()
        if draw := self._draw(move, made):
            return draw
        if move == KNOCK and self.view.knocker is None and len(self.worlds.rivals) > 1:
            own = _("a knock with {hand} leaves the others one move each", hand=made.name)
        elif made == self.now:
            own = _("you keep {hand}", hand=made.name)
        else:
            own = _("it gives you {hand}", hand=made.name)
        if growth := self._growth(move, made):
            return both(own, growth)
        joined = despite if self.ends[move].paid.mean() >= 0.5 else both
        return joined(own, hand_to_beat(self.worlds, self.names, move))

    def _growth(self, move: Move, made: Grade) -> Text | None:
        later = self.worlds.grade_at(self.ends[move].mine, 1 - USUALLY)
        if later <= made:
            return None
        hand = later.beyond(made).name
        return _("with the moves to come you usually reach {hand} or better", hand=hand)

    def _draw(self, move: Move, made: Grade) -> Text | None:
        levels = self.ends[move].mine >> CATEGORY_SHIFT
        for category in (Category.FLUSH, Category.STRAIGHT):
            drawn = Grade(self.view.ranker.dealt_from.order.index(category), ANY_RANK, category)
            if made < drawn and (share := (levels == drawn.level).mean()) >= _OFTEN:
                return _(
                    "you are drawing to {hand}, and make it {share} of the time",
                    hand=drawn.name,
                    share=percent(share),
                )
        return None

    @property
    def _widow_is_better(self) -> float:
        return float((self.worlds.unseen_widow > self.view.ranker.strength(self.view.hand)).mean())

    def _unseen_cards(self) -> Text:
        values = {"hand": self.now.name, "share": percent(self._widow_is_better)}
        if self._widow_is_better < 0.5:
            return _("five unseen cards beat {hand} only {share} of the time", **values)
        return _("five unseen cards beat {hand} {share} of the time", **values)

    def _blind_take(self) -> Text:
        if self.view.knocker is not None:
            return both(self._unseen_cards(), _("you get no other move"))
        if growth := self._growth(TAKE, self.now):
            return (both if self._widow_is_better >= 0.5 else despite)(self._unseen_cards(), growth)
        return self._unseen_cards()

    def _all_but_best_may_pay(self, move: Move) -> bool:
        often = self.ends[move].all_passed.mean() >= _OFTEN
        return bool(self.view.rules.all_but_best_pay and often)

    def _if_all_pass(self, move: Move) -> Text:
        end = self.ends[move]
        return _(
            "if all pass, only the best hand escapes, and with {hand} you do {share} of the time",
            hand=self.now.name,
            share=percent(1 - end.paid[end.all_passed].mean()),
        )

    def _shortfall(self, move: Move, better: Move) -> Text:
        """What your own hand loses by this move."""
        made, could = self._made(move), self._made(better)
        if made is None:
            return self._unseen_cards() if self._widow_is_better < 0.5 else self._blind_take()
        if could is None and self.view.knocker is not None:
            return self._merits(move)
        if could is None and self._widow_is_better >= 0.5:
            return despite(_("you keep your hand"), self._unseen_cards())
        if move.cards and [*map(self.worlds.is_wild, move.cards)] == [True, False]:
            return _("it gives away a wild card, {card}", card=move.cards[0].face)
        if could and made.level < min(self.now.level, could.level):
            return _("it drops you from {hand} to {less}", hand=self.now.name, less=made.name)
        last = self._is_last(better)
        if could and made < could and (last or could.level):
            if self._is_last(move) and self.ends[move].paid.mean() >= 0.5:
                return both(_settling(made, could), hand_to_beat(self.worlds, self.names, move))
            return _settling(made, could)
        if last and made == could and self._is_last(move):
            return _("it gives you {hand} too, but with lower cards", hand=made.name)
        if fewer := self._fewer_chances(move, better, made):
            return fewer
        if self._costs(move, better)[1] > 0:
            return gift(self.worlds, self.names, move, better)
        if made == could and move != KNOCK:
            return _("it gives you {hand} too, but with less to build on", hand=made.name)
        return self._merits(move)

    def _fewer_chances(self, move: Move, better: Move, made: Grade) -> Text | None:
        """Named by the hand that the better move reaches most often where this one does not."""
        mine, rather = self.ends[move].mine, self.ends[better].mine
        grades = {self.worlds.grade_at(rather, tenths / 10) for tenths in range(1, 10)}
        reached = {
            goal: ((mine >= goal.least).mean(), (rather >= goal.least).mean())
            for goal in sorted(grade.beyond(made) for grade in grades if grade > made)
        }
        goal = max(reached, key=lambda goal: reached[goal][1] - reached[goal][0], default=None)
        if goal is None or reached[goal][1] - reached[goal][0] < _NOTICEABLE:
            return None
        share, more = map(percent, reached[goal])
        if move == KNOCK:
            return _(
                "you stop at {hand}, when playing on reaches {goal} or better {share} of the time",
                hand=made.name,
                goal=goal.name,
                share=more,
            )
        return _(
            "it leaves fewer ways to improve: you reach {goal} or better {share} of the time"
            " instead of {more}",
            goal=goal.name,
            share=share,
            more=more,
        )


def _settling(made: Grade, could: Grade) -> Text:
    return _("you settle for {hand} when you could have {more}", hand=made.name, more=could.name)
