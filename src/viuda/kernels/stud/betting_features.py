"""The network's facts about the up-cards, the bets and the stacks, and the moves on offer.

Bets and stacks are measured in pots, so one strategy serves any blinds, stacks and sizes of bet.
The strategy was trained on these facts, so a change here needs `make expert`.
"""

from viuda.cards.card import ACE
from viuda.compiling import kernel
from viuda.kernels.stud.card_features import (
    OWN_FACTS,
    TOP_MARK,
    Facts,
    Growth,
    Odds,
    contested_by,
    one_suit,
    showing,
)
from viuda.kernels.stud.rules import (
    BETS,
    BIG_BLIND,
    CALL,
    CHECKED,
    FACED,
    FOLD,
    IS_LIMIT,
    IS_POT_LIMIT,
    LIVE,
    MAX_TO,
    MIN_TO,
    PLAYERS,
    PUT_IN,
    RAISER,
    RAISES,
    ROUND,
    STACKS,
    TO_ACT,
    TO_CALL,
    TOP,
    WAITING,
    Hand,
    Numbers,
    cards_at,
    of,
    raise_to,
)

CHOICES = 4
FOLDS, CALLS, SMALL, LARGE = range(CHOICES)
NOT_OFFERED = -2

_BOARD_FACTS, _BETTING_FACTS, _STACK_FACTS = 9, 12, 2
FACTS = OWN_FACTS + _BOARD_FACTS + _BETTING_FACTS + _STACK_FACTS

_ALL_IN_WITHIN = 1.5  # pots


@kernel(inline=True)
def _seats(seats: int) -> int:
    return (seats & 1) + (seats >> 1 & 1) + (seats >> 2 & 1) + (seats >> 3 & 1) + (seats >> 4)


@kernel(inline=True)
def _mark(amount: float, middle: float) -> float:
    """Any amount as a fact, with `middle` half-way up the scale."""
    return TOP_MARK * amount / (amount + middle)


@kernel
def at_stake(hand: Hand) -> tuple[int, int]:
    """After a call by the seat to act: the pot that it could win, and what could still be bet."""
    you, call = of(hand[TO_ACT]), hand[TO_CALL]
    pot, deepest = call, 0
    for seat in range(hand[PLAYERS]):
        pot += min(hand[PUT_IN + seat], hand[PUT_IN + you] + call)
        if seat != you and hand[LIVE] >> seat & 1:
            deepest = max(deepest, hand[STACKS + seat] + hand[BETS + seat] - hand[TOP])
    return pot, min(hand[STACKS + you] - call, deepest)


@kernel(inline=True)
def offer(hand: Hand, small: int, large: int, moves: Numbers) -> None:
    """Fill in the move for each choice, given two legal raises if any is allowed."""
    moves[FOLDS], moves[CALLS] = FOLD if hand[TO_CALL] else NOT_OFFERED, CALL
    moves[SMALL] = small if hand[MIN_TO] and small < large else NOT_OFFERED
    moves[LARGE] = large if hand[MIN_TO] else NOT_OFFERED


@kernel
def offer_usual(hand: Hand, moves: Numbers) -> None:
    """Half the pot, until a bet has been raised, and the pot, or all-in if that is little more."""
    pot, behind = at_stake(hand)
    large = hand[MAX_TO] if behind <= _ALL_IN_WITHIN * pot else raise_to(hand, 1.0)
    small = raise_to(hand, 0.5)
    needless = hand[RAISES + (hand[ROUND] & 3)] > 1 or small - hand[TOP] >= behind
    offer(hand, large if needless else small, large, moves)


@kernel(inline=True)
def _face_up(hand: Hand, seat: int) -> tuple[int, int]:
    """A seat's highest up-card, and how many of its up-cards repeat a rank."""
    ranks = highest = repeats = 0
    for place in range(1, min(hand[ROUND] + 2, 4)):
        rank = hand[cards_at(seat) + place] >> 2 & 15
        repeats += ranks >> rank & 1
        ranks, highest = ranks | 1 << rank, max(highest, rank)
    return highest, repeats


