"""A small five-card draw, which nothing in src/ knows: the example of a new game.

Each player antes, may throw away up to three cards face down and draws as many. The best hand
takes the antes. `python -m tests.draw` is the `viuda` command with this game added.
"""

import sys
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from viuda.cards import shared_ranker, show_cards
from viuda.cards.verdict import extremes, verdict
from viuda.errors import IllegalError
from viuda.games import Event, Game, Move, Pot, Result, Setup, State, View, register
from viuda.games.hand.state import seats_after, with_item
from viuda.games.hand.verbs import Verb, Verbs
from viuda.games.hand.view import known
from viuda.games.hand.words import tell_shared
from viuda.games.options import Number, read_options, whole_number, whole_numbers
from viuda.languages import _

ROOT = Path(__file__).parents[1]
COMMAND = (sys.executable, "-m", "tests.draw")

TITLE = _("Five-card draw")
PLAYERS = range(2, 5)
OPTIONS = (Number("chips", _("Chips"), 3, most=4), Number("most", _("Cards to change"), 3, most=3))

STAND = Verb("stand", _("Stand"), kinds=("stand",))
DISCARD = Verb("discard 3c Qd", _("Discard"), kinds=("discard",), cards=range(1, 4), secret=True)
VERBS = Verbs(STAND, DISCARD)


@dataclass(frozen=True, kw_only=True)
class DrawSetup(Setup):
    most: int

    game = "draw"
    ranker = shared_ranker()

    @property
    def cards_needed(self):
        return (5 + self.most) * len(self.order)

    def begin(self, stock=None):
        return DrawState(
            setup=self,
            stacks=tuple(max(stack - 1, 0) for stack in self.stacks),
            cards=((),) * len(self.stacks),
            events=tuple(Event("ante", seat, amount=1) for seat in self.order),
            stock=stock and tuple(stock),
        ).go_on()


@dataclass(frozen=True, kw_only=True, repr=False)
class DrawState(State):
    VERBS = VERBS

    turns: int = 0
    thrown: tuple = ()
    pot: Pot | None = None

    idle_move = Move("stand")

    @property
    def cards_due(self):
        return any(len(self.cards[seat]) < 5 for seat in self.setup.order)

    @property
    def result(self):
        return self.pot and Result("showdown", self.hands(), self.pot.winners, pots=(self.pot,))

    def hands(self):
        return {seat: self.setup.ranker.explain(self.cards[seat]) for seat in self.setup.order}

    def go_on(self):
        order = self.setup.order
        if self.cards_due and self.stock:
            seat = next(seat for seat in order if len(self.cards[seat]) < 5)
            used = sum(map(len, self.cards)) + len(self.thrown)
            return self.dealt(seat, self.stock[used:][: 5 - len(self.cards[seat])])
        if not self.cards_due and self.turns < len(order):
            hand, sizes = known(self.cards[order[self.turns]]), range(1, self.setup.most + 1)
            discards = [Move("discard", cards) for n in sizes for cards in combinations(hand, n)]
            return self._with(to_act=order[self.turns], legal_moves=(Move("stand"), *discards))
        if self.cards_due or any(None in hand for hand in self.cards):
            return self
        winners = tuple(extremes(self.hands(), lowest=False))
        each, odd = divmod(len(order), len(winners))
        shares = {seat: each + (place < odd) for place, seat in enumerate(winners)}
        shows = [Event("show", seat, self.cards[seat]) for seat in order]
        wins = [Event("win", seat, amount=share) for seat, share in shares.items()]
        return self._with(
            stacks=tuple(stack + shares.get(seat, 0) for seat, stack in enumerate(self.stacks)),
            pot=Pot(len(order), order, winners, tuple(shares.values())),
            events=(*self.events, *shows, *wins),
            finished=True,
        )

    def dealt(self, seat, cards):
        if seat is None or not cards or len(self.cards[seat] + cards) != 5:
            raise IllegalError("wrong_count", _("A deal brings a hand to five cards."))
        self._check_unseen(cards, self.thrown)
        hands = with_item(self.cards, seat, self.cards[seat] + cards)
        return self._with(
            cards=hands, events=(*self.events, Event("deal", seat, down=cards))
        ).go_on()

    def show(self, seat, cards=None):
        if self.to_act is not None or self.cards_due:
            raise IllegalError("cannot_show", _("Hands are shown when all have drawn."))
        new = tuple(card for card in cards or () if card not in self.cards[seat])
        if len(new) != self.cards[seat].count(None):
            raise IllegalError("wrong_cards_shown", _("Those are not the cards dealt."))
        self._check_unseen(new, self.thrown)
        hands = with_item(self.cards, seat, known(self.cards[seat]) + new)
        return self if self.finished else self._with(cards=hands).go_on()

    def _check(self, seat, move):
        hand = self.cards[seat]
        if not set(move.cards) <= set(hand) or move.unknown > hand.count(None):
            raise IllegalError("card_not_held", _("A player discards only their own cards."))
        if len(move.cards) + move.unknown > self.setup.most:
            raise IllegalError("too_many_cards", _("That is too many cards."))

    def _after(self, seat, move):
        event, hand = VERBS[move.verb].event(seat, move), list(self.cards[seat])
        for card in event.down:
            hand.remove(card)
        return self._with(
            cards=with_item(self.cards, seat, tuple(hand)),
            thrown=self.thrown + event.down,
            events=(*self.events, event),
            turns=self.turns + 1,
            to_act=None,
            legal_moves=(),
        ).go_on()

    def _view(self, **shared):
        return DrawView(**shared, most=self.setup.most)


