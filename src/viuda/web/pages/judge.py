"""The judge: who loses or wins among hands of real cards, and why."""

from collections.abc import Collection
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field

from viuda.cards import DECKS, RANKS, Card, Deck, Ranker, parse_rank, shared_ranker
from viuda.cards.card import JOKERS, card_codes
from viuda.cards.explanation import explanation_json
from viuda.cards.names import MANY
from viuda.cards.reading import parse_hands, repeated
from viuda.cards.verdict import extremes, verdict
from viuda.errors import MalformedError
from viuda.games.widow.rules import PLAYERS
from viuda.games.widow.wilds import wild_rank
from viuda.languages import Text, _, capitalised
from viuda.room.model.names import LONGEST_NUMBERED, read_name
from viuda.web.pages.templating import render, request_language

FEWEST_HANDS = 2
MOST_HANDS = PLAYERS[-1]

router = APIRouter()


class Question(BaseModel):
    """Each hand is five cards as people type them. Give `wild` or `centre`, or neither.

    Without `jokers`, the deck holds whichever of them the hands do. `names` say whose they are.
    """

    model_config = ConfigDict(extra="forbid", strict=True)

    hands: list[str]
    wild: str | None = None
    centre: Annotated[int, Field(ge=0)] | None = None
    deck: int = 52
    jokers: int | None = None
    ace_low: bool = True
    lowest: bool = True
    names: list[str] | None = None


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


@router.post("/api/judge")
async def judge(question: Question, request: Request) -> dict[str, Any]:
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
    language = request_language(request)
    return {
        "hands": [explanation_json(hand, language) for hand in hands.values()],
        "holders": extremes(hands, lowest=question.lowest),
        "verdict": verdict(hands, names, lowest=question.lowest).say(language),
        "wild": ranker.wild,
        "wild_name": wild_words(ranker.wild, ranker.jokers).say(language),
    }


@router.get("/judge")
async def judge_page(request: Request) -> HTMLResponse:
    return render(
        request,
        "judge.html",
        decks={size: card_codes((*cards, *JOKERS)) for size, cards in DECKS.items()},
        wilds={rank: wild_words(rank) for rank in (None, *RANKS)},
        centres=range(1, len(RANKS) + 1),
        fewest=FEWEST_HANDS,
        most=MOST_HANDS,
    )
