"""Train the stud expert by self-play, and write the strategy that the package ships."""

import argparse
import time
from pathlib import Path

import numpy as np

from tools.stud_training.learning import DEALS_A_STEP, Part, first_weights, train
from viuda.kernels.stud.strategy import FILE

# Only no-limit has bets above the pot, which are the hardest to learn to answer.
BIG_BET = ("pot-limit", "no-limit", "no-limit", "no-limit")
PARTS = {
    "big bets, two": Part(BIG_BET, (2,), steps=80_000, last_heat=0.012),
    "big bets, three to five": Part(BIG_BET, (3, 4, 5), steps=8_000, last_heat=0.02),
    "limit, three to five": Part(("limit",), (3, 4, 5), steps=4_000, last_heat=0.01),
    "limit, two": Part(("limit",), (2,), steps=8_000, last_heat=0.006),
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.stud_training", description=__doc__)
    parser.add_argument("--out", type=Path, default=FILE, help="written after each part")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="times the usual number of deals")
    given = parser.parse_args()
    weights = first_weights(given.seed)
    for name, usual in PARTS.items():
        part, began = (
            usual._replace(steps=max(int(usual.steps * given.effort), 5)),
            time.process_time(),
        )
        train(weights, part, given.seed)
        np.savez_compressed(given.out, weights=weights.astype(np.float16))
        seconds = time.process_time() - began
        print(f"{name}: {part.steps * DEALS_A_STEP:,} deals in {seconds:.0f} s", flush=True)
    print(f"Wrote {given.out}: {given.out.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
