"""The coach's promises in the widow games. One player follows it, and in some deals strays once.

The risks are checked in compiled deals. The other promises need the engine, and get fewer hands.
"""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

import viuda
from viuda.analysis.coach.advice import MOST_MOVES
from viuda.analysis.coach.phrases import USUALLY, Grade
from viuda.analysis.coach.widow.cards import CardsInSight
from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.analysis.coach.widow.rivals import usual_lowest
from viuda.bots.widow_rebuy import pots_won
from viuda.kernels.widow import layout
from viuda.kernels.widow.compiled_lookahead import play_ahead
from viuda.kernels.widow.deals import ASKED, Deals
from viuda.kernels.widow.layout import KNOCK, PASS, PERSON, PLAYER, RIVAL, TO_ACT, TURNS, new_deal
from viuda.kernels.widow.network import judge, shipped_weights
from viuda.kernels.widow.plain_bots import STYLES
from viuda.kernels.widow.position import Positions, move_code, position_of

LEVELS = ("easy", "steady", "expert")
TABLES, HANDS = (*LEVELS, "mixed", "strangers"), 30_000
KINDS = {
    "pays": ("The chance of paying", (5, 15, 30, 50, 75)),
    "unseen": ("Five unseen cards beat your hand", ()),
    "usually": (f"The hand to beat, beyond the {USUALLY:.0%} of “usually”", ()),
    "rebuy": ("A rebuy wins the game", ()),
}
FLOORS = ("usually",)
AT_ONCE, GAMES_AT_ONCE = 1000, 500
# One hand in so many also has each of these.
HANDS_FOR_A_FIRST_TURN, HANDS_FOR_REASONS, HANDS_FOR_A_REBUY = 10, 100, 20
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
    return levels, [None] * seats if table == "strangers" else levels


def bot_move(state, level, told, luck):
    view = state.view(state.to_act).with_bots(told)
    if level is None:
        return next(iter(MoveRisks(view).risks))
    return viuda.make_bot(level, view.game, luck.getrandbits(60))(view)


