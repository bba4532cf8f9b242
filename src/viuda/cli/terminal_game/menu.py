"""The moves on offer at a terminal, and reading an answer by number, letter or word."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

from viuda.games import GAMES, Move, StudView, View
from viuda.languages import DEFAULT, Text, _

QUIT = (_("Quit"), "q", "exit")
HELP = (_("Help"), "?")
HINT = (_("Hint"), "!")

_ALSO = {"knock": _("Stand"), "cbr": _("Bet")}


class Offer(NamedTuple):
    """One kind of move. `words` are the other ways to ask for it, in the player's language."""

    verb: str
    letter: str
    label: str
    initials: set[str]
    words: list[str]
    english: list[str]


def folded(text: object) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", str(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def offers(view: View, language: str) -> list[Offer]:
    # Letters are given out in the order of the game's verbs, so a verb keeps its own all game.
    usual = {verb.name: verb.label for verb in GAMES[view.game].verbs}
    letters: dict[str, str] = {}
    for verb, name in usual.items():
        wished = chain(folded(name.say(language)), ascii_lowercase)
        free = set(ascii_lowercase) - {"q", *letters.values()}
        letters[verb] = next(letter for letter in wished if letter in free)
    listed = []
    for verb, move in {move.verb: move for move in view.legal_moves}.items():
        label = _label(move, view)
        names = [label, usual.get(verb, label), _ALSO.get(verb, label)]
        said, english = ([folded(name.say(at)) for name in names] for at in (language, DEFAULT))
        # Somebody who types another move's letter out of habit has not asked for this one.
        initials = {name[0] for name in said} - set(letters.values())
        letter = letters.get(verb, "")
        listed.append(Offer(verb, letter, label.say(language), initials, said, english))
    return listed


def chosen(typed: str, listed: Sequence[Offer]) -> tuple[Offer, str] | None:
    """The offer that an answer starts with, and the rest of the answer."""
    start = re.match(r"\W*([0-9]{1,9}(?!\w)|[^\W\d]+)[.):!]?\s*(.*)", folded(typed))
    if start is None:
        return None
    word, rest = start.groups()
    for matches in (
        [offer for number, offer in enumerate(listed, 1) if word in (str(number), offer.letter)],
        [offer for offer in listed if word in offer.initials or _starts(word, offer.words)],
        [offer for offer in listed if word == offer.verb or _starts(word, offer.english)],
    ):
        if matches:
            return (matches[0], rest) if len(matches) == 1 else None
    return None


def means(typed: str, names: Sequence[Text | str], language: str) -> bool:
    """Whether an answer is one of these names, in the player's language or in English."""
    said = [name.say(language) for name in names if isinstance(name, Text)]
    return _run_together(typed) in map(_run_together, (*names, *said))


def _run_together(text: object) -> str:
    return re.sub(r"[\s-]", "", folded(text))


def _starts(word: str, names: Sequence[str]) -> bool:
    return len(word) > 1 and any(name.startswith(word) for name in names)


def _label(move: Move, view: View) -> Text:
    if move.cards:
        return GAMES[view.game].verbs[move.verb].label
    if isinstance(view, StudView) and move.amount and view.min_to != view.max_to:
        span = {"least": view.min_to, "most": view.max_to}
        if any(view.bets):
            return _("Raise to {least}–{most}", **span)
        return _("Bet {least}–{most}", **span)
    return view.name_move(move)
