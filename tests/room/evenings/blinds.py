"""Whom the big blind has passed in one open-ended game, from a spectator's view of each deal."""

from tests.room.evenings.money import renamed


class Blinds:
    def __init__(self):
        self.big_blind = None
        self.places = {}  # Where each who has played sits, or last sat.
        self.owing = set()
        self.unsure = set()  # The rules do not say which place counts, for two people made one.

    def sit(self, view):
        for number, seat in enumerate(view["seats"]):
            if seat["person"] and not seat["kept"]:
                self.places[seat["person"]] = number

    def deal(self, view, big_blind, ready, missing):
        """`ready` have chips and want cards. `missing` sit out or have left."""
        dealt = {seat["person"] for seat in view["seats"] if seat["dealt_in"]}
        poster = view["seats"][big_blind]["person"]
        free = ready - self.owing - self.unsure
        assert free <= dealt <= ready, "whoever owes no blind is dealt in at once"
        if len(free) >= 2:
            assert dealt & self.owing - self.unsure <= {poster}, "a blind was dodged"
        if self.big_blind is not None:
            size = len(view["seats"])
            steps = (big_blind - self.big_blind) % size
            passed = {(self.big_blind + step) % size for step in range(1, steps + 1)}
            skipped = {who for who, place in self.places.items() if place in passed} - dealt
            assert not skipped & ready, "the big blind passed somebody who waited for it"
            self.owing |= skipped & missing
        self.owing -= dealt
        self.unsure -= dealt
        self.big_blind = big_blind

    def merge(self, person, into):
        self.owing = renamed(self.owing, person, into)
        self.unsure = renamed(self.unsure, person, into)
        if person in self.places:
            if into in self.places:
                self.unsure.add(into)
            self.places.setdefault(into, self.places.pop(person))
