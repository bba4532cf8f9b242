"""Names and chat as people type them, made plain text."""

import unicodedata
from collections.abc import Iterable

from viuda.errors import MalformedError
from viuda.languages import _
from viuda.room.limits import LONGEST_CHAT, LONGEST_NAME

NICKNAMES = ("Sol", "Luna", "Gallo", "Sirena", "Nopal", "Garza", "Venado", "Rana")

_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def _tidied(text: str) -> str:
    """One line, without the controls and unseen marks that could disguise it or turn it round."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if letter in _JOINERS
        or (unicodedata.category(letter) not in ("Cc", "Cf", "Cs") and letter not in _BLANKS)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(_JOINERS + " ")


def _letters(text: str) -> str:
    return "".join(each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))


def read_name(typed: object) -> str:
    name = _tidied(typed[:1000]) if isinstance(typed, str) else ""
    if not _letters(name).strip():
        raise MalformedError("bad_name", _("Type a name, so that the others know who you are."))
    if len(_letters(name)) > LONGEST_NAME or len(name) > 3 * LONGEST_NAME:
        raise MalformedError(
            "name_too_long", _("A name has at most {most} letters.", most=LONGEST_NAME)
        )
    return name


def read_chat(typed: object) -> str:
    text = _tidied(typed[: 10 * LONGEST_CHAT]) if isinstance(typed, str) else ""
    if not text:
        raise MalformedError("bad_chat", _("There is nothing to send."))
    if len(text) > LONGEST_CHAT:
        raise MalformedError(
            "chat_too_long", _("A message has at most {most} characters.", most=LONGEST_CHAT)
        )
    return text


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, or "Ana 2" if the table has an Ana."""

    def look(text: str) -> str:
        return _letters(unicodedata.normalize("NFKC", text)).casefold()

    looks, number, choice = set(map(look, taken)), 1, name
    while look(choice) in looks:
        number += 1
        choice = f"{name} {number}"
    return choice
