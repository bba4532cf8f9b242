"""The experts that are measured: today's, and the one in the source of release 0.1.0.

A subject is asked about the seat to act in a compiled hand, and is told the moves so far:

- `move(hand, moves, stream)` is its move.
- `replies(hand, moves, holdings, stream)` maps moves to their chances, with a chance for each row
  of (first card, last card) that the seat might hold. `exact` is whether those are its true odds.
"""

import importlib
import re
import sys
from collections import defaultdict
from copy import copy
from pathlib import Path

import numpy as np

import viuda
from viuda.compiling import cache_folder, kernel
from viuda.kernels.stud.betting_features import CHOICES
from viuda.kernels.stud.expert import Expert
from viuda.kernels.stud.rules import (
    CALL,
    CARDS,
    FOLD,
    LAST_ROUND,
    ROUND,
    TO_ACT,
    cards_at,
    make_move,
    new_hand,
    next_turn,
)
from viuda.kernels.stud.strategy import new_thought, think


def setup_for(players, limit, big_blinds=100, game=viuda):
    """Blinds of 5 and 10, so that bets are not rounded far from their share of the pot."""
    return game.deal("stud", players, limit=limit, blinds=[5, 10], stack=10 * big_blinds).setup


@kernel
def _weigh_holdings(odds, growth, strategy, hand, thought, holdings, chances):
    at = cards_at(hand[TO_ACT])
    for row in range(len(holdings)):
        hand[at], hand[at + 4] = holdings[row, 0], holdings[row, 1]
        think(odds, growth, strategy, hand, thought)
        for choice in range(CHOICES):
            chances[choice, row] = thought[1][choice]


def _kinds(hand, holdings):
    """One holding of each set of ranks, and the kind of every holding."""
    kinds = holdings[:, 0] >> 2
    if hand[ROUND] == LAST_ROUND:
        kinds = 16 * kinds + (holdings[:, 1] >> 2)
    _kinds, examples, kind = np.unique(kinds, return_index=True, return_inverse=True)
    return holdings[examples], kind


class Today:
    """`opening` is the hand from which the moves count, if not its first turn."""

    exact = True

    def __init__(self, setup, strategy=None, opening=None):
        self.expert, self.thought = Expert(setup.ranker, strategy), new_thought()
        self.opening = new_hand(setup) if opening is None else opening
        self.up_cards, self.watchers = None, {}

    def _watcher(self, hand, moves):
        """An expert that has watched these moves. A deal's are kept, to solve no turn twice."""
        up_cards = hand[CARDS:].reshape(5, 5)[:, 1:4].tobytes()
        if up_cards != self.up_cards:
            opening = np.concatenate([self.opening[:CARDS], hand[CARDS:]])
            next_turn(opening)
            self.up_cards, self.watchers = up_cards, {(): (copy(self.expert), opening)}
        moves = tuple(moves)
        if moves not in self.watchers:
            expert, before = self._watcher(hand, moves[:-1]), self.watchers[moves[:-1]][1]
            expert.endgame(before)
            expert, after = copy(expert), before.copy()
            expert.watch(before, moves[-1])
            make_move(after, moves[-1])
            self.watchers[moves] = expert, after
        return self.watchers[moves][0]

    def move(self, hand, moves, stream):
        return self._watcher(hand, moves).move(hand, stream)

    def replies(self, hand, moves, holdings, stream):
        if endgame := self._watcher(hand, moves).endgame(hand):
            listed, chances = endgame.strategy()
            rows = endgame.duel.rows_of(hand[TO_ACT], hand)[holdings[:, 0], holdings[:, 1]]
        else:
            # With two players this is one of the first two rounds, where only ranks count.
            examples, rows = _kinds(hand, holdings)
            chances = np.empty((CHOICES, len(examples)))
            _weigh_holdings(*self.expert.tables, hand.copy(), self.thought, examples, chances)
            listed = self.thought[0].tolist()
        return dict(zip(listed, chances[:, rows].astype(float), strict=True))


class Earlier:
    """It thinks by sampling, so its odds are guessed from one move with each set of ranks."""

    exact = False
    DOUBT = 0.03

    def __init__(self, setup, package):
        self.stud = importlib.import_module(f"{package.__name__}.kernels.stud")
        expert = importlib.import_module(f"{package.__name__}.kernels.stud.expert")
        rules = {"limit": setup.limit, "blinds": list(setup.blinds), "stacks": list(setup.stacks)}
        own = package.deal("stud", len(setup.order), **rules).setup
        self.fresh, self.expert = self.stud.new_hand(own), expert.Expert(own.ranker)

    def _replayed(self, hand, moves):
        own = self.fresh.copy()
        own[self.stud.CARDS :] = hand[CARDS:]
        self.stud.next_turn(own)
        self.expert.forget()
        for move in moves:
            self.expert.watch(own, move)
            self.stud.make_move(own, move)
        return own

    def move(self, hand, moves, stream):
        return self.expert.move(self._replayed(hand, moves), stream)

    def replies(self, hand, moves, holdings, stream):
        own, at = self._replayed(hand, moves), self.stud.cards_at(hand[TO_ACT])
        (examples, kind), made = _kinds(hand, holdings), []
        for example in examples:
            own[at], own[at + 4] = example
            made.append(self.expert.move(own, stream))
        made = np.array(made)[kind]
        replies = defaultdict(lambda: np.full(len(made), self.DOUBT))
        for move in {FOLD, CALL, *made.tolist()}:
            replies[move] = np.where(made == move, 1 - self.DOUBT, self.DOUBT)
        return replies


def import_earlier(source):
    """Import another release's `src` folder beside this one, under a name of its own."""
    name, home = "viuda_earlier", cache_folder() / "earlier"
    for path in Path(source, "viuda").rglob("*.py"):
        target = home / name / path.relative_to(Path(source, "viuda"))
        text = re.sub(
            r"""(from |import |["'])viuda\b(?![- ])""", rf"\1{name}", path.read_text("utf-8")
        )
        text = text.replace("from viuda import", f"from {name} import")
        if not target.exists() or target.read_text("utf-8") != text:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text, "utf-8")
    sys.path.append(str(home))
    return importlib.import_module(name)