@dataclass(frozen=True, kw_only=True, repr=False)
class DrawView(View):
    most: int

    title = TITLE
    ranker = shared_ranker()

    def describe(self, learning):
        return _("The pot is {pot}.", pot=len(self.order))

    def name_move(self, move):
        return _("Discard {cards}", cards=show_cards(move.cards)) if move.cards else STAND.label

    def _explain(self, result, names):
        return Words().explain(result, names)


class Words:
    def tell(self, event, names):
        name = names[event.seat]
        match event.kind:
            case "hand":
                return _("Hand {number}: {name} deals.", number=event.amount, name=name)
            case "stand":
                return _("{name} stands.", name=name)
            case "discard":
                return _("{name} discards {cards}.", name=name, cards=show_cards(event.down))
            case "win":
                return _("{name} wins {amount}.", name=name, amount=event.amount)
        return tell_shared(event, names)

    def explain(self, result, names):
        return [verdict(result.hands, dict(enumerate(names)), lowest=False)]


class Notation:
    def read_setup(self, fields):
        stacks = whole_numbers("starting_stacks", fields["starting_stacks"], PLAYERS, 1)
        most = whole_number("most", fields["most"], 1, 3)
        return DrawSetup(stacks=stacks, dealer=len(stacks) - 1, most=most)

    def write_setup(self, setup):
        stacks = [setup.stacks[seat] for seat in setup.order]
        return {"variant": "draw", "starting_stacks": stacks, "most": setup.most}

    def setup_of(self, view):
        stacks = list(view.stacks)
        for event in view.events:
            stacks[event.seat] += event.amount if event.kind == "ante" else -event.amount
        return DrawSetup(stacks=tuple(stacks), dealer=view.dealer, most=view.most)

    def summary(self, state):
        return {}

    def view_fields(self, view, learning):
        return {"most": view.most}

    def read_view(self, data, **shared):
        legal = tuple(map(VERBS.read, data["legal"]))
        return DrawView(**shared, legal_moves=legal, most=data["most"])


class Invariants:
    def any_deal(self, options, players, generator):
        return {**options, "stacks": [generator.randint(1, 3) for _seat in range(players)]}

    def face_up(self, state):
        return state.cards if state.finished else ()

    def of_hand(self, state):
        antes = 0 if state.finished else len(state.setup.order)
        return {"No chip is lost": sum(state.stacks) + antes == sum(state.setup.stacks)}

    def of_match(self, match):
        bought = sum(match.stakes) * match.options["chips"]
        return {"No chip is lost": sum(match.stacks) == bought}


class Draw(Game):
    name = "draw"
    title = TITLE
    players = PLAYERS
    clockwise = True
    options = OPTIONS
    verbs = VERBS
    variants = ("draw",)
    record_fields = ("starting_stacks", "most")
    notation, words, invariants = Notation(), Words(), Invariants()

    def setup(self, players, options):
        self.check_players(players)
        given = dict(options)
        stacks = given.pop("stacks", None)
        chosen = read_options(OPTIONS, given)
        stacks = stacks or [chosen["chips"]] * players
        return self.notation.read_setup({"starting_stacks": stacks, "most": chosen["most"]})

    def chips_for_a_stake(self, options):
        return options["chips"]

    def first_hand(self, options, stacks, generator):
        dealer = generator.randrange(len(stacks))
        return DrawSetup(stacks=stacks, dealer=dealer, most=options["most"]), ()

    def next_hand(self, options, stacks, last, number):
        dealer = seats_after(last.setup.dealer, stacks)[0]
        return DrawSetup(stacks=stacks, dealer=dealer, most=options["most"])


if __name__ == "__main__":
    from viuda.cli import main

    register(Draw())
    main()
