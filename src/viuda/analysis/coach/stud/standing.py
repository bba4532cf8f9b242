"""How a stud hand stands: whether it is ahead, of what, and which cards it needs."""

from collections.abc import Sequence

import numpy as np

from viuda.analysis.coach.phrases import USUALLY, Grade
from viuda.analysis.coach.stud.worlds import StudWorlds, strengths
from viuda.cards import Card
from viuda.cards.card import SUIT_SIGNS
from viuda.cards.names import MANY
from viuda.games import StudView
from viuda.games.hand.event import Names
from viuda.games.hand.view import known
from viuda.games.stud.rules import VERBS
from viuda.languages import Text, _, listing, ngettext

_FAIR_CHANCE = 0.4
_MOST_NAMED = 4


def standing(worlds: StudWorlds, names: Names) -> Text:
    view, own = worlds.view, Grade.of(worlds.view.ranker, worlds.mine_now)
    values = {"hand": own.name, "share": worlds.ahead}
    if worlds.ahead.share >= _FAIR_CHANCE:
        return _("with {hand} you are ahead {share} of the time", **values)
    behind, to_beat = _threat(worlds, names, own) or (
        _("with {hand} you are ahead only {share} of the time", **values),
        max(own, Grade.at(view.ranker, worlds.theirs_now.max(axis=1).tolist(), 0.5)),
    )
    if needs := _needs(view, to_beat):
        return Text("{behind}; {needs}", {"behind": behind, "needs": needs})
    return behind


def _threat(worlds: StudWorlds, names: Names, own: Grade) -> tuple[Text, Grade] | None:
    """What the rival who is most often ahead of you shows, or may be taken to hold."""
    view, beats = worlds.view, (worlds.theirs_now > worlds.mine_now).mean(axis=0)
    seat, theirs = worlds.rivals[beats.argmax()], worlds.theirs_now[:, beats.argmax()]
    showing = _grade(view, known(view.cards[seat]))
    values = {"name": names[seat], "hand": own.name}
    if showing > own:
        return _("{name} shows {shown}, and you have {hand}", shown=showing.name, **values), showing
    moves = [VERBS.move_of(event) for event in view.events if event.seat == seat]
    usual = Grade.at(view.ranker, theirs.tolist(), 1 - USUALLY)
    if usual > own and any(move and move.amount for move in moves):
        said = _(
            "with those cards showing, {name}'s betting usually means {usual} or better, and you"
            " have {hand}",
            usual=usual.name,
            **values,
        )
        return said, usual
    return None


def _grade(view: StudView, cards: Sequence[Card]) -> Grade:
    return Grade.of(view.ranker, int(strengths(view.ranker, np.array(cards))))


def _needs(view: StudView, to_beat: Grade) -> Text | None:
    """Every card that would lift you above a hand, and how many of them have been seen."""
    if len(view.hand) == 5:
        return None
    others = [card for card in view.ranker.dealt_from.cards if card not in view.hand]
    outs = {card for card in others if _grade(view, (*view.hand, card)) > to_beat}
    ranks = {card.rank for card in outs} - {card.rank for card in others if card not in outs}
    # An out whose rank does not help in every suit makes a flush.
    suits = {card.suit for card in outs if card.rank not in ranks}
    needed = [*(SUIT_SIGNS[suit] for suit in suits), *(MANY[at] for at in sorted(ranks)[::-1])]
    if not 0 < len(needed) <= _MOST_NAMED:
        return None
    values = {"cards": listing(needed), "all": len(outs)}
    if gone := len(outs & {card for cards in view.cards for card in cards}):
        return ngettext(
            "{n} of the {all} {cards} that would help you has been seen",
            "{n} of the {all} {cards} that would help you have been seen",
            gone,
            **values,
        )
    if view.round == 1:
        return None
    return _("none of the {cards} that would help you has been seen", **values)
