"""How often the widow expert pays, and how long it thinks.

python -m benchmarks.widow plain                 against the plain bots
python -m benchmarks.widow earlier --src SRC     against the expert in another release's src folder
python -m benchmarks.widow speed
"""

import argparse
import json
import os
import subprocess
import sys
import time
from math import sqrt
from statistics import median

import numpy as np

import viuda
from viuda.analysis.coach import hint
from viuda.games import find_game
from viuda.kernels.widow.layout import PLAYER, RIVAL
from viuda.kernels.widow.network import shipped_weights
from viuda.kernels.widow.simulation import dealt

SEED = 1

# The game, its players, its options, and the share of `--deals` that it gets.
EARLIER = [
    ("viuda-negra", 4, {}, 1),
    ("viuda-negra", 4, {"wild": "2"}, 1),
    ("viuda-negra", 2, {}, 1),
    ("viuda-negra", 2, {"wild": "2"}, 1),
    ("viuda-negra", 9, {}, 0.2),
    ("la-viuda", 2, {}, 0.4),
    ("viuda-negra", 2, {"jokers": 2}, 0.3),
    ("viuda-negra", 2, {"closed_moves": "both"}, 0.3),
    ("viuda-negra", 2, {"open_passing": True}, 0.3),
    ("la-viuda", 2, {"all_pass": "open"}, 0.3),
    ("la-viuda", 3, {"all_but_best_pay": True}, 0.3),
]

# Two releases cannot share a process. This one is asked for a move with a line of JSON.
_ANSWERING = """
import json, sys, viuda
for line in sys.stdin:
    game, deal, moves = json.loads(line)
    state = viuda.deal(game, **deal)
    for move in moves:
        state = state.play(move)
    print(viuda.make_bot("expert", game, len(moves))(state.view(state.to_act)), flush=True)
"""


def share(paid):
    return f"{np.mean(paid):.1%} ± {196 * np.std(paid, ddof=1) / sqrt(len(paid)):.1f}"


def against_plain(level, players, options, told, count):
    setup = find_game("viuda-negra").setup(players, options)
    deals = dealt(setup, ["expert", *[level] * (players - 1)], SEED, 0, count)
    if not told:
        deals.records[..., PLAYER] = RIVAL
    deals.play_out(lambda rows: deals.safest_moves(shipped_weights(), rows))
    return deals.paid >> np.arange(count) % players & 1


def plain(asked):
    tables = [("steady", 4, True), ("steady", 4, False), ("steady", 2, True), ("easy", 4, True)]
    for level, players, told in tables:
        wilds = ({}, {"wild": "2"})
        paid = (against_plain(level, players, wild, told, asked.deals or 20_000) for wild in wilds)
        print(f"{players - 1} {level}, told: {told}", *map(share, paid), sep=" | ", flush=True)


def against_earlier(earlier, game, players, options, number, you):
    """Whether the expert pays in this seat, and the share of the table that does."""
    state, moves = viuda.deal(game, players, seed=SEED + number, **options), []
    piles = [" ".join(map(repr, pile)) for pile in (state.widow, *state.cards)]
    deal = {"players": players, "widow": piles[0], "cards": piles[1:], **options}
    expert = viuda.make_bot("expert", game)
    while not state.result:
        if state.to_act == you:
            moves.append(expert(state.view(you)))
        else:
            print(json.dumps([game, deal, moves]), file=earlier.stdin, flush=True)
            moves.append(earlier.stdout.readline().strip())
        state = state.play(moves[-1])
    return you in state.result.losers, len(state.result.losers) / players


def earlier(asked):
    command, paths = [sys.executable, "-P", "-c", _ANSWERING], {"PYTHONPATH": asked.src}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | paths, **pipes) as other:
        for game, players, options, part in EARLIER:
            numbers = range(round(part * (asked.deals or 1600) / players))
            # The expert gets each seat's cards in turn, which takes out some of their luck.
            ends = [
                [against_earlier(other, game, players, options, at, you) for you in range(players)]
                for at in numbers
            ]
            paid, fair = np.mean(ends, axis=1).T
            figures = f"{players * len(paid)} deals", share(paid), f"fair {fair.mean():.1%}"
            print(game, players, options, *figures, sep=" | ", flush=True)


def speed(_asked):
    expert = viuda.make_bot("expert", "viuda-negra")
    for players in (4, 9):
        times = {expert: [], hint: []}
        for number in range(15):
            state = viuda.deal("viuda-negra", players, seed=SEED + number)
            while not state.result:
                view = state.view(state.to_act)
                for think, taken in times.items():
                    began = time.process_time()
                    think(view)
                    taken.append(1000 * (time.process_time() - began))
                state = state.play(expert(view))
        decision, hinting = (f"{median(taken):.1f} ms" for taken in times.values())
        print(f"{players} players: a decision takes {decision}, and a hint {hinting}")


def main():
    measures = {each.__name__: each for each in (plain, earlier, speed)}
    parser = argparse.ArgumentParser(
        "python -m benchmarks.widow",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--deals", type=int, help="for each figure")
    parser.add_argument("--src", help="of the earlier release")
    asked = parser.parse_args()
    if asked.measure == "earlier" and not asked.src:
        parser.error("name the earlier release's src folder with --src")
    measures[asked.measure](asked)


if __name__ == "__main__":
    main()
