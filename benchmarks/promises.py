"""Check the coach's promises against what follows, and draw the manual's plot.

One player follows the coach against bots of one level. Each hand has its own number of players and
rules. A hint also has figures for worse moves, so in some hands the player strays once.
"""

import argparse
import json
import re
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

import viuda
from viuda.analysis.coach.advice import hinted
from viuda.analysis.coach.decisions import WORLDS_TO_CHOOSE
from viuda.analysis.coach.weighing import weigh

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "coach"
PAGE = FOLDER.with_suffix(".md")
FIGURES = FOLDER / "promises.json"
# The hands against each level. "strangers" is the widow games, with the coach not told that level.
KINDS = {"widow": 300, "strangers": 100, "stud": 700}
LEVELS = ("expert", "steady", "easy")
# Each promise, its title in the plot, and the edges of the groups that it is shown in.
PROMISES = {
    "widow": ("Widow games, bots known: chance of paying, %", (3, 12, 30, 55)),
    "strangers": ("Widow games, bots not known: chance of paying, %", (3, 12, 30, 55)),
    "wins": ("Stud: chance of winning, %", (25, 45, 65, 85)),
    "limit": ("Limit stud: big blinds gained", (0.5, 1.5, 3, 6)),
    "big bets": ("Pot-limit and no-limit: big blinds gained", (1, 3, 10)),
}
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
        limit = luck.choice(("limit", "limit", "pot-limit", "no-limit"))
        return viuda.deal("stud", luck.randint(2, 5), seed=seed, limit=limit)
    game, rules = luck.choice(("viuda-negra", "la-viuda")), {}
    if luck.random() < 1 / 3:
        rules = {name: luck.choice(values) for name, values in HOUSE_RULES.items()}
    if game == "viuda-negra":
        rules["centre"] = luck.randrange(14)
    return viuda.deal(game, luck.randint(2, 6), seed=seed, **rules)


def followed(kind, level, number):
    """For each turn of one hand but a fold: each promise, its figure, and what came of it."""
    luck = Random(f"{kind} {level} {number}")
    state = any_deal(kind, luck)
    you, turns, folded = luck.randrange(len(state.stacks)), [], False
    others = viuda.make_bot(level, state.setup.game, luck.getrandbits(60))
    bots = [level] * len(state.stacks) if kind == "widow" else ()
    # The turn to stray at is drawn first. Earlier promises assumed no straying, and do not count.
    until_straying = luck.choice((0, 1, -1, -1, -1, -1))
    while state.to_act is not None and not folded:
        view = state.view(state.to_act, recall=True)
        if state.to_act != you:
            state = state.play(others(view))
            continue
        weighed = weigh(view.with_bots(bots), None, luck.getrandbits(60), WORLDS_TO_CHOOSE)
        move, *worse = hinted(weighed.moves)
        if until_straying == 0 and worse:
            move = luck.choice(worse)
        if not (folded := move == "f") and until_straying <= 0:
            turns.append((weighed.value(move).value, str(weighed.figures[move]), view.stacks[you]))
        state, until_straying = state.play(move), until_straying - 1
    for value, figure, held in turns:
        gain = state.stacks[you] - held
        if kind != "stud":
            yield kind, -100 * value, -100 * gain
            continue
        limit, blind = state.setup.limit == "limit", state.setup.blinds[1]
        yield "limit" if limit else "big bets", value / blind, gain / blind
        yield "wins", int(re.search(r"(\d+)%", figure)[1]), 100 * (gain > 0)


def summary(turns):
    """Turns of one hand end alike, so the 95% interval of the gap counts hands."""
    hands, promised, followed = turns.T
    gaps = followed - promised
    by_hand = np.bincount(hands.astype(int), gaps - gaps.mean())
    interval = 1.96 * np.sqrt((by_hand**2).sum()) / len(turns)
    figures = {"promised": promised.mean(), "followed": followed.mean(), "interval": interval}
    return {"turns": len(turns)} | {name: round(float(each), 2) for name, each in figures.items()}


def measured(kind, level, hands):
    made = defaultdict(list)
    for number in range(hands):
        for promise, promised, outcome in followed(kind, level, number):
            made[promise].append((number, promised, outcome))
    rows = {}
    for promise, turns in zip(made, map(np.array, made.values()), strict=True):
        group = np.searchsorted(PROMISES[promise][1], turns[:, 1])
        groups = [summary(turns[group == each]) for each in np.unique(group)]
        rows[promise] = {"hands": len(set(turns[:, 0])), **summary(turns), "groups": groups}
    return rows


def draw(figures):
    import matplotlib
    from matplotlib.figure import Figure

    from benchmarks.strategy.plots import COLOURS, MARKS, STYLE

    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(8.6, 9), layout="constrained")
        *plots, key = figure.subplots(3, 2).flat
        for axes, promise in zip(plots, PROMISES, strict=True):
            for level, colour, mark in zip(LEVELS, COLOURS, MARKS, strict=False):
                across, up, interval = (
                    [group[name] for group in figures[promise][level]["groups"]]
                    for name in ("promised", "followed", "interval")
                )
                look = {"color": colour, "marker": mark, "markersize": 4, "linewidth": 1}
                axes.errorbar(across, up, interval, label=f"against {level}", capsize=2, **look)
            axes.axline((0, 0), (1, 1), color="#5b5447", linestyle=":", label="as promised")
            axes.set(title=PROMISES[promise][0], xlabel="Promised", ylabel="What followed")
        key.legend(*plots[0].get_legend_handles_labels(), loc="center")
        key.axis("off")
        figure.savefig(FOLDER / "promises.svg", metadata={"Date": None})


def tabulate(figures):
    lines = ["| Promise | Against | Hands | Promised | Followed |", "|---|---|---|---|---|"]
    row = "| {} | `{}` | {hands} | {promised:.1f} | {followed:.1f} ± {interval:.1f} |"
    for promise, level in product(PROMISES, LEVELS):
        title = PROMISES[promise][0] if level == LEVELS[0] else ""
        lines.append(row.format(title, level, **figures[promise][level]))
    table = "\n".join(["<!-- promises -->", *lines, "<!-- /promises -->"])
    page = re.sub(r"(?s)<!-- promises -->.*<!-- /promises -->", table, PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.promises", description=__doc__)
    parser.add_argument("--only", choices=KINDS, help="leave the other figures as they were")
    parser.add_argument("--hands", type=int, help="against each level")
    parser.add_argument("--draw", action="store_true", help="measure nothing")
    asked = parser.parse_args()
    figures = json.loads(FIGURES.read_text("utf-8")) if asked.only or asked.draw else {}
    for kind, level in product(() if asked.draw else KINDS, LEVELS):
        if asked.only in (kind, None):
            for promise, row in measured(kind, level, asked.hands or KINDS[kind]).items():
                figures.setdefault(promise, {})[level] = row
    FIGURES.write_text(json.dumps(figures, indent=1, sort_keys=True) + "\n", "utf-8")
    tabulate(figures)
    draw(figures)


if __name__ == "__main__":
    main()
