"""The coach's promises in the widow games. One player follows it, and in some deals strays once."""

from dataclasses import replace
from random import Random

import viuda
from viuda.analysis.coach.advice import hinted
from viuda.analysis.coach.phrases import USUALLY, Grade
from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.analysis.coach.widow.rivals import usual_lowest
from viuda.bots.widow_rebuy import pots_won
from viuda.kernels.widow.layout import PERSON

LEVELS = ("easy", "steady", "expert")
TABLES, HANDS = (*LEVELS, "mixed", "mixed, not told"), 2000
KINDS = {
    "pays": ("The chance of paying", (5, 15, 35)),
    "unseen": ("Five unseen cards beat your hand", (50,)),
    "usually": (f"The hand to beat, beyond the {USUALLY:.0%} of “usually”", ()),
    "rebuy": ("A rebuy wins the game", ()),
}
HANDS_FOR_A_REBUY = 8
HOUSE_RULES = {
    "jokers": (0, 1, 2),
    "closed_moves": ("knock", "pass", "both"),
    "all_pass": ("show", "open"),
    "all_but_best_pay": (False, True),
    "open_passing": (False, True),
}


def any_deal(luck):
    game, rules = luck.choice(("viuda-negra", "la-viuda")), {}
    if luck.random() < 1 / 3:
        rules = {name: luck.choice(values) for name, values in HOUSE_RULES.items()}
    if game == "viuda-negra":
        rules["centre"] = luck.randrange(14)
    return viuda.deal(game, luck.randint(2, 6), seed=luck.getrandbits(60), **rules)


def bots_at(table, seats, you, luck):
    """Each seat's level, and what the table is told of it."""
    levels = [table if table in LEVELS else luck.choice(LEVELS) for _seat in range(seats)]
    levels[you] = None
    return levels, [None] * seats if "not told" in table else levels


def bot_move(state, level, told, luck):
    view = state.view(state.to_act).with_bots(told)
    if level is None:
        return next(iter(MoveRisks(view).risks))
    return viuda.make_bot(level, view.game, luck.getrandbits(60))(view)


def promises(table, number):
    luck = Random(f"{table} {number}")
    yield from _in_a_deal(table, luck)
    if number % HANDS_FOR_A_REBUY == 0:
        yield _of_a_rebuy(table, luck)


def _in_a_deal(table, luck):
    state, risks, usuals = any_deal(luck), [], []
    you, ranker = luck.randrange(len(state.stacks)), state.setup.ranker
    levels, told = bots_at(table, len(state.stacks), you, luck)
    # The turn to stray at is drawn first. Earlier promises assumed no straying, and do not count.
    until_straying = luck.choice((0, 1, -1, -1, -1, -1))
    while not state.result:
        if state.to_act != you:
            state = state.play(bot_move(state, levels[state.to_act], told, luck))
            continue
        view = state.view(you).with_bots(told)
        weighed = MoveRisks(view)
        cards = weighed.cards
        move, *worse = hinted(list(weighed.risks))
        move = luck.choice(worse) if until_straying == 0 and worse else move
        risks += [100 * weighed.risks[move]] * (until_straying <= 0)
        if until_straying < 0:
            usuals.append(usual_lowest(cards, weighed, cards.made(move) or cards.grade(view.hand)))
        if not view.widow_open:
            beaten = ranker.strength(state.widow) > ranker.strength(view.hand)
            yield "unseen", 100 * cards.widow_is_better, 100 * beaten
        state, until_straying = state.play(move), until_straying - 1
    for risk in risks:
        yield "pays", risk, 100 * (you in state.result.losers)
    others = [hand for seat, hand in enumerate(state.cards) if seat != you]
    lowest = Grade.of(ranker, min(map(ranker.strength, others)))
    for grade, above in filter(None, usuals):
        yield "usually", 100 * USUALLY, 100 * (lowest >= grade if above else lowest <= grade)


def _of_a_rebuy(table, luck):
    """The last seat has just paid its last chip, and the game is played to its end."""
    game, seats = luck.choice(("viuda-negra", "la-viuda")), luck.randint(2, 4)
    levels, told = bots_at(table, seats, -1, luck)
    stacks = [luck.randint(1, 2) for _seat in range(seats - 1)]
    asked = viuda.deal(game, seats, seed=0).view(seats - 1).with_bots(told)
    promised = (pots_won(replace(asked, stacks=(*stacks, 0)), PERSON, luck) > 0).mean()
    (offer, *offers), centre = asked.rebuys, luck.randint(1, 13)
    chips = dict(enumerate([*stacks, offer]))
    while len(chips) > 1 and seats - 1 in chips:
        order = list(chips)
        options = {"stacks": list(chips.values()), "centre": centre, "rebuys": offers}
        state = viuda.deal(game, len(order), seed=luck.getrandbits(60), **options)
        while not state.finished:
            seat, seen = order[state.to_act], [told[each] for each in order]
            if state.stake_due:
                state = state.play("leave" if levels[seat] is None else "rebuy")
            else:
                state = state.play(bot_move(state, levels[seat], seen, luck))
        left, offers, centre = (
            list(zip(order, state.stacks, strict=True)),
            state.rebuys,
            state.centre,
        )
        chips = {seat: stack for seat, stack in [*left[1:], left[0]] if stack}
    return "rebuy", 100 * promised, 100 * (seats - 1 in chips)
