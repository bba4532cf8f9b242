"""Viuda's speed beside its peers, as a Markdown table. docs/figures/speed.md has the method."""

import argparse
import os
import platform
import sys
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version

PARTS = ("ranking", "playing", "learning", "commands", "clubs")
PACKAGES = ("numba", "treys", "phevaluator", "pkrbot", "pokerkit", "open_spiel")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="measure one part")
    only = parser.parse_args().only
    try:
        versions = ", ".join(f"{package} {version(package)}" for package in PACKAGES)
    except PackageNotFoundError as error:
        sys.exit(f'{error.name} is not installed. Run: pip install ".[dev,bench]"')

    print("| Work | Viuda | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for part in (only,) if only else PARTS:
        for row in import_module(f"benchmarks.{part}").rows():
            target = row.target + {True: ", met", False: ", **missed**", None: ""}[row.met]
            print(f"| {row.work} | {row.ours} | {row.peer} | {row.ratio:.3g}× | {target} |")
            sys.stdout.flush()
    machine = f"{os.cpu_count()} cores, {platform.system()} on {platform.machine()}"
    print(f"\n{machine}. Python {platform.python_version()}, {versions}.")


if __name__ == "__main__":
    main()