def promises(table, number):
    for risk, paid in _risks(table, number // AT_ONCE)[number % AT_ONCE]:
        yield "pays", risk, paid
    if number % HANDS_FOR_A_FIRST_TURN == 0:
        yield from _of_unseen_cards(table, Random(f"unseen {table} {number}"))
    if number % HANDS_FOR_REASONS == 0:
        yield from _in_reasons(table, Random(f"reasons {table} {number}"))
    if number % HANDS_FOR_A_REBUY == 0:
        part, place = divmod(number // HANDS_FOR_A_REBUY, GAMES_AT_ONCE)
        yield _rebuys(table, part)[place]


@lru_cache(1)
def _risks(table, part):
    """For each of some deals, the risk of each of the player's moves, and whether they paid."""
    luck, players = Random(f"risks {table} {part}"), 2 + part % 5
    setups = [any_deal(luck).setup for _kind in range(AT_ONCE // 10)]
    fresh = np.tile([new_deal(setup.rules, players, setup.wild) for setup in setups], (10, 1))
    yours = np.array([luck.randrange(players) for _deal in fresh])
    seated = [bots_at(table, players, you, luck) for you in yours]
    styles = [[STYLES.get(level, ASKED) for level in levels] for levels, _told in seated]
    labels = [[layout.LEVELS.get(level, PERSON) for level in told] for _levels, told in seated]
    deals, promised = Deals(fresh, np.array(styles), np.array(labels)), [[] for _deal in fresh]
    # The turn to stray at is drawn first. Earlier promises assumed no straying, and do not count.
    straying = [luck.choice((0, 1, -1, -1, -1, -1)) for _deal in fresh]

    def choose(rows):
        positions, coached = deals.positions(rows), deals.deals[rows, TO_ACT] == yours[rows]
        who = positions.records[..., PLAYER]
        who[(who == PERSON) & ~coached[:, None]] = RIVAL
        risks = judge(shipped_weights(), positions, play_ahead).risks
        moves = risks.argmin(axis=0)
        for at in np.flatnonzero(coached):
            row, turn = rows[at], positions.records[at, 0, TURNS]
            if turn == straying[row]:
                hinted = {*risks[:, at].argsort()[:MOST_MOVES], KNOCK, PASS} - {moves[at]}
                moves[at] = luck.choice([move for move in sorted(hinted) if risks[move, at] <= 1])
            promised[row] += [100 * float(risks[moves[at], at])] * int(turn >= straying[row])
        return moves

    deals.deal(np.arange(AT_ONCE), luck.getrandbits(60))
    deals.play_out(choose)
    paid = (100 * (deals.paid >> yours & 1)).tolist()
    return [[(risk, end) for risk in risks] for risks, end in zip(promised, paid, strict=True)]


def _of_unseen_cards(table, luck):
    state = any_deal(luck)
    you, strength = luck.randrange(2), state.setup.ranker.strength
    levels, told = bots_at(table, len(state.stacks), you, luck)
    if state.to_act != you:
        state = state.play(bot_move(state, levels[state.to_act], told, luck))
    if not (view := state.view(you)).widow_open:
        beaten = strength(state.widow) > strength(view.hand)
        yield "unseen", 100 * CardsInSight(view).widow_is_better, 100 * beaten


def _in_reasons(table, luck):
    state, usuals = any_deal(luck), []
    you, ranker = luck.randrange(len(state.stacks)), state.setup.ranker
    levels, told = bots_at(table, len(state.stacks), you, luck)
    while not state.result:
        if state.to_act != you:
            state = state.play(bot_move(state, levels[state.to_act], told, luck))
            continue
        view = state.view(you).with_bots(told)
        weighed = MoveRisks(view)
        cards, move = weighed.cards, next(iter(weighed.risks))
        usuals.append(usual_lowest(cards, weighed, cards.made(move) or cards.grade(view.hand)))
        state = state.play(move)
    others = [hand for seat, hand in enumerate(state.cards) if seat != you]
    lowest = Grade.of(ranker, min(map(ranker.strength, others)))
    for grade, above in filter(None, usuals):
        yield "usually", 100 * USUALLY, 100 * (lowest >= grade if above else lowest <= grade)


@lru_cache(1)
def _rebuys(table, part):
    """The games take their turns together, since the network is far faster on many positions."""
    games = [
        _of_a_rebuy(table, Random(f"rebuy {table} {part} {at}")) for at in range(GAMES_AT_ONCE)
    ]
    answers, ended = dict.fromkeys(games), {}
    while answers:
        by_seats = defaultdict(dict)
        for game, answer in answers.items():
            try:
                asked = game.send(answer)
                by_seats[asked.records.shape][game] = asked
            except StopIteration as end:
                ended[game] = end.value
        answers = {}
        for asked in by_seats.values():
            positions = Positions(*map(np.concatenate, zip(*asked.values(), strict=True)))
            risks = judge(shipped_weights(), positions, play_ahead).risks
            answers |= zip(asked, risks.argmin(axis=0).tolist(), strict=True)
    return [ended[game] for game in games]


def _of_a_rebuy(table, luck):
    """The last seat has just paid its last chip, and the game is played to its end.

    Yields each position that the network plays, and is sent its move.
    """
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
            if state.stake_due and levels[seat] is None:
                move = "leave"
            elif state.stake_due or levels[seat] in STYLES:
                move = bot_move(state, levels[seat], seen, luck)
            else:
                view = state.view(state.to_act).with_bots(seen)
                code = yield position_of(view, RIVAL if levels[seat] else PERSON)
                move = next(each for each in view.legal_moves if move_code(each, view) == code)
            state = state.play(move)
        left, offers, centre = (
            list(zip(order, state.stacks, strict=True)),
            state.rebuys,
            state.centre,
        )
        chips = {seat: stack for seat, stack in [*left[1:], left[0]] if stack}
    return "rebuy", 100 * promised, 100 * (seats - 1 in chips)
