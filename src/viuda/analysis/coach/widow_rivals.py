"""What the worlds of a widow deal say of the other players: their hands, and what helps them."""

import numpy as np

from viuda.analysis.coach.phrases import USUALLY, percent
from viuda.analysis.coach.widow_worlds import Strengths, WidowWorlds
from viuda.cards import Category
from viuda.games import Move
from viuda.games.event import Names
from viuda.games.view import known
from viuda.games.widow.rules import KNOCK, PASS, VERBS
from viuda.kernels.widow_knowledge import traced_hands
from viuda.languages import Text, _

# One rival is the player to beat if they account for this share of the worlds in which you escape.
_NEARLY_ALL = 0.85


def hand_to_beat(worlds: WidowWorlds, names: Names, move: Move) -> Text:
    """What the lowest of the others ends with, by name where it is one player who matters."""
    view, end = worlds.view, worlds.ends[move]
    beaten = (end.others < end.mine[:, None]).mean(axis=0)
    lowest = (end.others == end.lowest_other[:, None]).mean(axis=0)
    rival = int((beaten + lowest / 1000).argmax())
    alone = beaten[rival] >= _NEARLY_ALL * (1 - end.paid.mean())
    plain_to_see = view.knocker is not None and (lowest[rival] >= 0.5 or beaten[rival] == 1)
    if len(worlds.rivals) > 1 and not (alone and plain_to_see):
        hands = _usual(worlds, end.lowest_other, end.mine)
        if view.knocker is None or end.paid.mean() < 0.5:
            return _("the lowest of the others usually ends with {hands}", hands=hands)
        return _(
            "after {name}'s knock the lowest of the others usually ends with {hands}",
            name=names[view.knocker],
            hands=hands,
        )
    seat, theirs = worlds.rivals[rival], end.others[:, rival]
    values = {"name": names[seat], "hands": _usual(worlds, theirs, end.mine)}
    if not _is_done(worlds, seat):
        if view.knocker is None and move != KNOCK:
            return _("{name} usually ends with {hands}", **values)
        return _("{name}, with one move left, usually ends with {hands}", **values)
    if len(seen := known(traced_hands(view)[seat])) == 5:
        return _(
            "{name}, with no move left, was seen to pick up {hand}",
            name=names[seat],
            hand=worlds.grade(seen).name,
        )
    kinds = [event.kind for event in view.events if event.seat == seat and VERBS.move_of(event)]
    if kinds == ["knock"]:
        return _("{name} knocked at once, which usually means {hands}", **values)
    if kinds[-1] == "knock":
        return _("{name}, who knocked, usually has {hands}", **values)
    if kinds[-1] == "take":
        return _("{name} ended with five unseen cards, which are usually {hands}", **values)
    return _("{name}, with no move left, usually has {hands}", **values)


def _is_done(worlds: WidowWorlds, seat: int) -> bool:
    """Whether a seat has made its last move: it is the knocker, or lies between them and you."""
    view = worlds.view
    if view.knocker is None:
        return False
    first, players = view.order.index(view.knocker), len(view.order)
    theirs, yours = ((view.order.index(who) - first) % players for who in (seat, view.you))
    return theirs < yours


def _usual(worlds: WidowWorlds, theirs: Strengths, mine: Strengths) -> Text:
    """What some hands usually are, told from the side that your own lies on."""
    own = worlds.grade_at(mine, 0.5)
    if (least := worlds.grade_at(theirs, 1 - USUALLY)) > own:
        return _("{hand} or better", hand=least.name)
    if (most := worlds.grade_at(theirs, USUALLY)) < own:
        return _("{hand} or less", hand=most.name)
    least, most = (worlds.grade_at(theirs, (1 + side * USUALLY) / 2) for side in (-1, 1))
    if least == most:
        return least.name
    return _("something between {low} and {high}", low=least.name, high=most.name)


def gift(worlds: WidowWorlds, names: Names, move: Move, better: Move) -> Text:
    """What the others gain from a move that they would not from a better one."""
    view, end, other = worlds.view, worlds.ends[move], worlds.ends[better]
    (_hand, left), (_kept, rather_left) = worlds.after(move), worlds.after(better)
    wilds = [[card for card in pile if worlds.is_wild(card)] for pile in (left, rather_left)]
    if len(wilds[0]) > len(wilds[1]):
        card = next(card for card in wilds[0] if card not in wilds[1])
        return _("that leaves a wild card, {card}, in the widow for the others", card=card.face)
    before, after = (worlds.grade_at(each.lowest_other, 0.5) for each in (other, end))
    rise = {"before": before.name, "after": after.name}
    if after > before and left and not rather_left:
        return _(
            "that opens the widow to the others, and lifts the hand to beat from about {before}"
            " to {after}",
            **rise,
        )
    if better == KNOCK and view.knocker is None and (after > before or move == PASS):
        return _time_to_catch_up(worlds, move, better)
    lost = end.paid & ~other.paid
    rival = int(np.bincount(other.others[lost].argmin(axis=1), minlength=1).argmax())
    if left and (text := _cards_left(worlds, names, move, better, rival)):
        return text
    if better == KNOCK and view.knocker is None:
        return _time_to_catch_up(worlds, move, better)
    return _(
        "that leaves a widow of more use to {name}, who then gets past you {share} of the time"
        " instead of {less}",
        name=names[worlds.rivals[rival]],
        share=percent((end.others[:, rival] > end.mine).mean()),
        less=percent((other.others[:, rival] > other.mine).mean()),
    )


def _time_to_catch_up(worlds: WidowWorlds, move: Move, knock: Move) -> Text:
    hand, strength = worlds.grade(worlds.view.hand), worlds.view.ranker.strength(worlds.view.hand)
    later, now = ((worlds.ends[each].lowest_other > strength).mean() for each in (move, knock))
    return _(
        "playing on gives the others time: all of them get past {hand} {later} of the time,"
        " against {now} after a knock",
        hand=hand.name,
        later=percent(later),
        now=percent(now),
    )


def _cards_left(
    worlds: WidowWorlds, names: Names, move: Move, better: Move, rival: int
) -> Text | None:
    """The cards in the widow that save a rival, in the worlds where this move alone loses."""
    (_hand, left), seat = worlds.after(move), worlds.rivals[rival]
    lost = worlds.ends[move].paid & ~worlds.ends[better].paid
    held = np.array([worlds.holds(move, rival, card) for card in left])
    anyway = np.array([worlds.holds(better, rival, card) for card in left])
    gained = (held & ~anyway)[:, lost].sum(axis=1)
    if gained.max() <= lost.sum() / 4:
        return None
    widow, card = worlds.grade(left), left[int(gained.argmax())]
    if (held.sum(axis=0) >= 3)[lost].sum() > lost.sum() / 3:
        if widow.category == Category.HIGH_CARD:
            return None
        return _(
            "that leaves {hand} in the widow, for {name} to take whole",
            hand=widow.name,
            name=names[seat],
        )
    values = {"card": card.face, "name": names[seat]}
    for seen in known(traced_hands(worlds.view)[seat]):
        if seen.rank == card.rank:
            return _(
                "that leaves {card} for {name}, who picked up {seen}", seen=seen.face, **values
            )
    share = percent(held[left.index(card)].mean())
    return _(
        "that leaves {card} for {name}, who can use it {share} of the time", share=share, **values
    )
