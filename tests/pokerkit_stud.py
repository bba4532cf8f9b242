"""PokerKit set up as our stud game: a peer for the tests and the benchmarks.

    state = stud_game("no-limit")([100, 100, 100], 3)
    while state.status:
        state.check_or_call()

With `AUTOMATIC` PokerKit deals from its own shuffle, which uses the global generator. With
`DEALT_BY_HAND` it waits for `deal_hole`.
"""

from functools import cache
from typing import ClassVar

from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    HandHistory,
    Mode,
    Opening,
    Poker,
    RankOrder,
    ShortDeckHoldemHand,
    ShortDeckHoldemLookup,
    Street,
)

AUTOMATIC = tuple(Automation)
DEALT_BY_HAND = tuple(step for step in AUTOMATIC if step != Automation.HOLE_DEALING)


@cache
def _cards(players):
    """The deck and the order of hands. PokerKit's short deck is our 36 cards already."""
    if players == 5:
        return Deck.SHORT_DECK_HOLDEM, (ShortDeckHoldemHand,)

    class SevenUpLookup(ShortDeckHoldemLookup):
        rank_order = RankOrder.SHORT_DECK_HOLDEM[1:]

    class SevenUpHand(ShortDeckHoldemHand):
        lookup = SevenUpLookup()

    return tuple(card for card in Deck.SHORT_DECK_HOLDEM if card.rank != "6"), (SevenUpHand,)


class Stud(Poker):
    """Takes the arguments that PokerKit's reader of records gives to a game."""

    def __init__(
        self,
        automations,
        ante_trimming_status,
        raw_antes,
        raw_blinds_or_straddles,
        min_bet=None,
        small_bet=None,
        big_bet=None,
        **settings,
    ):
        small, big = small_bet or min_bet, big_bet or min_bet
        # PokerKit does not count the big blind as the first round's bet.
        limited = self.betting_structure == BettingStructure.FIXED_LIMIT
        first_cap, cap = (3, 4) if limited else (None, None)
        streets = (
            Street(False, (False, True), 0, False, Opening.POSITION, small, first_cap),
            Street(False, (True,), 0, False, Opening.HIGH_HAND, small, cap),
            Street(False, (True,), 0, False, Opening.HIGH_HAND, big, cap),
            Street(False, (False,), 0, False, Opening.HIGH_HAND, big, cap),
        )
        blinds = raw_blinds_or_straddles
        super().__init__(
            automations, streets, ante_trimming_status, raw_antes, blinds, 0, **settings
        )

    def __call__(self, raw_starting_stacks, player_count):
        self.deck, self.hand_types = _cards(player_count)
        return super().__call__(raw_starting_stacks, player_count)


class LimitStud(Stud):
    betting_structure = BettingStructure.FIXED_LIMIT


class PotLimitStud(Stud):
    betting_structure = BettingStructure.POT_LIMIT


class NoLimitStud(Stud):
    betting_structure = BettingStructure.NO_LIMIT


def stud_game(limit="limit", blinds=(1, 2), automations=AUTOMATIC, players=2):
    """A game to call with the stacks and their number. `players` sizes its written records."""
    kind = {"limit": LimitStud, "pot-limit": PotLimitStud, "no-limit": NoLimitStud}[limit]
    big = blinds[1]
    bets = {"small_bet": big, "big_bet": 2 * big} if kind is LimitStud else {"min_bet": big}
    posted = (*blinds, *[0] * (players - 2))
    return kind(automations, False, (0,) * players, posted, mode=Mode.TOURNAMENT, **bets)


class StudHistory(HandHistory):
    """Reads and writes our stud records. Write with `compression_status=False`."""

    game_types: ClassVar = {"F5S": LimitStud, "P5S": PotLimitStud, "N5S": NoLimitStud}
    variants: ClassVar = {kind: variant for variant, kind in game_types.items()}
    required_field_names: ClassVar = {
        "F5S": HandHistory.required_field_names["FT"],
        "P5S": HandHistory.required_field_names["NT"],
        "N5S": HandHistory.required_field_names["NT"],
    }
