"""The guide's plots. Bands and bars are 95% intervals."""

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from benchmarks.strategy.measuring import PLAYERS
from benchmarks.strategy.tables import OFFER_NAMES, WILD_NAMES, class_name, pick

COLOURS = ("#14603f", "#a01f30", "#b07a00", "#0b57d0")
MARKS = "os^D"
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "viuda",
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Arial"],
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": "#e8e4da",
    "legend.frameon": False,
}


def _line(axes, series, label, across, spans):
    low, middle, high = np.transpose(spans)
    colour = COLOURS[series]
    axes.plot(across, middle, marker=MARKS[series], markersize=4, color=colour, label=label)
    axes.fill_between(across, low, high, color=colour, alpha=0.15, linewidth=0)


def _spans(figures, scale=1):
    return [scale * np.array([value - error, value, value + error]) for value, error in figures]


def _height(hands):
    """Classes evenly spaced, up to the straights."""
    category, rank = divmod(np.minimum(hands, 4 << 4), 16)
    return 13 * category + rank


def knocks(figures, figure):
    first, later = figure.subplots(1, 2, sharey=True)
    for series, wild in enumerate((None, "A", "2")):
        rows = (pick(figures["opening"], against="steady", wild=wild, players=n) for n in PLAYERS)
        _line(first, series, WILD_NAMES[wild], PLAYERS, [_height(row["weakest"]) for row in rows])
    first.set(title="First to act, against steady bots", xlabel="Players")
    for series, players in enumerate((4, 6, 8)):
        place = {"players": players, "wild": None}
        spans = [pick(figures["opening"], against="steady", **place)["weakest"]]
        spans += [pick(figures["later"], seat=n, **place)["stuck"] for n in range(2, players + 1)]
        _line(later, series, f"{players} players", range(1, players + 1), _height(spans))
    later.set(title="By seat: no wild, and no exchange helps", xlabel="Seat")
    ticks = [category << 4 | rank for category in (1, 2) for rank in (0, 3, 6, 9, 12)]
    ticks.remove(2 << 4)
    first.set_yticks(_height(ticks), map(class_name, ticks))
    first.set_ylabel("Weakest hand worth a knock")
    for axes in (first, later):
        axes.axhline(_height(1 << 4 | 12), color="#5b5447", linestyle=":", label="the advice")
    first.legend(loc="upper right", ncols=2)
    later.legend(loc="lower right")


def advice(figures, figure):
    panels = figure.subplots(1, 2, sharey=True)
    opponents = ("random", "easy", "advised", "steady", "expert")
    for axes, seat, title in zip(panels, (1, 4), ("First to act", "The dealer"), strict=True):
        place = {"players": 4, "wild": None, "seat": seat}
        rows = [pick(figures["advice"], against=name, **place) for name in opponents[:-1]]
        rows.append(pick(figures["expert_knocks"], seat=seat, hands="advised"))
        for series, way in enumerate(("knock", "play_on")):
            pays, errors = 100 * np.transpose([row[way] for row in rows])
            across = np.arange(len(rows)) + 0.4 * series - 0.2
            look = {"color": COLOURS[2 * series], "label": way.replace("_", " "), "capsize": 2}
            axes.bar_label(axes.bar(across, pays, 0.38, yerr=errors, **look), fmt="%.0f", padding=2)
        axes.set_xticks(range(len(rows)), opponents)
        axes.set(title=f"{title}, with aces or a weak two pair", xlabel="Three opponents, no wild")
    panels[0].set(ylabel="Deals paid, %", ylim=(0, 48))
    panels[0].legend(loc="upper left")


def seats(figures, figure):
    tables = (("viuda-negra", None), ("viuda-negra", "2"), ("la-viuda", None))
    panels = figure.subplots(1, 3, sharey=True)
    for axes, (game, wild) in zip(panels, tables, strict=True):
        for series, players in enumerate((2, 4, 6, 8)):
            pays = pick(figures["seats"], game=game, wild=wild, players=players)["pays"]
            _line(axes, series, f"{players} players", range(1, players + 1), _spans(pays, players))
        title = "La Viuda" if game == "la-viuda" else f"Viuda negra, {WILD_NAMES[wild]}"
        axes.set(title=title, xlabel="Seat", xticks=range(1, 9))
        axes.axhline(1, color="#5b5447", linestyle=":")
    panels[0].set_ylabel("Deals paid, as a multiple of a fair share")
    panels[0].legend(loc="lower right")


def rebuys(figures, figure):
    panels = figure.subplots(1, 3, sharey=True)
    for axes, (offer, title) in zip(panels, OFFER_NAMES.items(), strict=True):
        for chips in (1, 2, 3):
            rows = (pick(figures["rebuys"], offer=offer, chips=chips, players=n) for n in PLAYERS)
            spans = _spans(row["back"] for row in rows)
            _line(axes, chips - 1, f"the others hold {chips} each", PLAYERS, spans)
        axes.set(title=title, xlabel="Players", xticks=PLAYERS)
        axes.axhline(1, color="#5b5447", linestyle=":")
    panels[0].set_ylabel("Stakes back for the one paid")
    panels[2].legend(loc="upper right")


def draw_plots(figures, folder):
    with matplotlib.rc_context(STYLE):
        for plot in (knocks, advice, seats, rebuys):
            figure = Figure(figsize=(8.6, 3.3), layout="constrained")
            plot(figures, figure)
            figure.savefig(folder / f"{plot.__name__}.svg", metadata={"Date": None})