@kernel(inline=True)
def _judge_board(odds: Odds, growth: Growth, hand: Hand, facts: Facts) -> None:
    """The up-cards against those of the best opponent, and of the last to bet or raise."""
    you, round = hand[TO_ACT], hand[ROUND]
    bettor = hand[RAISER + (round & 3)] if hand[RAISES + (round & 3)] else -1
    own, now, against_bettor, rival = showing(growth, hand, you, round), 2.0, 0.5, 0
    ups, suited = min(round + 2, 4), 0
    for seat in range(hand[PLAYERS]):
        if seat != you and hand[LIVE] >> seat & 1:
            chance = float(odds[own, showing(growth, hand, seat, round)])
            now, rival = (chance, seat) if chance < now else (now, rival)
            against_bettor = chance if seat == bettor else against_bettor
            suited |= one_suit(hand, seat, 1, ups)
    earlier = max(min(round, 2) - 1, 0)
    before = odds[showing(growth, hand, you, earlier), showing(growth, hand, rival, earlier)]
    (highest, repeats), (their_highest, their_repeats) = _face_up(hand, you), _face_up(hand, rival)
    at = OWN_FACTS
    facts[at], facts[at + 1] = TOP_MARK * now, TOP_MARK * against_bettor
    facts[at + 2], facts[at + 3] = TOP_MARK * before, 3 * repeats + their_repeats
    facts[at + 4], facts[at + 5] = ACE - highest, ACE - their_highest
    facts[at + 6] = 2 * suited + one_suit(hand, you, 1, ups)
    facts[at + 7] = ACE - (hand[cards_at(you) + ups - 1] >> 2)
    facts[at + 8] = ACE - (hand[cards_at(rival) + ups - 1] >> 2)


@kernel(inline=True)
def _judge_stacks(hand: Hand, pot: int, behind: int, facts: Facts) -> None:
    """The share of the pot that no bluff can win, and the shortest stack that could still call."""
    locked, shortest = 0.0, behind
    for seat in range(hand[PLAYERS]):
        if seat != hand[TO_ACT] and hand[LIVE] >> seat & 1:
            if hand[STACKS + seat]:
                shortest = min(shortest, hand[STACKS + seat] + hand[BETS + seat] - hand[TOP])
            else:
                locked = max(locked, contested_by(hand, seat))
    facts[FACTS - 2], facts[FACTS - 1] = TOP_MARK * locked, _mark(max(shortest, 0) / pot, 3.0)


@kernel(inline=True)
def _history(hand: Hand, round: int) -> int:
    """An earlier round in one fact: how many bets and raises it had, and who made the last."""
    if round < 0 or not hand[RAISES + round]:
        return 0
    raiser, now = hand[RAISER + round], hand[ROUND] & 3
    again = hand[RAISES + now] > 0 and raiser == hand[RAISER + now]
    who = 0 if raiser == hand[TO_ACT] else 1 if again else 2
    return 3 * who + min(int(hand[RAISES + round]), 3)


@kernel
def judge_spot(odds: Odds, growth: Growth, hand: Hand, moves: Numbers, facts: Facts) -> None:
    """Fill in the facts after the OWN_FACTS, with these moves on offer."""
    _judge_board(odds, growth, hand, facts)
    you, round, call = of(hand[TO_ACT]), hand[ROUND], hand[TO_CALL]
    (pot, behind), at = at_stake(hand), OWN_FACTS + _BOARD_FACTS
    _judge_stacks(hand, pot, behind, facts)
    facts[at] = _mark(call / max(pot - 2 * call, 1), 0.25 if hand[IS_LIMIT] else 1.0)
    facts[at + 1], facts[at + 2] = _mark(behind / pot, 3.0), _mark(pot / hand[BIG_BLIND], 8.0)
    for choice in range(SMALL, CHOICES):
        size = max(min(moves[choice] - hand[TOP], behind), 0) / pot
        facts[at + 1 + choice] = _mark(size, 0.5 if choice == SMALL else 2.0)
    facts[at + 5] = 2 * min(hand[RAISES + (round & 3)], 4) + (hand[FACED + you] >= 0)
    facts[at + 6] = 2 * (_seats(hand[WAITING]) - 1) + hand[CHECKED]
    facts[at + 7] = 2 * (_seats(hand[LIVE]) - 2) + hand[IS_POT_LIMIT]
    # The blinds are told apart from the other seats, since they stay in with other cards.
    facts[at + 8] = 3 * (hand[PLAYERS] - 2) + min(you, 2)
    for back in range(1, 4):
        facts[at + 8 + back] = _history(hand, round - back)
