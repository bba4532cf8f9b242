"""`viuda rank`: name hands and compare them."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from viuda.cards import Deck, Explanation, Ranker, parse_cards, show_cards
from viuda.cards.card import card_codes
from viuda.cards.explanation import explanation_json
from viuda.cards.verdict import verdict
from viuda.cli.flags import DeckOption, JokersOption, JsonFlag, WildOption
from viuda.cli.output import complain, error_json, print_json, say
from viuda.errors import MalformedError, quoted
from viuda.languages import Text, _, listing, pgettext, terminal_language
from viuda.languages.decoding import decoded_lines

MOST_COMPARED = 20


def rank(
    hands: Annotated[
        list[str], typer.Argument(help="Five cards each, in quotes. Use - to read a hand a line.")
    ],
    wild: WildOption = None,
    deck: DeckOption = 52,
    jokers: JokersOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Name hands, and say which is best.

    Example: viuda rank "As Kd 7h 7c 2s" "Q♠ Q♥ 10♦ 9♣ 3♣" --wild 2
    """
    ranker, language = Ranker(deck, wild, jokers=jokers), terminal_language()
    ranked: dict[int, Explanation] = {}
    faults, number = False, 0
    for number, (line, text) in enumerate(_texts(hands), 1):
        try:
            cards = parse_cards(text)
            hand = ranker.explain(cards)
        except MalformedError as error:
            faults, why = True, _refusal(text, error, ranker.dealt_from)
            why = _("Line {line}, {why}", line=line, why=why) if line else why
            complain(why)
            if as_json:
                print_json(error_json(error, why))
            continue
        if as_json:
            stands_for = [hand.wilds.get(card, card) for card in cards]
            as_given = {"cards": card_codes(cards), "stands_for": card_codes(stands_for)}
            print_json(explanation_json(hand, language) | as_given)
            continue
        say(_line(number, hand))
        if len(ranked) <= MOST_COMPARED:
            ranked[number] = hand
    if not number:
        raise MalformedError("no_hands", _("There is no hand in the input."))
    if faults:
        raise typer.Exit(1)
    if 1 < len(ranked) <= MOST_COMPARED:
        names = {
            number: pgettext("five cards", "Hand {number}", number=number) for number in ranked
        }
        say(verdict(ranked, names, lowest=False))


def _texts(arguments: list[str]) -> Iterator[tuple[int | None, str]]:
    """Each hand, and its line if it came by a pipe."""
    # Short words are single cards, of hands whose quotes were left off.
    if all(1 < len(word.strip(",")) <= 4 or _is_one_card(word) for word in arguments):
        arguments = [" ".join(arguments[at : at + 5]) for at in range(0, len(arguments), 5)]
    for argument in arguments:
        if argument == "-":
            lines = enumerate(map(str.strip, decoded_lines(sys.stdin.buffer)), 1)
            # A spreadsheet saves an empty row as its separators.
            yield from ((number, line) for number, line in lines if line.strip(",;\t "))
        else:
            yield None, argument


def _is_one_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except MalformedError:
        return False


def _line(number: int, hand: Explanation) -> Text:
    values = {"number": number, "cards": show_cards(hand.cards), "name": named(hand)}
    return Text("{number}. {cards}  {name}", values)


def named(hand: Explanation) -> Text:
    """A hand's name, and what its wilds stand for."""
    if not hand.wilds:
        return hand.name
    wilds = listing(
        _("{wild} as {card}", wild=wild.face, card=card.face) for wild, card in hand.wilds.items()
    )
    return Text("{name} ({wilds})", {"name": hand.name, "wilds": wilds})


def _refusal(text: str, error: MalformedError, deck: Deck) -> Text:
    values = {"hand": quoted(text), "why": error.text}
    if error.code != "outside_deck":
        return Text("{hand}: {why}", values)
    needed = Deck.smallest_with(parse_cards(text))
    flags = [f"--deck {needed.size}"] if needed.size > deck.size else []
    flags += [f"--jokers {needed.jokers}"] if needed.jokers > deck.jokers else []
    return _("{hand}: {why} Pass {flags}.", flags=" ".join(flags), **values)
