"""The coach's promises in the widow games. One player follows it, and in some deals strays once."""

from random import Random

import viuda
from viuda.analysis.coach.advice import hinted
from viuda.analysis.coach.decisions import WORLDS_TO_CHOOSE
from viuda.analysis.coach.weighing import weigh

TABLES, HANDS = ("easy", "steady", "expert"), 300
KINDS = {"pays": ("The chance of paying", (3, 12, 30, 55))}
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


def promises(table, number):
    luck = Random(f"{table} {number}")
    state, risks = any_deal(luck), []
    you, bot = luck.randrange(len(state.stacks)), viuda.make_bot(table, state.setup.game, number)
    levels = [None if seat == you else table for seat in range(len(state.stacks))]
    # The turn to stray at is drawn first. Earlier promises assumed no straying, and do not count.
    until_straying = luck.choice((0, 1, -1, -1, -1, -1))
    while not state.result:
        view = state.view(state.to_act, recall=True).with_bots(levels)
        if state.to_act != you:
            state = state.play(bot(view))
            continue
        weighed = weigh(view, None, luck.getrandbits(60), WORLDS_TO_CHOOSE)
        move, *worse = hinted(weighed.moves)
        move = luck.choice(worse) if until_straying == 0 and worse else move
        risks += [-100 * weighed.value(move).value] * (until_straying <= 0)
        state, until_straying = state.play(move), until_straying - 1
    for risk in risks:
        yield "pays", risk, 100 * (you in state.result.losers)
