"""Whom each token acts for, and whose cards it may see.

Each of a shared device's people has a token of their own here, and `devices` knows the real one.
"""

import json
import re
from collections import defaultdict

CARD = re.compile(r"(?<![A-Za-z0-9])(?:[2-9TJQKA][cdhs])+(?![A-Za-z0-9])|(?:10|[2-9JQKA])[♣♦♥♠]")
AS_CODES = str.maketrans("♣♦♥♠1", "cdhsT", "0")


def cards_in(value):
    """Every card in a value, as a code, in a record's run of codes, or in a sentence."""
    text = "".join(CARD.findall(json.dumps(value, ensure_ascii=False))).translate(AS_CODES)
    return {text[at : at + 2] for at in range(0, len(text), 2)}


class Rights:
    def __init__(self):
        self.people = {}  # by token
        self.devices = {}
        self.seats = defaultdict(dict)  # For a token, its seat in each hand that was dealt to it.
        self.dead = set()
        self.shown = defaultdict(set)  # by hand
        self.down = defaultdict(set)  # by hand and seat

    def token_of(self, person):
        return next((token for token, who in self.people.items() if who == person), None)

    def device(self, token):
        return self.devices.get(token, token)

    def device_of(self, person):
        return self.device(self.token_of(person))

    def beside(self, person):
        """All the people of this one's device."""
        device = self.device_of(person)
        return {who for token, who in self.people.items() if self.device(token) == device}

    def shares(self, person):
        return len(self.beside(person)) > 1

    def cut_off(self, person):
        if token := self.token_of(person):
            if not self.shares(person):
                self.dead.add(self.device(token))
            del self.people[token]

    def take_over(self, token, person):
        self.cut_off(person)
        self.people[token] = person

    def deal(self, hand, view):
        for number, seat in enumerate(view["seats"]):
            if seat["dealt_in"] and (token := self.token_of(seat["person"])):
                self.seats[token][hand] = number

    def follow(self, hand, events):
        """The engine's own events, with nothing hidden."""
        for event in events:
            self.shown[hand] |= cards_in(list(map(str, event.cards)))
            if event.seat is not None:
                self.down[hand, event.seat] |= cards_in(list(map(str, event.down)))

    def check(self, token, hand, value):
        seat = self.seats[token].get(hand)
        leaked = cards_in(value) - self.shown[hand] - self.down[hand, seat]
        assert not leaked, f"{token} sees {leaked} in hand {hand}"

    def check_view(self, token, view):
        hand, result = view["hand"], view["result"]
        for number in (hand - 1, hand):
            self.check(token, number, [each for each in view["events"] if each["hand"] == number])
        if result:
            self.check(None, result["hand"], shown_in(result))
        board = {name: value for name, value in view.items() if name not in ("events", "result")}
        if view.get("your_hand"):
            board["your_hand"] = view["your_hand"]["cards"]
        self.check(token, hand, board)
        seat = self.seats[token].get(hand)
        if seat is not None and view["phase"] != "lobby":
            assert self.down[hand, seat] <= cards_in(view["events"]), f"{token} lacks its cards"


def shown_in(result):
    """The rest of a result names what wild cards stand for, which may be anybody's cards."""
    return [hand["cards"] for hand in result["hands"]]
