"""The guide's tables, which go between its `<!-- name -->` and `<!-- end -->` lines."""

import re

from benchmarks.strategy.measuring import NEVER, PLAYERS
from benchmarks.strategy.stud_starts import PLACES
from viuda.cards import RANKS

WILD_NAMES = {None: "no wild", "A": "aces wild", "2": "twos wild", "8": "eights wild"}
OFFER_NAMES = {
    "first": "Viuda negra, first (2 chips)",
    "second": "Viuda negra, second (1 chip)",
    "viuda": "La Viuda (1 chip)",
}
START_NAMES = {
    "high pair": "A pair, as high or higher",
    "low pair": "A lower pair",
    "down above": "Down-card higher",
    "up above": "Only the up-card higher",
    "down level": "Down-card equal",
    "up level": "Up-card equal",
    "below": "Both lower",
}
_CLASS_NAMES = ("{0} high", "{0}{0}", "{0}{0} up", "{0}{0}{0}", "straight", "flush", "full house")


def class_name(hands):
    category, rank = divmod(hands, 16)
    if hands == NEVER:
        return "never"
    return _CLASS_NAMES[category].format(RANKS[rank]) if category < 7 else "quads"


def pick(rows, **wanted):
    (row,) = (row for row in rows if wanted.items() <= row.items())
    return row


def _span(classes):
    low, best, high = map(class_name, classes)
    return best if low == high else f"{best} ({low} to {high})"


def _percent(figure):
    return f"{100 * figure[0]:.1f} ± {100 * figure[1]:.1f}"


def _both_ways(row):
    saved, error = row["saved"]
    better = "too close" if abs(saved) <= max(error, 0.001) else "knock" if saved > 0 else "play on"
    return _percent(row["knock"]), _percent(row["play_on"]), better


def opening(figures):
    columns = list(dict.fromkeys((row["against"], row["wild"]) for row in figures["opening"]))
    yield "Players", *(f"`{against}`, {WILD_NAMES[wild]}" for against, wild in columns)
    for players in PLAYERS:
        rows = (pick(figures["opening"], players=players, against=a, wild=w) for a, w in columns)
        yield players, *(_span(row["weakest"]) for row in rows)


def later(figures):
    cases = (("stuck", "nothing helps"), ("helped", "an exchange helps"))
    yield "Players", "Seat", *(f"{WILD_NAMES[w]}, {case}" for w in (None, "2") for _, case in cases)
    for plain in figures["later"]:
        if plain["wild"] is None:
            place = {"players": plain["players"], "seat": plain["seat"]}
            rows = (plain, pick(figures["later"], wild="2", **place))
            yield *place.values(), *(_span(row[key]) for row in rows for key, _ in cases)


def passing(figures):
    yield "Players", *PLAYERS
    yield "Pass with", *(_span(row["weakest"]) for row in figures["passing"])


def advice(figures):
    ways = ("knock", "play on", "better")
    yield (
        "Players",
        "Against",
        "Seat",
        *(f"{WILD_NAMES[w]}: {y}" for w in (None, "2") for y in ways),
    )
    for plain in figures["advice"]:
        if plain["wild"] is None:
            place = {key: plain[key] for key in ("players", "against", "seat")}
            wild = pick(figures["advice"], wild="2", **place)
            yield *place.values(), *_both_ways(plain), *_both_ways(wild)


def expert_knocks(figures):
    names = {"low pair": "22 to 66", "middle pair": "77 to KK", "advised": "AA to 88 up"}
    yield "Seat", "Hand", "Knock", "Play on", "Better"
    for row in figures["expert_knocks"]:
        yield row["seat"], names[row["hands"]], *_both_ways(row)


def seats(figures):
    yield "Table", *(f"Seat {seat}" for seat in range(1, 9))
    for row in figures["seats"]:
        if row["players"] in (2, 4, 6, 8):
            name = (
                "La Viuda"
                if row["game"] == "la-viuda"
                else f"Viuda negra, {WILD_NAMES[row['wild']]}"
            )
            cells = [f"{100 * pays:.1f}" for pays, _error in row["pays"]]
            yield f"{name}, {row['players']}", *cells, *[""] * (8 - len(cells))
    yield "Viuda negra, no wild, 4 experts", *map(_percent, figures["expert_seats"]), *[""] * 4


