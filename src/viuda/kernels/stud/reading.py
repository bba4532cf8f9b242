"""The coach's reading of a stud hand: how each opponent plays, what they hold, and how moves end.

A bot plays in the style of its level. A person may be loose, tight or sound, and their moves in
this hand say which is likely, together with their cards.
"""

from collections.abc import Sequence
from copy import copy

import numpy as np

from viuda.cards.arrays import Lookup
from viuda.compiling import kernel
from viuda.kernels.chance import Stream, below
from viuda.kernels.stud.betting_features import CHOICES
from viuda.kernels.stud.card_features import Growth, Odds
from viuda.kernels.stud.expert import MOST_READ, Expert, seen_by
from viuda.kernels.stud.ranges import Ranges, holdings_among
from viuda.kernels.stud.rules import (
    CALL,
    CARDS,
    LAST_ROUND,
    LIVE,
    NOBODY,
    PLAYERS,
    ROUND,
    SIZE,
    TO_ACT,
    UNKNOWN,
    Hand,
    Numbers,
    cards_at,
    make_move,
)
from viuda.kernels.stud.simulation import EASY, EXPERT, STEADY, STYLES, chosen_move, new_room
from viuda.kernels.stud.strategy import Thought, Weights, new_thought, think
from viuda.kernels.stud.worlds import imagine_worlds, play_by_styles, play_by_tree

_A_PERSON = (EASY, STEADY, EXPERT)
# Any move has a little weight with any cards, and a raise of another size has some. People stray
# more than bots do, and a bot's seat may have been a person's earlier in the hand.
_STRAYS = {"person": (0.01, 0.3), "bot": (0.0005, 0.01)}
# A simple bot is asked for its move so many times in all, shared among the holdings.
_ASKED, _LEAST_ASKED = 600, 3


