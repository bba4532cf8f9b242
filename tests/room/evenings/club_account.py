"""A plain model of a club's books: a list of entries, added up afresh for every question.

It shares no code with the club. People go by name, and amounts are in hundredths.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

from tests.club.books import ZONE

BOTS = "the bots"


@dataclass(eq=False)
class Entry:
    kind: str
    currency: str
    night: str
    season: int
    nets: dict
    stands: bool = True
    number: int = 0
    paid: bool = False
    imported: int = 0
    chips: dict | None = None  # What each had left, in a game with places.


def night_of(at):
    clock = datetime.fromtimestamp(at, ZoneInfo(ZONE))
    return (clock.date() - timedelta(days=clock.hour < 6)).isoformat()


def between_people(nets):
    people = {name: net for name, net in nets.items() if name != BOTS}
    won = sum(net for net in people.values() if net > 0)
    lost = -sum(net for net in people.values() if net < 0)
    return {
        name: net and Fraction(net * min(won, lost), won if net > 0 else lost)
        for name, net in people.items()
    }


class Model:
    def __init__(self):
        self.entries, self.merged, self.seasons = [], {}, []

    def season_at(self, at):
        return 1 + sum(since <= at for since in self.seasons)

    def game(self, currency, at, nets):
        self.entries.append(Entry("game", currency, night_of(at), self.season_at(at), nets))

    def other(self, kind, currency, night, now, nets):
        """In the season of its night's last game, or else of that night."""
        games = [e.season for e in self.standing() if e.kind == "game" and e.night == night]
        otherwise = 1 + sum(since <= now and night_of(since) <= night for since in self.seasons)
        self.entries.append(Entry(kind, currency, night, max(games, default=otherwise), nets))

    def standing(self, currency=None, period="all"):
        return [
            each
            for each in self.entries
            if each.stands
            and currency in (None, each.currency)
            and period in ("all", each.night, f"season-{each.season}")
        ]

    def added_up(self, all_nets):
        totals = Counter()
        for nets in all_nets:
            for name, net in nets.items():
                totals[self.merged.get(name, name)] += net
        return totals

    def balances(self, currency, period):
        entries = self.standing(currency, period)
        return self.added_up(each.nets for each in entries if each.kind != "payment")

    def dues(self, currency):
        return self.added_up(
            between_people(each.nets) for each in self.standing(currency) if not each.paid
        )

    def points(self, period):
        """One for each game, one for each person below, and a half for each in a tie."""
        points = Counter()
        for game in (each for each in self.standing(period=period) if each.kind == "game"):
            nets = self.added_up([{n: net for n, net in game.nets.items() if n != BOTS}])
            if game.chips:
                by_chips = sorted(game.chips.items(), key=lambda each: each[1])
                nets = {self.merged.get(name, name): chips for name, chips in by_chips}
            for name, net in nets.items():
                below = sum((net > other) + (net == other) / 2 for other in nets.values())
                points[name] += below + 0.5
        return points

    def is_due(self, currency, found):
        """The rules do not say who gets the odd hundredth of a game with bots."""
        parts = [p for each in self.standing(currency) for p in between_people(each.nets).values()]
        odd, dues = sum(part != int(part) for part in parts), self.dues(currency)
        return all(abs(found[name] - dues[name]) < max(odd, 1) for name in {*found, *dues})
