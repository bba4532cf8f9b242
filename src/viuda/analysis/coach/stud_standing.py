"""How a stud hand stands: whether it is ahead, of what, and which cards it needs."""

import numpy as np

from viuda.analysis.coach.phrases import USUALLY, Grade, percent
from viuda.analysis.coach.stud_worlds import StudWorlds, strengths
from viuda.cards import Card
from viuda.cards.card import SUIT_SIGNS
from viuda.cards.names import MANY
from viuda.games.event import Names
from viuda.games.stud.rules import VERBS
from viuda.games.view import known
from viuda.languages import Text, _, listing, ngettext

_FAIR_CHANCE = 0.4
# A card helps if you end best at least this often with it, and under half as often without.
_SOME_CHANCE = 0.25
_MOST_NAMED = 3


def standing(worlds: StudWorlds, names: Names) -> Text:
    own, ahead = Grade.of(worlds.view.ranker, worlds.mine_now), worlds.ahead.mean()
    values = {"hand": own.name, "share": percent(ahead)}
    if ahead >= _FAIR_CHANCE:
        return _("with {hand} you are ahead {share} of the time", **values)
    behind = _threat(worlds, names, own)
    behind = behind or _("with {hand} you are ahead only {share} of the time", **values)
    if needs := _needs(worlds):
        return Text("{behind}; {needs}", {"behind": behind, "needs": needs})
    return behind


def _threat(worlds: StudWorlds, names: Names, own: Grade) -> Text | None:
    """What the rival who is most often ahead of you shows, or may be taken to hold."""
    view, beats = worlds.view, (worlds.theirs_now > worlds.mine_now).mean(axis=0)
    seat, theirs = worlds.rivals[beats.argmax()], worlds.theirs_now[:, beats.argmax()]
    showing = Grade.of(view.ranker, int(strengths(view.ranker, np.array(known(view.cards[seat])))))
    values = {"name": names[seat], "hand": own.name}
    if showing > own:
        return _("{name} shows {shown}, and you have {hand}", shown=showing.name, **values)
    moves = [VERBS.move_of(event) for event in view.events if event.seat == seat]
    usual = Grade.at(view.ranker, theirs.tolist(), 1 - USUALLY)
    if usual > own and any(move and move.amount for move in moves):
        return _(
            "with those cards showing, {name}'s betting usually means {usual} or better, and you"
            " have {hand}",
            usual=usual.name,
            **values,
        )
    return None


def _needs(worlds: StudWorlds) -> Text | None:
    """The cards without which you seldom end best, and how many of them have been seen."""
    view, wins = worlds.view, worlds.ends_best
    if not worlds.to_come.size:
        return None
    seen = {card for cards in view.cards for card in known(cards)}
    needed, outs = [], set[Card]()
    for name, cards in _kinds_of_card(worlds):
        comes = np.isin(worlds.to_come, [card for card in cards if card not in outs]).any(axis=1)
        if comes.any() and wins[comes].mean() >= max(_SOME_CHANCE, 1.5 * wins.mean()):
            needed.append(name)
            outs.update(cards)
    comes = np.isin(worlds.to_come, list(outs)).any(axis=1)
    if not needed or len(needed) > _MOST_NAMED or comes.all():
        return None
    if wins[~comes].mean() > wins[comes].mean() / 2:
        return None
    values = {"cards": listing(needed), "all": len(outs)}
    if gone := len(outs & seen):
        return ngettext(
            "{n} of the {all} {cards} that would help you has been seen",
            "{n} of the {all} {cards} that would help you have been seen",
            gone,
            **values,
        )
    if view.round == 1:
        return None
    return _("none of the {cards} that would help you has been seen", **values)


def _kinds_of_card(worlds: StudWorlds) -> list[tuple[object, list[Card]]]:
    """Each rank, and a suit of which you hold four, with its cards that you do not hold."""
    hand = worlds.view.hand
    others = [card for card in worlds.view.ranker.dealt_from.cards if card not in hand]
    ranks = sorted({card.rank for card in others}, reverse=True)
    kinds: list[tuple[object, list[Card]]] = [
        (MANY[rank], [card for card in others if card.rank == rank]) for rank in ranks
    ]
    if len(hand) == 4 and len({card.suit for card in hand}) == 1:
        suit = hand[0].suit
        kinds.insert(0, (SUIT_SIGNS[suit], [card for card in others if card.suit == suit]))
    return kinds
