"""Check the coach's promises against what follows, and fill in the manual's tables.

Each game is a module here, with:

- `TABLES`, the opponents that it is checked against, and `HANDS`, how many to play against each;
- `KINDS`: for each kind of promise, its title and the edges of its bands;
- `FLOORS`, if any: the kinds that promise only "at least", whose worst gap is the lowest;
- `promises(table, number)`, which plays one hand and yields each (kind, promised, followed).
"""

import argparse
import json
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "coach"
PAGE = FOLDER.parent / "figures" / "coach.md"
GAMES = ("widow", "stud")
# A band with fewer promises than this says next to nothing, and is not shown.
FEWEST = 100


def summary(made):
    """The promises of one hand end alike, so the 95% interval of the gap counts hands."""
    hands, promised, followed = made.T
    gaps = followed - promised
    by_hand = np.bincount(hands.astype(int), gaps - gaps.mean())
    interval = 1.96 * np.sqrt((by_hand**2).sum()) / len(made)
    figures = {"promised": promised.mean(), "gap": gaps.mean(), "interval": interval}
    return {"count": len(made)} | {name: round(float(each), 2) for name, each in figures.items()}


def measured(game, table, hands):
    made = defaultdict(list)
    for number in range(hands):
        for kind, promised, followed in game.promises(table, number):
            made[kind].append((number, promised, followed))
    kinds = {}
    for kind, rows in zip(made, map(np.array, made.values()), strict=True):
        band = np.searchsorted(game.KINDS[kind][1], rows[:, 1])
        bands = [summary(rows[band == each]) for each in np.unique(band)]
        kinds[kind] = {**summary(rows), "bands": bands}
    return {"hands": hands, "kinds": kinds}


def worst_band(kind, is_floor):
    bands = [band for band in kind.get("bands", ()) if band["count"] >= FEWEST]
    if not bands:
        return "–"
    worst = min(bands, key=lambda band: band["gap"] if is_floor else -abs(band["gap"]))
    return "{gap:+.1f} ± {interval:.1f}".format(**worst)


def tabulate(name, game, figures):
    tables = [table for table in game.TABLES if table in figures]
    rows = [["Promise", *tables], ["---"] * (1 + len(tables))]
    for kind, (title, _edges) in game.KINDS.items():
        is_floor = kind in getattr(game, "FLOORS", ())
        checked = (figures[table]["kinds"].get(kind, {}) for table in tables)
        rows.append([title, *(worst_band(each, is_floor) for each in checked)])
    rows.append(["Hands played", *(f"{figures[table]['hands']:,}" for table in tables)])
    lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    print(lines)
    start, end = f"<!-- promises: {name} -->", f"<!-- /promises: {name} -->"
    page = re.sub(f"(?s){start}.*{end}", f"{start}\n{lines}\n{end}", PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.promises", description=__doc__)
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--tables", nargs="*", help="leave the other figures as they were")
    parser.add_argument("--hands", type=int, help="against each table")
    asked = parser.parse_args()
    for name in [asked.only] if asked.only else GAMES:
        game, kept = import_module(f"benchmarks.promises.{name}"), FOLDER / f"{name}.json"
        figures = {} if asked.tables is None else json.loads(kept.read_text("utf-8"))
        for table in game.TABLES:
            if asked.tables is None or table in asked.tables:
                figures[table] = measured(game, table, asked.hands or game.HANDS)
                kept.write_text(json.dumps(figures, indent=1, sort_keys=True) + "\n", "utf-8")
        tabulate(name, game, figures)


if __name__ == "__main__":
    main()