def rebuys(figures):
    yield "Rebuy", "Each other's chips", *(f"{players} players" for players in PLAYERS)
    for offer, name in OFFER_NAMES.items():
        for chips in (1, 2, 3):
            rows = (pick(figures["rebuys"], offer=offer, chips=chips, players=n) for n in PLAYERS)
            yield name, chips, *(f"{row['back'][0]:.2f}" for row in rows)


def _start(row):
    return "{:.0%}, {:+.2f} ± {:.2f}".format(row["plays"], *row["gain"]).replace("-", "−")


def _starts(figures, limit):
    yield (
        "Your cards",
        "First",
        "Button",
        "Small blind",
        "After a raise",
        "Big blind, after a raise",
    )
    for hand, name in START_NAMES.items():
        rows = (pick(figures["stud_starts"], limit=limit, hand=hand, place=p) for p in PLACES)
        yield name, *map(_start, rows)


def limit_starts(figures):
    return _starts(figures, "limit")


def no_limit_starts(figures):
    return _starts(figures, "no-limit")


def stud_showing(figures):
    yield "Your cards", "None showing", "One", "Two or more"
    for hand in ("low pair", "down above", "below"):
        rows = {row["showing"]: row for row in figures["stud_showing"] if row["hand"] == hand}
        yield START_NAMES[hand], *(_start(rows[n]) if n in rows else "" for n in range(3))


def fill_tables(figures, path):
    widow = (opening, later, passing, advice, expert_knocks, seats, rebuys)
    stud = (limit_starts, no_limit_starts, stud_showing)
    guide = path.read_text(encoding="utf-8")
    for table in (*widow, *stud):
        heading, *rows = table(figures)
        lines = ["| " + " | ".join(map(str, row)) + " |" for row in (heading, *rows)]
        lines.insert(1, "|---" * len(heading) + "|")
        mark = f"<!-- {table.__name__} -->"
        filled = "\n".join([mark, *lines, "", "<!-- end -->"])
        guide, count = re.subn(f"{mark}.*?<!-- end -->", filled, guide, flags=re.DOTALL)
        assert count == 1, f"{path.name} needs one {mark}"
    path.write_text(guide, encoding="utf-8")


def page_figures(figures):
    """The few that the site's page shows."""

    def weakest_pair(players, wild):
        row = pick(figures["opening"], against="steady", players=players, wild=wild)
        category, rank = divmod(row["weakest"][1], 16)
        assert category == 1, "the page says that a pair is enough"
        return RANKS[rank]

    def advised(seat):
        row = pick(figures["advice"], players=4, against="steady", seat=seat, wild=None)
        return {"seat": seat, "knock": row["knock"][0], "play_on": row["play_on"][0]}

    def back(chips):
        rows = (pick(figures["rebuys"], offer=o, players=4, chips=chips) for o in OFFER_NAMES)
        return {"chips": chips} | {row["offer"]: row["back"][0] for row in rows}

    def plays(hand):
        rows = (pick(figures["stud_starts"], limit="limit", hand=hand, place=p) for p in PLACES)
        return {"hand": hand, "plays": [row["plays"] for row in rows]}

    four = pick(figures["seats"], game="viuda-negra", wild=None, players=4)
    return {
        "opening": [
            {"players": n, "plain": weakest_pair(n, None), "wild": weakest_pair(n, "2")}
            for n in (2, 4, 6, 8)
        ],
        "advice": [advised(seat) for seat in (1, 2, 4)],
        "seats": [pays for pays, _error in four["pays"]],
        "expert_seats": [pays for pays, _error in figures["expert_seats"]],
        "rebuys": [back(chips) for chips in (1, 2, 3)],
        "stud": [plays(hand) for hand in ("down above", "up above", "down level", "below")],
        "stud_showing": [
            row["plays"] for row in figures["stud_showing"] if row["hand"] == "down above"
        ],
    }
