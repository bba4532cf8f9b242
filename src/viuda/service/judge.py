"""The judge: who loses or wins among hands of real cards, and why."""

from collections.abc import Collection
from dataclasses import dataclass

from viuda.cards import RANKS, Card, Deck, Ranker, parse_rank, shared_ranker
from viuda.cards.explanation import explanation_json
from viuda.cards.names import MANY
from viuda.cards.reading import parse_hands, repeated
from viuda.cards.verdict import extremes, verdict
from viuda.errors import MalformedError
from viuda.games.widow.rules import PLAYERS
from viuda.games.widow.wilds import wild_rank
from viuda.games.wire import Json
from viuda.json_fields import NoOtherFields, cannot_be
from viuda.languages import Text, _, capitalised
from viuda.room.model.names import LONGEST_NUMBERED, read_name
from viuda.service.caller import Caller

FEWEST_HANDS = 2
MOST_HANDS = PLAYERS[-1]


@dataclass(frozen=True)
class Question(NoOtherFields):
    """Each hand is five cards as people type them. Give `wild` or `centre`, or neither.

    Without `jokers`, the deck holds whichever of them the hands do. `names` say whose they are.
    """

    hands: tuple[str, ...]
    wild: str | None = None
    centre: int | None = None
    deck: int = 52
    jokers: int | None = None
    ace_low: bool = True
    lowest: bool = True
    names: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if (self.centre or 0) < 0:
            raise cannot_be("centre", self.centre)


def _ranker(question: Question, cards: Collection[Card]) -> Ranker:
    if question.centre is not None and question.wild is not None:
        raise MalformedError(
            "bad_wild", _("Give the wild rank or the chips in the centre, but not both.")
        )
    # One spelling a rank, or every new spelling would be kept as a ranker of its own.
    wild = None if question.wild is None else RANKS[parse_rank(question.wild)]
    jokers = Deck.smallest_with(cards).jokers if question.jokers is None else question.jokers
    wild = wild or wild_rank(question.centre or 0)
    return shared_ranker(question.deck, wild, question.ace_low, jokers)


def _names(question: Question) -> list[object]:
    if question.names is None:
        return [_("Player {number}", number=place + 1) for place in range(len(question.hands))]
    if len(question.names) != len(question.hands):
        raise MalformedError("wrong_count", _("Give one name for each hand."))
    return [read_name(name, LONGEST_NUMBERED) for name in question.names]


def wild_words(wild: str | None, jokers: int = 0) -> Text:
    if wild is None:
        return _("Jokers are wild") if jokers else _("No wild cards")
    ranks = MANY[RANKS.index(wild)]
    if jokers:
        return _("Jokers and {ranks} are wild", ranks=ranks)
    return capitalised(_("{ranks} are wild", ranks=ranks))


async def judge(caller: Caller, question: Question) -> Json:
    """Name each hand, and say which is the lowest or the best."""
    if not FEWEST_HANDS <= len(question.hands) <= MOST_HANDS:
        raise MalformedError(
            "wrong_count",
            _("The judge compares {least} to {most} hands.", least=FEWEST_HANDS, most=MOST_HANDS),
        )
    held = parse_hands(question.hands)
    cards = [card for hand in held for card in hand]
    ranker = _ranker(question, cards)
    hands = dict(enumerate(map(ranker.explain, held)))
    if len(set(cards)) < len(cards):
        raise repeated(max(cards, key=cards.count))
    names = dict(enumerate(_names(question)))
    language = caller.language
    return {
        "hands": [explanation_json(hand, language) for hand in hands.values()],
        "holders": extremes(hands, lowest=question.lowest),
        "verdict": verdict(hands, names, lowest=question.lowest).say(language),
        "wild": ranker.wild,
        "wild_name": wild_words(ranker.wild, ranker.jokers).say(language),
    }
