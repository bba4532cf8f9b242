"""The simple stud bots, compiled, and whole hands played out by them and by the expert."""

from collections.abc import Sequence

import numpy as np

from viuda.cards.arrays import Lookup, card_key, key_strength, lookup_table
from viuda.compiling import kernel
from viuda.games.stud.hand import StudSetup
from viuda.kernels.chance import Stream, below, draw, fraction, new_stream, start
from viuda.kernels.stud.expert import Expert
from viuda.kernels.stud.rules import (
    BETS,
    BIG_BLIND,
    CALL,
    CARDS,
    FOLD,
    LIVE,
    LOWEST_CARD,
    MIN_TO,
    NOBODY,
    PLAYERS,
    POT,
    ROUND,
    SIZE,
    STACKS,
    TO_ACT,
    TO_CALL,
    Hand,
    Numbers,
    cards_at,
    copy_hand,
    has_seen,
    make_move,
    new_hand,
    next_turn,
    of,
    raise_to,
    share_pots,
    unseen_cards,
)

STYLES = {
    name: style
    for style, name in enumerate(("random", "caller", "raiser", "easy", "steady", "expert"))
}
RANDOM, CALLER, RAISER, EASY, STEADY, EXPERT = STYLES.values()

STEADY_SAMPLES = 100
# Shuffling for each sample would take most of steady's time. So it shuffles the unseen cards once,
# and deals them in these orders, which are by the number of cards, the card dealt and the sample.
ORDERS = np.zeros((53, 20, STEADY_SAMPLES), np.uint8)
for _size in range(1, len(ORDERS)):
    # The numbers of a RandomState stay the same in every NumPy.
    ORDERS[_size, :_size] = np.random.RandomState(_size).rand(_size, STEADY_SAMPLES).argsort(0)[:20]
# As many samples as fit a row are dealt side by side.
_ABREAST = 50
_DECK, _KEYS, _MISSING, _RIVALS, _STRENGTHS = range(1, 6)


def new_room() -> Numbers:
    """Scratch rows for one thread: a hand, a deck, two for the seats, and those of the samples."""
    return np.zeros((_STRENGTHS + 5, SIZE), np.int64)


@kernel(inline=True)
def _easy(hand: Hand, stream: Stream) -> int:
    ranks = paired = 0
    for place in range(hand[ROUND] + 2):
        rank = 1 << (hand[cards_at(hand[TO_ACT]) + place] >> 2)
        paired |= ranks & rank
        ranks |= rank
    if paired and hand[MIN_TO] and fraction(stream) < 0.25:
        return int(hand[MIN_TO])
    if hand[TO_CALL] and not paired and fraction(stream) < 0.12 * (hand[ROUND] + 1):
        return FOLD
    return CALL


@kernel(inline=True)
def _add_showdowns(
    table: Lookup, room: Numbers, size: int, first: int, live: int, mine: int, won: float
) -> float:
    """Deal out the `live` hands in the samples from `first` on, and add the shares of `mine`."""
    deck, rivals, own, drawn = room[_DECK], room[_RIVALS], room[_STRENGTHS + mine], 0
    for each in range(live):
        held, key = room[_STRENGTHS + each], room[_KEYS, each]
        for sample in range(_ABREAST):
            held[sample], rivals[sample] = key, 0
        for _card in range(room[_MISSING, each]):
            order, drawn = ORDERS[size, drawn, first:], drawn + 1
            for sample in range(_ABREAST):
                held[sample] += deck[order[sample]]
        for sample in range(_ABREAST):
            held[sample] = key_strength(table, held[sample])
    for each in range(live):
        held = room[_STRENGTHS + each]
        for sample in range(_ABREAST):
            # A level hand counts one, and a better one more than all the seats together.
            rivals[sample] += (held[sample] == own[sample]) + 8 * (held[sample] > own[sample])
    for sample in range(_ABREAST):
        won += (rivals[sample] < 8) / rivals[sample]
    return won


@kernel
def winning_chance(table: Lookup, hand: Hand, room: Numbers, stream: Stream) -> float:
    """What `steady` makes of its chance at a showdown."""
    deck, keys, missing = room[_DECK], room[_KEYS], room[_MISSING]
    you, live, mine = hand[TO_ACT], 0, 0
    size = unseen_cards(hand, you, deck)
    for place in range(size):
        deck[place] = card_key(table, draw(stream, deck, place, size))
    for seat in range(hand[PLAYERS]):
        if hand[LIVE] >> seat & 1:
            mine = live if seat == you else mine
            keys[live], missing[live] = 0, 5
            for place in range(5):
                if has_seen(hand, you, seat, place):
                    keys[live] += card_key(table, hand[cards_at(seat) + place])
                    missing[live] -= 1
            live += 1
    won = 0.0
    for first in range(0, STEADY_SAMPLES, _ABREAST):
        won = _add_showdowns(table, room, size, first, live, mine, won)
    return won / STEADY_SAMPLES