class Reading:
    """The hand as the seat to act may judge it. `expert` has watched it so far.

    `levels` has the level of each place's bot, or None. Without any, all are people.
    """

    def __init__(
        self, expert: Expert, hand: Hand, levels: Sequence[str | None], stream: Stream
    ) -> None:
        self._expert, self._stream = copy(expert), stream
        self._thought, self._room = new_thought(), new_room()
        self._known, self._unseen = known, unseen = seen_by(hand, hand[TO_ACT])
        self._firsts, self._lasts = firsts, lasts = holdings_among(unseen, hand)
        # A view may have forgotten the up-cards of those who folded. They count as gone all along.
        seats = [seat for seat in range(hand[PLAYERS]) if known[cards_at(seat) + 1] != UNKNOWN]
        self._remembered = sum(1 << seat for seat in seats)
        levels = levels or [None] * hand[PLAYERS]
        styles = {
            seat: (STYLES[level],) if (level := levels[seat]) else _A_PERSON
            for seat in seats
            if seat != hand[TO_ACT]
        }
        weights = np.zeros((hand[PLAYERS], len(STYLES), len(firsts)))
        for seat, possible in styles.items():
            weights[seat, possible] = (firsts != lasts) | (hand[ROUND] < LAST_ROUND)
        self._expert.forget()
        for number, (before, move) in enumerate(expert.log):
            seat = int(before[TO_ACT])
            for style in styles.get(seat, ()) if number < MOST_READ else ():
                stray, other_size = _STRAYS["bot" if levels[seat] else "person"]
                weights[seat, style] *= stray + self._likelihoods(style, before, move, other_size)
            self._expert.watch(before, move)
        self._ranges = weights.reshape(len(weights), -1).cumsum(axis=1)

    def worlds(self, count: int) -> tuple[Numbers, Numbers]:
        """Hands with the hidden cards and those to come filled in, and the seats' styles."""
        hands, styles = np.empty((count, SIZE), np.int64), np.full((count, 5), EXPERT)
        holdings, deck = np.array([self._firsts, self._lasts]), np.empty(52, np.int64)
        known, unseen = self._known, self._unseen
        imagine_worlds(known, self._ranges, holdings, unseen, hands, styles, deck, self._stream)
        return hands, styles

    def endings(self, moves: Sequence[int], count: int) -> Numbers:
        """The hand as it ends after each legal move in each world, with pots paid.

        The reader plays on as the expert. Where they fold, the hand is left as it stood.
        """
        (worlds, styles), known, expert = self.worlds(count), self._known, self._expert
        live = [seat for seat in range(known[PLAYERS]) if known[LIVE] >> seat & 1]
        experts = (styles[:, live] == EXPERT).all(axis=1)
        endgames = [expert.endgame(known, seat) for seat in live if experts.any()]
        endings, estimates = (
            np.array([worlds] * len(moves)),
            np.zeros((count, 5, LAST_ROUND + 1, 2)),
        )
        means = *expert.tables, self._thought, expert.table, self._room
        # Each move meets the same random numbers as well as the same cards.
        luck, stream = below(self._stream, 1 << 30), self._stream
        for hands, move in zip(endings, moves, strict=True):
            after = known.copy()
            make_move(after, move)
            play_by_styles(*means, styles, estimates, hands, move, luck, stream)
            if any(endgames) and after[TO_ACT] != NOBODY:
                # The two solutions have one tree, and each player follows their own.
                then, other = (endgame.after(move) for endgame in endgames if endgame)
                chances, solved = np.array([then.chances, other.chances]), worlds[experts]
                tree = then.tree, chances, then.duel.rows, then.node
                play_by_tree(*tree, expert.table, solved, move, luck, stream)
                hands[experts] = solved
        return endings

    def _likelihoods(self, style: int, before: Hand, move: int, other_size: float) -> Ranges:
        """How often a player of this style makes a move, with each holding."""
        world, firsts, lasts = self._known.copy(), self._firsts, self._lasts
        world[:CARDS] = before[:CARDS]
        world[LIVE] &= self._remembered
        if style == EXPERT and (endgame := self._expert.endgame(before, before[TO_ACT])):
            moves, chances = endgame.strategy()
            alike = np.array([_alike(each, move, other_size) for each in moves])
            rows = endgame.duel.rows_of(before[TO_ACT], before)[firsts, lasts]
            return np.asarray((alike @ chances)[rows])
        if before[ROUND] < LAST_ROUND:
            firsts = lasts = self._unseen
        found, asked = np.zeros(len(firsts)), max(_ASKED // len(firsts), _LEAST_ASKED)
        means = *self._expert.tables, self._thought, self._expert.table, self._room, self._stream
        _ask(*means, world, np.array([firsts, lasts]), style, asked, move, other_size, found)
        return found.repeat(len(self._firsts) // len(firsts))


@kernel
def _alike(move: int, made: int, other_size: float) -> float:
    return 1.0 if move == made else other_size * (min(move, made) > CALL)


@kernel
def _ask(
    odds: Odds,
    growth: Growth,
    strategy: Weights,
    thought: Thought,
    table: Lookup,
    room: Numbers,
    stream: Stream,
    world: Hand,
    holdings: Numbers,
    style: int,
    times: int,
    made: int,
    other_size: float,
    found: Ranges,
) -> None:
    """Give the seat to act each holding, and see how often it makes the move that was `made`."""
    down = cards_at(world[TO_ACT])
    for at in range(len(found)):
        world[down], world[down + 4] = holdings[0, at], holdings[1, at]
        if world[ROUND] == LAST_ROUND and world[down] == world[down + 4]:
            continue
        if style == EXPERT:
            think(odds, growth, strategy, world, thought)
            for choice in range(CHOICES):
                found[at] += _alike(thought[0][choice], made, other_size) * thought[1][choice]
        else:
            for _time in range(times):
                move = chosen_move(table, world, style, room, stream)
                found[at] += _alike(move, made, other_size) / times
