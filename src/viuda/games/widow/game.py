"""A widow game behind the interface that every game meets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from viuda.cards import RANKS, parse_rank
from viuda.errors import MalformedError
from viuda.games.game import Game
from viuda.games.hand.event import Event
from viuda.games.hand.result import Result
from viuda.games.hand.state import Setup, State
from viuda.games.hand.view import View
from viuda.games.options import Options, read_options, whole_numbers
from viuda.games.widow import invariants, notation, words
from viuda.games.widow.deal import WidowSetup, WidowState
from viuda.games.widow.match import first_deal, next_deal
from viuda.games.widow.retelling import retold
from viuda.games.widow.rules import PLAYERS, VERBS, WidowRules
from viuda.games.widow.tracing import traced_to_the_deal
from viuda.games.widow.view import WidowView
from viuda.games.widow.wilds import centre_for
from viuda.languages import _


class WidowGame(Game):
    players = PLAYERS
    clockwise = False
    losers_pay = True
    record_fields = ("starting_stacks", "centre", "rebuys")
    verbs = VERBS
    notation = notation
    words = words
    invariants = invariants

    def __init__(self, rules: WidowRules) -> None:
        self.rules = rules
        self.name = rules.name
        self.title = rules.title
        self.variants = (rules.name,)
        self.options = rules.options()

    def setup(self, players: int, options: Options) -> Setup:
        self.check_players(players)
        given = dict(options)
        stacks, centre = given.pop("stacks", None), given.pop("centre", None)
        if (wild := given.pop("wild", None)) is not None:
            if centre is not None:
                raise MalformedError("bad_option", _("Give the wild rank or the centre, not both."))
            centre = centre_for(RANKS[parse_rank(wild)])
            given["wilds"] = True
        house_rules = read_options(self.options, given)
        rebuys = house_rules.pop("rebuys")
        if stacks is None:
            stacks = [house_rules["chips"]] * players
        return notation.read_setup(
            {
                "variant": self.name,
                "starting_stacks": whole_numbers("stacks", stacks, range(players, players + 1), 1),
                "centre": 0 if centre is None else centre,
                "rebuys": rebuys,
                "house_rules": house_rules,
            }
        )

    def chips_for_a_stake(self, options: Options) -> int:
        return int(options["chips"])

    def first_hand(
        self, options: Options, stacks: tuple[int, ...], generator: Random
    ) -> tuple[Setup, tuple[Event, ...]]:
        return first_deal(self.rules.under(options), stacks, generator)

    def next_hand(
        self, options: Options, stacks: tuple[int, ...], last: State, number: int
    ) -> Setup:
        assert isinstance(last, WidowState)
        return next_deal(self.rules.under(options), last, stacks)

    def resumed(self, setup: Setup, options: Options) -> Setup:
        # A record has only the rebuys that are left. Those that were taken tell the pot's size.
        assert isinstance(setup, WidowSetup)
        return replace(setup, rules=self.rules.under(options))

    def clockwise_under(self, options: Options) -> bool:
        return self.rules.under(options).clockwise

    def recorded(self, events: Sequence[Event]) -> Sequence[Event]:
        # The showdown is no action, so the deal names the cards that it shows.
        return [event for event in traced_to_the_deal(events) if event.kind != "show"]

    def retold(self, setup: Setup, events: Sequence[Event], result: Result) -> Iterator[State]:
        assert isinstance(setup, WidowSetup)
        return retold(setup, events, result)

    def sample(self, view: View, generator: Random) -> State:
        assert isinstance(view, WidowView)
        deals = [event for event in traced_to_the_deal(view.events) if event.kind == "deal"]
        piles = {deal.seat: deal.down for deal in deals}
        state = notation.setup_of(view).deal_named(piles, generator)
        for move in filter(None, map(VERBS.move_of, view.events)):
            state = state.play(move)
        return state

    def may_name_hands(self, view: View) -> bool:
        assert isinstance(view, WidowView)
        return not view.rules.wilds
