"""Check the coach's promises against what follows, and draw the manual's plot.

One player makes the coach's best move at every turn, against bots of one level. Each hand has its
own table size and rules. Run with `--draw` to measure nothing.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np

import viuda
from viuda.analysis.coach.decisions import WORLDS_TO_CHOOSE
from viuda.analysis.coach.weighing import weigh

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "coach"
FIGURES = FOLDER / "promises.json"
LEVELS = ("expert", "steady", "easy")
# Promises are grouped between these: chances of paying, and big blinds gained.
EDGES = {"widow": (0.02, 0.06, 0.12, 0.2, 0.3, 0.45, 0.65), "stud": (0.25, 0.5, 1, 2, 4, 8)}
HOUSE_RULES = {
    "jokers": (0, 1, 2),
    "closed_moves": ("knock", "pass", "both"),
    "all_pass": ("show", "open"),
    "all_but_best_pay": (False, True),
    "open_passing": (False, True),
}


def any_deal(kind, luck):
    seed = luck.getrandbits(60)
    if kind == "stud":
        limit = luck.choice(("limit", "pot-limit", "no-limit"))
        return viuda.deal("stud", luck.randint(2, 5), seed=seed, limit=limit)
    game, rules = luck.choice(("viuda-negra", "la-viuda")), {}
    if luck.random() < 1 / 3:
        rules = {name: luck.choice(values) for name, values in HOUSE_RULES.items()}
    if game == "viuda-negra":
        rules["centre"] = luck.randrange(14)
    return viuda.deal(game, luck.randint(2, 6), seed=seed, **rules)


def followed(kind, level, number):
    """For each turn of one hand but a fold: what the coach promised, and what came of it."""
    luck = Random(f"{kind} {level} {number}")
    state = any_deal(kind, luck)
    you, turns = luck.randrange(len(state.stacks)), []
    others = viuda.make_bot(level, state.setup.game, luck.getrandbits(60))
    while state.to_act is not None:
        view = state.view(state.to_act, recall=True)
        if state.to_act != you:
            state = state.play(others(view))
            continue
        weighed = weigh(view, None, luck.getrandbits(60), WORLDS_TO_CHOOSE)
        best = weighed.moves[0]
        if best == "f":
            state = state.play(best)
            break
        turns.append((weighed.value(best).value, state.stacks[you]))
        state = state.play(best)
    unit = state.setup.blinds[1] if kind == "stud" else -1
    return [(number, value / unit, (state.stacks[you] - held) / unit) for value, held in turns]


def summary(turns):
    """Turns of one hand end alike, so the 95% interval of the gap counts hands."""
    hands, promised, followed = turns.T
    gaps = followed - promised
    by_hand = np.bincount(hands.astype(int), gaps - gaps.mean())
    interval = 1.96 * np.sqrt((by_hand**2).sum()) / len(turns)
    figures = {"promised": promised.mean(), "followed": followed.mean(), "interval": interval}
    return {"turns": len(turns)} | {name: round(each, 4) for name, each in figures.items()}


def measured(kind, level, hands):
    turns = np.array([turn for number in range(hands) for turn in followed(kind, level, number)])
    groups = np.searchsorted(EDGES[kind], turns[:, 1])
    return {
        "hands": hands,
        **summary(turns),
        "groups": [summary(turns[groups == group]) for group in np.unique(groups)],
    }


def draw(figures):
    import matplotlib
    from matplotlib.figure import Figure

    from benchmarks.strategy.plots import COLOURS, MARKS, STYLE

    panels = {
        "widow": ("Widow games: chance of paying, %", 100),
        "stud": ("Stud: big blinds gained from that turn on", 1),
    }
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(8.6, 3.8), layout="constrained")
        for axes, (kind, (title, scale)) in zip(figure.subplots(1, 2), panels.items(), strict=True):
            for level, colour, mark in zip(LEVELS, COLOURS, MARKS, strict=False):
                across, up, interval = (
                    [scale * group[name] for group in figures[kind][level]["groups"]]
                    for name in ("promised", "followed", "interval")
                )
                look = {"color": colour, "marker": mark, "markersize": 4, "linewidth": 1}
                axes.errorbar(across, up, interval, label=f"against {level}", capsize=2, **look)
            axes.axline((0, 0), (1, 1), color="#5b5447", linestyle=":", label="a promise kept")
            axes.set(title=title, xlabel="Promised", ylabel="What followed")
            axes.legend(loc="upper left")
        figure.savefig(FOLDER / "promises.svg", metadata={"Date": None})


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.promises", description=__doc__)
    parser.add_argument("--only", choices=list(EDGES), help="leave the other figures as they were")
    parser.add_argument("--hands", type=int, default=2000, help="against each level")
    parser.add_argument("--draw", action="store_true", help="measure nothing")
    asked = parser.parse_args()
    figures = json.loads(FIGURES.read_text("utf-8")) if FIGURES.exists() else {}
    for kind in () if asked.draw else [asked.only] if asked.only else EDGES:
        figures[kind] = {level: measured(kind, level, asked.hands) for level in LEVELS}
        FIGURES.write_text(json.dumps(figures, indent=1) + "\n", "utf-8")
    for kind, levels in figures.items():
        for level, row in levels.items():
            told = "{hands} hands, promised {promised:.3f}, got {followed:.3f} ± {interval:.3f}"
            print(f"{kind} against {level}:", told.format(**row))
    draw(figures)


if __name__ == "__main__":
    main()
