"""Train the widow expert by self-play, and write the weights that the package ships."""

import argparse
import time
from pathlib import Path

import numpy as np

from tools.widow_training.learning import DEALS_A_ROUND, train
from tools.widow_training.tables import draw_tables
from viuda.kernels.widow.network import FILE

ROUNDS = 80


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.widow_training", description=__doc__)
    parser.add_argument("--out", type=Path, default=FILE)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {DEALS_A_ROUND:,} deals")
    given = parser.parse_args()
    for number, weights in enumerate(train(draw_tables, given.rounds, given.seed), 1):
        if number % 5 == 0 or number == given.rounds:
            halved = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
            np.savez_compressed(given.out, **halved)
            print(f"{number * DEALS_A_ROUND:,} deals in {time.process_time():.0f} s", flush=True)
    print(f"Wrote {given.out}: {given.out.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
