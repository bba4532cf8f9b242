"""Why a move of a widow deal is good or bad.

A reason holds what can be seen or counted, and at most one guess: the hand to beat. That of a good
move speaks only for it, and that of a worse one only against it.
"""

from viuda.analysis.coach.phrases import ANY_RANK, Grade, both, despite, percent
from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.analysis.coach.widow.rivals import gift, hand_to_beat, usual_lowest
from viuda.cards import Category
from viuda.games import Move, WidowView
from viuda.games.hand.event import Names
from viuda.games.widow.rules import KNOCK, PASS, TAKE
from viuda.languages import Text, _, ngettext

# A smaller difference in risk is not worth a sentence, nor is a draw to fewer plain cards.
_NOTICEABLE, _FEWEST_OUTS = 0.02, 5


class Reasons:
    def __init__(self, view: WidowView, weighed: MoveRisks, names: Names) -> None:
        self.view, self.weighed, self.names = view, weighed, names
        self.cards, self.now = weighed.cards, weighed.cards.grade(view.hand)

    def why(self, move: Move, better: Move | None) -> Text:
        if len(self.view.legal_moves) == 1:
            return _("the deal has gone on for as long as it may, so you must knock")
        if better is None:
            return self._beside_a_trap(move) or self._merits(move)
        made, could = self.cards.made(move), self.cards.made(better)
        if made is None or could is None:
            return self._against_a_closed_widow(move)
        return self._shortfall(move, better, made, could)

    def _beside_a_trap(self, move: Move) -> Text | None:
        """The move that makes the biggest hand is the one that a player would think of."""
        cards, risks = self.cards, self.weighed.risks
        if not (made := cards.made(move)) or not self.view.widow_open:
            return None
        biggest = max(risks, key=lambda each: cards.grade(cards.after(each)[0]))
        most = cards.grade(cards.after(biggest)[0])
        if most <= made or risks[biggest] < risks[move] + _NOTICEABLE:
            return None
        why = gift(cards, self.names, biggest, move)
        return why and despite(_("you could have {hand}", hand=most.name), why)

    def _merits(self, move: Move) -> Text:
        cards, risks = self.cards, self.weighed.risks
        if (made := cards.made(move)) is None:
            return self._blind_take(is_safest=move == next(iter(risks)))
        if draw := self._draw(move, made):
            return draw
        if move == KNOCK and self.view.knocker is None and len(cards.to_move) > 1:
            own = _("a knock with {hand} leaves the others one move each", hand=made.name)
        elif made == self.now:
            own = _("you keep {hand}", hand=made.name)
        else:
            own = _("it gives you {hand}", hand=made.name)
        if not self.view.widow_open and cards.widow_is_better < 0.5:
            return both(own, self._unseen_cards())
        if (seat := cards.seen_below(move)) is not None:
            values = {"name": self.names[seat], "hand": cards.grade(cards.traced[seat]).name}
            return both(own, _("{name}, with no move left, was seen to pick up {hand}", **values))
        usual = usual_lowest(cards, self.weighed, made)
        if not usual or (cards.to_move and move != next(iter(risks))):
            return own
        theirs = hand_to_beat(cards, self.names, usual)
        if not usual.above:
            return both(own, theirs)
        if not cards.is_last(move):
            return both(own, _("you can go on improving"))
        return both(theirs, _("nothing gives you a much better chance than {hand}", hand=made.name))

    def _draw(self, move: Move, made: Grade) -> Text | None:
        if self.cards.is_last(move) or not self.view.widow_open:
            return None
        for goal in (Category.FLUSH, Category.STRAIGHT):
            drawn = Grade(self.view.ranker.dealt_from.order.index(goal), ANY_RANK, goal)
            outs = self.cards.completing(move, goal) if made < drawn else []
            plain = [card for card in outs if not self.cards.is_wild(card)]
            if left := [card for card in outs if card not in self.cards.unseen]:
                return _(
                    "you are drawing to {hand}, which {card} in the widow would complete",
                    hand=drawn.name,
                    card=left[0].face,
                )
            if len(plain) >= _FEWEST_OUTS:
                return ngettext(
                    "you are drawing to {hand}, which {n} unseen card would complete",
                    "you are drawing to {hand}, which {n} unseen cards would complete",
                    len(outs),
                    hand=drawn.name,
                )
        return None

    def _unseen_cards(self) -> Text:
        values = {"hand": self.now.name, "share": percent(self.cards.widow_is_better)}
        if self.cards.widow_is_better < 0.5:
            return _("five unseen cards beat {hand} only {share} of the time", **values)
        return _("five unseen cards beat {hand} {share} of the time", **values)

    def _blind_take(self, is_safest: bool) -> Text:
        if self.cards.widow_is_better >= 0.5:
            return self._unseen_cards()
        if self._all_but_best_may_pay():
            return _("if all pass, only the best hand escapes, and taking the widow prevents that")
        if not is_safest:
            return _("you get a new hand in place of {hand}", hand=self.now.name)
        if self.view.knocker is None:
            return _(
                "a new hand, with a move still to come, is safer than {hand}", hand=self.now.name
            )
        return _("after a knock, a new hand is a better chance than {hand}", hand=self.now.name)

    def _all_but_best_may_pay(self) -> bool:
        rules, view = self.view.rules, self.view
        may_pass = PASS in view.legal_moves and view.knocker is None and not view.widow_open
        return may_pass and rules.all_but_best_pay and rules.all_pass == "show"

    def _against_a_closed_widow(self, move: Move) -> Text:
        """Why it is wrong to take it, or to leave it."""
        cards, hand = self.cards, self.now.name
        if move == TAKE:
            if cards.widow_is_better < 0.5:
                return self._unseen_cards()
            return _("that opens the widow to the others, and lets them improve")
        if move == PASS and self._all_but_best_may_pay():
            return _("if all pass, only the best hand escapes, and you have {hand}", hand=hand)
        keep, usual = _("you keep {hand}", hand=hand), usual_lowest(cards, self.weighed, self.now)
        # What a knocker holds does not depend on your move.
        if usual and usual.above and not cards.to_move:
            return despite(keep, hand_to_beat(cards, self.names, usual))
        if cards.widow_is_better >= 0.5:
            return despite(keep, self._unseen_cards())
        return despite(keep, _("a new hand is the better chance here"))

    def _shortfall(self, move: Move, better: Move, made: Grade, could: Grade) -> Text:
        cards = self.cards
        if move.cards and [*map(cards.is_wild, move.cards)] == [True, False]:
            return _("it gives away a wild card, {card}", card=move.cards[0].face)
        if made.level < min(self.now.level, could.level):
            return _("it drops you from {hand} to {less}", hand=self.now.name, less=made.name)
        helps = gift(cards, self.names, move, better)
        if made < could and (could.level or cards.is_last(better)):
            settling = _(
                "you settle for {hand} when you could have {more}", hand=made.name, more=could.name
            )
            return both(settling, helps) if helps else settling
        if helps:
            return helps
        if move == KNOCK and not cards.is_last(better):
            return _("you stop at {hand}, when playing on could better it", hand=made.name)
        if better == KNOCK and not cards.is_last(move):
            return _("playing on gives the others time to get past {hand}", hand=made.name)
        if cards.is_last(move):
            mine, rather = (self.view.ranker.strength(cards.after(at)[0]) for at in (move, better))
            if mine < rather:
                return _("it gives you {hand} too, but with lower cards", hand=made.name)
        elif self._draw(better, could) and not self._draw(move, made):
            return _("it leaves you no draw to a straight or a flush, and a better move does")
        elif self.weighed.prospect(move) < self.weighed.prospect(better):
            return _("it gives you {hand}, but with less to build on", hand=made.name)
        return _(
            "it gives you {hand}, but leaves a widow of more use to the others", hand=made.name
        )
