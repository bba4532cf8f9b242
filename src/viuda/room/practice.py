"""A hand played against bots for practice. The server keeps nothing of it.

Each request names the start and every move since, and the engine checks them all again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from viuda.analysis import drills
from viuda.analysis.coach import judge
from viuda.analysis.likely_deal import likely_deal
from viuda.bots import bot_names, make_bot
from viuda.errors import IllegalError, MalformedError
from viuda.games import GAMES, State, View
from viuda.games.wire import Json, board_json
from viuda.languages import _
from viuda.room.model.names import NICKNAMES
from viuda.room.model.past_hand import PastHand, told_result
from viuda.room.model.people import Person
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.table import Table
from viuda.room.views.history import reader_of, with_choices
from viuda.room.views.wording import told_events
from viuda.view_types.board import Played, ResultView, StepView

OPPONENT = "expert"
# Twenty laps of nine players, and the lap after the knock.
MOST_MOVES = 200
# For one request. Whoever has folded at a table of raisers asks again for the rest.
MOST_BOT_MOVES = 12


@dataclass(frozen=True)
class Practice:
    """`start` has the cards that `seed` drew. The player has `seat`, and bots the others.

    `bots` has the levels of those that were bots when the hand was first played.
    """

    start: State
    seat: int
    seed: int
    names: tuple[str, ...]
    clockwise: bool
    hand: int = 1
    currency: str | None = None
    bots: tuple[str | None, ...] = ()

    @classmethod
    def of_drill(cls, game: str, seed: int, language: str) -> Self:
        start, seat, bots = drills.dealt(game, seed)
        return replace(cls.among_bots(start, seat, language), seed=seed, bots=bots)

    @classmethod
    def among_bots(cls, start: State, seat: int, language: str, hand: int = 1) -> Self:
        names = list(NICKNAMES[: len(start.stacks)])
        names[seat] = _("Player").say(language)
        return cls(start, seat, 0, tuple(names), GAMES[start.setup.game].clockwise, hand)

    @classmethod
    def of_past(cls, table: Table, hand: PastHand, person: Person, step: int, seed: int) -> Self:
        """A decision from a replay. Only the person's view of it goes into the new cards."""
        view = _decision(hand, person, step)
        assert view.you is not None
        bots, currency = table.bots_of(hand.people), hand.record.currency
        start = likely_deal(view.with_bots(bots), seed)
        return cls(start, view.you, seed, hand.names, hand.clockwise, hand.number, currency, bots)

    def played_on(self, moves: Sequence[str], language: str) -> Played:
        """The table after these moves, and after each of the bots' up to the player's turn."""
        states, made = [self._after(moves)], list(moves)
        game, luck = self.start.setup.game, Random(f"{self.seed} {len(moves)}")
        while len(states) <= MOST_BOT_MOVES:
            state = states[-1]
            if state.result or state.to_act is None or state.to_act == self.seat:
                break
            bot = make_bot(self._level(state.to_act), game, luck.getrandbits(63))
            made.append(bot(self._view(state, state.to_act)))
            states.append(state.play(made[-1]))
        told = [0, *(len(state.events) for state in states[:-1])]
        steps = [self.step(*each, language) for each in zip(states, told, strict=True)]
        # Nothing is at stake, so the showdown ends it and nobody is asked about a rebuy.
        if states[-1].result:
            steps[-1]["to_act"], steps[-1]["legal"] = None, []
        return {
            "seed": self.seed,
            "moves": list(map(str, made)),
            "hand": self.hand,
            "clockwise": self.clockwise,
            "steps": steps,
            "result": self.result(states[-1], language),
        }

    def graded(self, moves: Sequence[str], language: str) -> Json:
        """The coach's verdict on the last of these moves, which must be the player's."""
        before = self._after(moves[:-1])
        if not moves or before.result or before.to_act != self.seat:
            raise IllegalError("not_yours", _("Only a move of your own can be graded."))
        view = self._view(before, self.seat)
        move = before.legal(moves[-1])
        verdict = judge(view, move, self.names, language, self.seed, self.currency)
        return {**vars(verdict), "move": str(verdict.move), "best": str(verdict.best)}

    def _view(self, state: State, seat: int) -> View:
        return state.view(seat, recall=True).with_bots(self.bots)

    def _level(self, seat: int) -> str:
        usual = OPPONENT if OPPONENT in bot_names(self.start.setup.game) else "random"
        return (self.bots[seat] if self.bots else None) or usual

    def _after(self, moves: Sequence[str]) -> State:
        if len(moves) > MOST_MOVES:
            text = _("A practice hand has at most {most} moves.", most=MOST_MOVES)
            raise MalformedError("too_many_moves", text)
        state = self.start
        for move in moves:
            state = state.play(move)
        return state

    def result(self, state: State, language: str) -> ResultView | None:
        game, result = state.setup.game, state.result
        return told_result(game, result, self.hand, self.names, language) if result else None

    def step(self, state: State, told: int, language: str, *, learning: bool = True) -> StepView:
        """The player's board, with the events after the first `told`."""
        view = state.view(self.seat, recall=True)
        board = board_json(view, self.names, language, learning=learning)
        events = told_events(
            view.game, view.events[told:], self.names, language, self.hand, told, self.currency
        )
        return {**board, "hundredths_of": self.currency, "events": events}


def _decision(hand: PastHand, person: Person, step: int) -> View:
    seat = reader_of(hand, person)
    if seat is None:
        raise ForbiddenError("not_your_hand", _("You can try again only a hand that you played."))
    state = dict(enumerate(with_choices(hand))).get(step)
    if state is None or state.result or not state.view(seat).legal_moves:
        raise IllegalError("no_decision", _("You had no move to choose at that step."))
    return state.view(seat, recall=True)
