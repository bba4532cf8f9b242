"""Stud behind the interface that every game meets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from viuda.games.game import Game
from viuda.games.hand.event import Event
from viuda.games.hand.result import Result
from viuda.games.hand.state import Setup, State
from viuda.games.hand.view import View
from viuda.games.options import Options, read_options, whole_numbers
from viuda.games.stud import invariants, notation, words
from viuda.games.stud.hand import StudSetup
from viuda.games.stud.match import next_blinds, next_button
from viuda.games.stud.retelling import retold
from viuda.games.stud.rules import HAND_OPTIONS, OPTIONS, PLAYERS, STACK, TITLE, VERBS
from viuda.games.stud.sampling import sample
from viuda.games.stud.view import StudView

LONE_HAND_BLINDS = 100  # the stack, in big blinds, of a hand dealt on its own


def _setup(options: Options, stacks: tuple[int, ...], dealer: int) -> StudSetup:
    small, big = options["blinds"]
    return StudSetup(
        stacks=stacks,
        dealer=dealer,
        limit=options["limit"],
        blinds=(small, big),
        ace_low=options["ace_low"],
        step=options.get("step", 1),
    )


class Stud(Game):
    name = "stud"
    title = TITLE
    players = PLAYERS
    clockwise = True
    options = OPTIONS
    variants = tuple(notation.LIMITS)
    record_fields = ("starting_stacks", "antes", "blinds_or_straddles")
    optional_record_fields = ("small_bet", "big_bet", "min_bet", "step")
    chip_names = notation.CHIP_NAMES
    verbs = VERBS
    notation = notation
    words = words
    invariants = invariants

    def setup(self, players: int, options: Options) -> Setup:
        self.check_players(players)
        given = dict(options)
        stacks = given.pop("stacks", None)
        chosen = read_options((*HAND_OPTIONS, STACK), given)
        if stacks is not None:
            stacks = whole_numbers("stacks", stacks, range(players, players + 1), 1)
        else:
            stack = chosen["stack"] if "stack" in given else LONE_HAND_BLINDS * chosen["blinds"][1]
            stacks = (stack,) * players
        return _setup(chosen, stacks, players - 1)

    def chips_for_a_stake(self, options: Options) -> int:
        return int(options["stack"])

    def first_hand(
        self, options: Options, stacks: tuple[int, ...], generator: Random
    ) -> tuple[Setup, tuple[Event, ...]]:
        return _setup(options, stacks, generator.randrange(len(stacks))), ()

    def next_hand(
        self, options: Options, stacks: tuple[int, ...], last: State, number: int
    ) -> Setup:
        assert isinstance(last.setup, StudSetup)
        return replace(
            last.setup,
            stacks=stacks,
            dealer=next_button(last.setup, stacks),
            blinds=next_blinds(options, last.setup, stacks, number),
        )

    def news(self, last: Setup, setup: Setup) -> tuple[Event, ...]:
        assert isinstance(last, StudSetup) and isinstance(setup, StudSetup)
        risen = Event("blinds", setup.dealer, amount=setup.blinds[1])
        return (risen,) if setup.blinds > last.blinds else ()

    def recorded(self, events: Sequence[Event]) -> Sequence[Event]:
        return notation.with_all_in_shows(list(events))

    def in_hindsight(self, events: Sequence[Event]) -> Sequence[Event]:
        return notation.with_shown_cards_named(events)

    def sample(self, view: View, generator: Random) -> State:
        assert isinstance(view, StudView)
        return sample(view, generator)

    def retold(self, setup: Setup, events: Sequence[Event], result: Result) -> Iterator[State]:
        assert isinstance(setup, StudSetup)
        return retold(setup, events, result)
