"""The coach's promises in stud, held against the real cards and the real bots in the engine.

One player follows the coach, and in some hands strays once. Their own moves check the chance of
winning and the gain. What a reason says of the round in hand is checked for any move, on a copy.
"""

from collections import Counter
from functools import cache, partial
from random import Random

import viuda
from viuda.analysis.coach.advice import hinted
from viuda.analysis.coach.decisions import WORLDS_TO_CHOOSE
from viuda.analysis.coach.phrases import USUALLY, Grade
from viuda.analysis.coach.stud.worlds import Promise
from viuda.analysis.coach.weighing import weigh
from viuda.cards import DECKS
from viuda.languages import Text

LEVELS = ("easy", "steady", "expert")
# At the last two each seat is any of the three, and only at `mixed` is the coach told which.
TABLES, HANDS = (*LEVELS, "mixed", "strangers"), 2000
KINDS = {
    "wins": ("A move wins", (30, 55, 80)),
    "ahead": ("You are ahead", (15, 40, 75)),
    "all_fold": ("All fold, where a reason says so", ()),
    "any_bet": ("All fold, for every bet in a hint", (25, 50)),
    "best": ("Your cards end best", (20, 50, 75)),
    "gain": ("Big blinds gained in the last round", (3,)),
    "usually": ('"Usually": at least 70%', ()),
    "limit": ("At least so many big blinds, in limit", (1, 4)),
    "big_bets": ("The same in pot-limit and no-limit", (3,)),
}
FLOORS = ("usually", "limit", "big_bets")


def promises(table, number):
    luck = Random(f"{table} {number}")
    players = luck.randint(2, 5)
    # The cards are named, so that what a hand would have come to is known whoever folds.
    deck = luck.sample(DECKS[36 if players == 5 else 32], 5 * players)
    cards = [deck[5 * seat :][:5] for seat in range(players)]
    limit = luck.choice(("limit", "limit", "pot-limit", "no-limit"))
    state, you = viuda.deal("stud", players, cards=cards, limit=limit), luck.randrange(players)
    levels = [table if table in LEVELS else luck.choice(LEVELS) for _seat in cards]
    levels[you] = "expert"  # only on the copies
    bots = [viuda.make_bot(level, "stud", luck.getrandbits(60)) for level in levels]
    told = () if table == "strangers" else levels
    # The turn to stray at is drawn first. Earlier promises assumed no straying, and do not count.
    until_straying, made = luck.choice((0, 1, -1, -1, -1, -1)), []
    while state.to_act is not None:
        view = state.view(state.to_act, recall=True).with_bots(told)
        if state.to_act != you:
            state = state.play(bots[state.to_act](view))
            continue
        weighed = weigh(view, range(players), luck.getrandbits(60), WORLDS_TO_CHOOSE)
        move, *worse = moves = hinted(weighed.moves)
        reasons = [weighed.reason(each, move, with_standing=each == move) for each in moves]
        stayed = cache(partial(_who_stays, state, bots))
        yield from _reasons_checked(reasons, state, cards, stayed)
        # Few reasons quote this share, too few to tell its bands from luck.
        for bet, end in weighed.why.__self__.ends.items():
            if bet.amount and bet in moves:
                yield "any_bet", 100 * end.all_fold.share, 100 * (not stayed(bet))
        move = luck.choice(worse) if until_straying == 0 and worse else move
        if move == "f":
            break
        if until_straying <= 0:
            wins = weighed.figures[move].values["share"].share
            made.append((wins, weighed.value(move).value, view))
        state, until_straying = state.play(move), until_straying - 1
    for wins, value, view in made:
        gain, blind = state.stacks[you] - view.stacks[you], state.setup.blinds[1]
        yield "wins", 100 * wins, 100 * (gain > 0)
        kind = "gain" if view.round == 4 else "limit" if limit == "limit" else "big_bets"
        yield kind, value / blind, gain / blind


def _parts(text):
    yield text
    for value in text.values.values():
        yield from _parts(value) if isinstance(value, Text) else [value]


def _reasons_checked(reasons, state, cards, stayed):
    parts = [part for reason in reasons for part in _parts(reason)]
    you, view = state.to_act, state.view(state.to_act)
    rivals = [seat for seat in view.live if seat != you]
    now = [_standing(view.ranker, hand[: len(view.hand)]) for hand in cards]
    last = list(map(view.ranker.strength, cards))
    said = {(part.kind, part.move): 100 * part.share for part in parts if isinstance(part, Promise)}
    for (kind, move), share in said.items():
        if kind == "ahead":
            yield kind, share, 100 * all(now[you] >= now[seat] for seat in rivals)
        elif kind == "all_fold":
            yield kind, share, 100 * (not stayed(move))
        elif kind == "best" and stayed(move):
            yield kind, share, 100 * all(last[you] >= last[seat] for seat in stayed(move))
    for part in parts:
        if isinstance(part, Text) and "usual" in part.values:
            held = now[part.values["name"]][0]
            grades = _grades(view.ranker)
            reached = any(each <= held and each.name == part.values["usual"] for each in grades)
            yield "usually", 100 * USUALLY, 100 * reached


def _who_stays(state, bots, move):
    """Who else is still in after a move, when this round ends or the player folds."""
    you, number = state.to_act, state.view(None).round
    state = state.play(move)
    while state.to_act is not None:
        view = state.view(state.to_act, recall=True)
        if view.round > number or ((move := bots[view.you](view)) == "f" and view.you == you):
            break
        state = state.play(move)
    return [seat for seat in state.view(None).live if seat != you]


def _standing(ranker, hand):
    """A hand's grade, and what breaks ties. Of fewer than five cards only the groups count."""
    if len(hand) == 5:
        return Grade.of(ranker, ranker.strength(hand)), ranker.strength(hand)
    groups = sorted(
        ((n, rank) for rank, n in Counter(card.rank for card in hand).items()), reverse=True
    )
    names = {
        (1,): "high_card",
        (2,): "pair",
        (2, 2): "two_pair",
        (3,): "three_of_a_kind",
        (4,): "four_of_a_kind",
    }
    category = viuda.Category(names[tuple(n for n, _rank in groups if n > 1) or (1,)])
    return Grade(ranker.dealt_from.order.index(category), groups[0][1], category), groups


def _grades(ranker):
    for level, category in enumerate(ranker.dealt_from.order):
        yield from (Grade(level, rank, category) for rank in range(-1, 13))
