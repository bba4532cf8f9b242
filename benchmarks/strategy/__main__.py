"""Measure the strategy guide's figures, and write its tables, its plots and the site's page data.

python -m benchmarks.strategy               every experiment
python -m benchmarks.strategy seats rebuys  only these, with the other figures as they were
python -m benchmarks.strategy --draw        no experiment
"""

import argparse
import json
import time
from pathlib import Path

from benchmarks.strategy.measuring import EXPERIMENTS

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "docs" / "strategy"
FIGURES = FOLDER / "figures.json"


def save(path, figures):
    """As JSON with a row a line, so that a new run's differences can be read."""
    parts = (
        f' "{name}": [\n' + ",\n".join(f"  {json.dumps(row)}" for row in rows) + "\n ]"
        for name, rows in sorted(figures.items())
    )
    path.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(
        "python -m benchmarks.strategy",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("experiments", nargs="*", help=", ".join(EXPERIMENTS))
    parser.add_argument("--draw", action="store_true", help="measure nothing")
    asked = parser.parse_args()
    if unknown := set(asked.experiments) - set(EXPERIMENTS):
        parser.error(f"there is no experiment {', '.join(sorted(unknown))}")

    FOLDER.mkdir(exist_ok=True)
    figures = json.loads(FIGURES.read_text(encoding="utf-8")) if FIGURES.exists() else {}
    for name in () if asked.draw else asked.experiments or EXPERIMENTS:
        began = time.process_time()
        figures |= EXPERIMENTS[name]()
        save(FIGURES, figures)
        print(f"{name}: {time.process_time() - began:.0f} s", flush=True)

    from benchmarks.strategy.plots import draw_plots
    from benchmarks.strategy.tables import fill_tables, page_figures

    draw_plots(figures, FOLDER)
    fill_tables(figures, ROOT / "docs" / "figures" / "strategy.md")
    save(ROOT / "src" / "viuda" / "web" / "pages" / "strategy.json", page_figures(figures))


main()
