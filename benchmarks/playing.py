"""Decisions a second: the engine beside PokerKit, and the kernels beside OpenSpiel."""

import random
import time
from collections.abc import Iterator
from functools import partial

import pyspiel

import viuda
from benchmarks.timing import Row, best_rates, faster
from tests.pokerkit_stud import stud_game
from viuda.analysis import simulate

PLAYERS = 4
HOUSE_RULES = {"jokers": 2, "wild": "2", "all_pass": "open", "open_passing": True}
LIMIT_HOLDEM = {
    "betting": "limit",
    "numPlayers": PLAYERS,
    "numRounds": 4,
    "blind": "1 2 0 0",
    "raiseSize": "2 2 4 4",
    "firstPlayer": "3 1 1 1",
    "maxRaises": "3 4 4 4",
    "numSuits": 4,
    "numRanks": 13,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
}


def rows() -> Iterator[Row]:
    random.seed(1)
    even, uneven, pokerkit = best_rates(_engine, partial(_engine, uneven=True), _pokerkit)
    yield faster("The engine, random stud", "decisions", even, "PokerKit", pokerkit, 6)
    yield faster("The same, with new stacks each hand", "decisions", uneven, "PokerKit", pokerkit)

    stud = partial(_simulated, "stud", "random", 300_000)
    widow = partial(_simulated, "viuda-negra", "steady", 200_000)
    at_home = partial(_simulated, "la-viuda", "steady", 200_000, **HOUSE_RULES)
    *ours, peer = best_rates(stud, widow, at_home, _openspiel)
    yield faster("Compiled stud, random bots", "decisions", ours[0], "OpenSpiel", peer, 50)
    yield faster("Compiled Viuda negra, steady bots", "decisions", ours[1], "OpenSpiel", peer, 40)
    yield faster("Compiled La Viuda, with house rules", "decisions", ours[2], "OpenSpiel", peer, 40)

    for game, bot, deals in (("stud", "random", 2_400_000), ("viuda-negra", "steady", 1_600_000)):
        works = [partial(_simulated, game, bot, deals, threads) for threads in (2, 1)]
        two, one = best_rates(*works, turns=3, clock=time.perf_counter)
        yield faster(f"Two threads, `{game}`", "decisions", two, "one thread", one, 1.7)


def _engine(uneven: bool = False) -> int:
    decisions = 0
    for _hand in range(2000):
        seed = random.getrandbits(32)
        if uneven:
            stacks = [random.randrange(100, 300) for _seat in range(PLAYERS)]
            state = viuda.deal("stud", players=PLAYERS, limit="limit", seed=seed, stacks=stacks)
        else:
            state = viuda.deal("stud", players=PLAYERS, limit="limit", seed=seed)
        while not state.finished:
            state = state.play(random.choice(state.legal_moves))
            decisions += 1
    return decisions


def _pokerkit() -> int:
    game, decisions = stud_game("limit", players=PLAYERS), 0
    for _hand in range(200):
        state = game([200] * PLAYERS, PLAYERS)
        while state.status:
            moves = [state.check_or_call]
            if state.can_fold():
                moves.append(state.fold)
            if state.can_complete_bet_or_raise_to():
                moves.append(state.complete_bet_or_raise_to)
            random.choice(moves)()
            decisions += 1
    return decisions


def _openspiel() -> int:
    game, decisions = pyspiel.load_game("universal_poker", LIMIT_HOLDEM), 0
    for _hand in range(3000):
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            # Every card is as likely as another, so dealing needs no `chance_outcomes`.
            state.apply_action(random.choice(state.legal_actions()))
        state.returns()
    return decisions


def _simulated(game: str, bot: str, deals: int, threads: int = 1, **rules) -> float:
    run = simulate(game, [bot] * PLAYERS, deals, seed=1, threads=threads, **rules)
    return run.moves_per_deal * deals
