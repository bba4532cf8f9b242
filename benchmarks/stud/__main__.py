"""Measure how the stud expert can be beaten. Each figure is what its opponent wins."""

import argparse
import time
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.stud.endings import Ending
from benchmarks.stud.local_response import local_response
from benchmarks.stud.panel import match, panel
from benchmarks.stud.subject import Subject, setup_for
from viuda import make_bot
from viuda.kernels.stud.from_view import warm
from viuda.kernels.stud.strategy import FILE, load_strategy

LIMITS = ("limit", "pot-limit", "no-limit")
TABLES = (2, 3, 5)
ENDINGS = (("Ah 9d 8c", "Kc Qd 7s"), ("Jh Js 8d", "Ac Td 9s"), ("Th 9h 8h", "Kd Qs 7c"))


def responses(given, subject):
    yield "Local best response", *given.limits
    setups = [setup_for(2, limit, given.stack) for limit in given.limits]
    hands = given.hands or 4_000
    for round in given.rounds:
        won = [local_response(subject(each), each, hands, given.seed, round - 1) for each in setups]
        yield f"from round {round}", *map(_figure, won)


def exploiters(given, subject):
    for players in given.players:
        yield f"{players} players", *given.limits
        setups = [setup_for(players, limit, given.stack, given.uneven) for limit in given.limits]
        tables = [(setup, panel(setup), subject(setup).move) for setup in setups]
        for name in given.against or max((named for _setup, named, _expert in tables), key=len):
            won = [
                name in named
                and match(setup, named[name], expert, given.hands or 1_200, given.seed)
                for setup, named, expert in tables
            ]
            yield name, *map(_figure, won)


def endings(given, subject):
    yield "Ending", "Limit", "Local", "Exact"
    for up_cards in ENDINGS:
        for limit in given.limits:
            ending = Ending(setup_for(2, limit, 8 if limit != "limit" else 100), up_cards)
            expert = Subject(ending.setup, given.strategy, ending.hand)
            local = _figure(ending.local(expert, given.hands or 2_000, given.seed))
            yield " against ".join(up_cards), limit, local, f"{ending.exact(expert):.0f}"


def speed(given, subject):
    yield "A decision from a view", "Decisions", "Median", "Longest"
    warm()
    generator, expert = Random(given.seed), make_bot("expert", "stud", given.seed)

    def timed(name, setups, play):
        took = []
        for setup in setups:
            state = setup.deal(generator)
            while not state.finished:
                view, began = state.view(state.to_act, recall=True), time.thread_time()
                move = expert(view)
                took.append(1000 * (time.thread_time() - began))
                state = state.play(play(view, move))
        return name, f"{len(took):,}", f"{np.median(took):.2f} ms", f"{max(took):.0f} ms"

    for players in given.players:
        setups = [setup_for(players, limit, given.stack) for limit in LIMITS]
        yield timed(f"{players} experts", setups * (given.hands or 100), lambda view, move: move)
    # Each of these raises is missing from the tree, and has to be solved anew.
    yield timed(
        "A war of least raises in round 3",
        [setup_for(2, "no-limit")],
        lambda view, move: f"cbr {view.min_to}" if view.round == 3 and view.min_to else "cc",
    )


def _figure(won):
    return "{:,} ± {:,}".format(*map(round, won)).replace("-", "−") if won else ""


MEASURES = {each.__name__: each for each in (responses, exploiters, endings, speed)}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stud", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}")
    parser.add_argument("--hands", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stack", type=int, default=100, help="in big blinds")
    parser.add_argument("--uneven", action="store_true", help="stacks differ, for `exploiters`")
    parser.add_argument("--limits", nargs="+", choices=LIMITS, default=LIMITS)
    parser.add_argument("--players", nargs="+", type=int, choices=range(2, 6), default=TABLES)
    parser.add_argument(
        "--rounds",
        nargs="+",
        type=int,
        choices=range(1, 5),
        default=(1, 2, 3),
        help="in which the local response stops merely calling",
    )
    parser.add_argument("--against", nargs="+", choices=panel(setup_for(2, "no-limit")))
    parser.add_argument("--strategy", type=Path, default=FILE, help="a file from `make expert`")
    given = parser.parse_args()
    if unknown := set(given.measures) - set(MEASURES):
        parser.error(f"there is no measure called {unknown.pop()}")
    given.strategy = load_strategy(given.strategy)
    subject = partial(Subject, strategy=given.strategy)
    for name in given.measures or MEASURES:
        began = time.process_time()
        for row in MEASURES[name](given, subject):
            print("|", " | ".join(row), "|", flush=True)
        print(f"({time.process_time() - began:.0f} s of CPU time)\n", flush=True)


if __name__ == "__main__":
    main()