@kernel
def steady_move(hand: Hand, chance: float) -> int:
    you, live = hand[TO_ACT], 0
    for seat in range(hand[PLAYERS]):
        live += hand[LIVE] >> seat & 1
    fair, call = 1 / live, hand[TO_CALL]
    nerve = 0.6 if hand[BETS + of(you)] > hand[BIG_BLIND] else 0.45 if call else 0.25
    if hand[MIN_TO] and chance > fair + (1 - fair) * nerve:
        return raise_to(hand, 0.6)
    return CALL if chance * (hand[POT] + call) >= call else FOLD


@kernel(inline=True)
def chosen_move(table: Lookup, hand: Hand, style: int, room: Numbers, stream: Stream) -> int:
    """The move of the seat to act, in any style but the expert's."""
    if style == RANDOM:
        may_fold = int(hand[TO_CALL] > 0)
        move = below(stream, 1 + may_fold + (hand[MIN_TO] > 0)) - may_fold
        return int(hand[MIN_TO]) if move > CALL else move
    if style == STEADY:
        return steady_move(hand, winning_chance(table, hand, room, stream))
    if style == EASY:
        return _easy(hand, stream)
    return int(hand[MIN_TO]) if style == RAISER else CALL


@kernel
def deal_hand(fresh: Hand, seed: int, number: int, room: Numbers, stream: Stream) -> None:
    """Start hand `number` in the room's first row. A rotation of the bots gets the same cards."""
    hand, deck, size = room[0], room[1], 52 - fresh[LOWEST_CARD]
    copy_hand(fresh, hand)
    for place in range(size):
        deck[place] = fresh[LOWEST_CARD] + place
    start(stream, seed, number // fresh[PLAYERS])
    for place in range(5 * fresh[PLAYERS]):
        hand[CARDS + place] = draw(stream, deck, place, size)
    start(stream, seed, ~number)
    next_turn(hand)


@kernel
def _play_hands(
    table: Lookup,
    fresh: Hand,
    styles: Numbers,
    seed: int,
    first: int,
    stacks: Numbers,
    room: Numbers,
    stream: Stream,
) -> int:
    hand, players, moves = room[0], fresh[PLAYERS], 0
    for column in range(stacks.shape[1]):
        deal_hand(fresh, seed, first + column, room, stream)
        seated = styles[(first + column) % players]
        while hand[TO_ACT] != NOBODY:
            make_move(hand, chosen_move(table, hand, seated[of(hand[TO_ACT])], room, stream))
            moves += 1
        share_pots(table, hand)
        for seat in range(players):
            stacks[seat, column] = hand[STACKS + seat]
    return moves


def _play_with_expert(
    setup: StudSetup, styles: Numbers, seed: int, first: int, stacks: Numbers
) -> int:
    """In Python, so that the other bots need not compile the expert or load its strategy."""
    table, fresh, expert = lookup_table(setup.ranker), new_hand(setup), Expert(setup.ranker)
    room, stream, moves = new_room(), new_stream(), 0
    hand = room[0]
    for column in range(stacks.shape[1]):
        deal_hand(fresh, seed, first + column, room, stream)
        seated = styles[(first + column) % len(styles)].tolist()
        expert.forget()
        while (seat := int(hand[TO_ACT])) != NOBODY:
            if seated[seat] == EXPERT:
                move = expert.move(hand, stream)
            else:
                move = chosen_move(table, hand, seated[seat], room, stream)
            expert.watch(hand, move)
            make_move(hand, move)
            moves += 1
        share_pots(table, hand)
        stacks[:, column] = hand[STACKS : STACKS + len(styles)]
    return moves


def play_hands(
    setup: StudSetup, styles: Sequence[int], seed: int, first: int, count: int
) -> tuple[Numbers, int]:
    """The chips won, with a row for each style and a column for each hand, and the moves made.

    In hand number `d`, the style at place `b` has seat `(b + d) % players`.
    """
    players = len(styles)
    seated = np.array([np.roll(styles, shift) for shift in range(players)], np.int64)
    won = np.empty((players, count), np.int64)
    if EXPERT in styles:
        moves = _play_with_expert(setup, seated, seed, first, won)
    else:
        table, fresh = lookup_table(setup.ranker), new_hand(setup)
        moves = _play_hands(table, fresh, seated, seed, first, won, new_room(), new_stream())
    won -= np.array([[setup.stacks[seat]] for seat in setup.order])
    for column in range(min(players, count)):
        won[:, column::players] = np.roll(won[:, column::players], -(first + column), axis=0)
    return won, moves
