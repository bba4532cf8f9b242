"""Names and other text as people type them, made plain text."""

import re
import unicodedata
from collections.abc import Iterable

from viuda.errors import MalformedError
from viuda.languages import _
from viuda.room.model.limits import LONGEST_NAME

NICKNAMES = ("Sol", "Luna", "Gallo", "Sirena", "Nopal", "Garza", "Venado", "Rana", "Pera")

# With the number that `distinct` may add.
LONGEST_NUMBERED = LONGEST_NAME + 4

_JOINERS = "\u200c\u200d"
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
# The flags of England, Scotland and Wales are a black flag and letters that are never drawn.
_PIECES = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidied(text: str) -> str:
    """One line, without the controls and unseen marks that could disguise it or turn it round."""
    kept = (
        piece
        for piece in _PIECES.findall(" ".join(text.split()))
        if len(piece) > 1
        or piece in _JOINERS
        or (unicodedata.category(piece) not in ("Cc", "Cf", "Cs") and piece not in _BLANKS)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(_JOINERS + " ")


def _letters(text: str) -> str:
    return "".join(each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))


def read_name(typed: str | None, most: int = LONGEST_NAME) -> str:
    name = tidied((typed or "")[:1000])
    if not _letters(name).strip():
        raise MalformedError("bad_name", _("Type a name, so that the others know who you are."))
    if len(_letters(name)) > most or len(name) > 3 * most:
        raise MalformedError("name_too_long", _("A name has at most {most} letters.", most=most))
    return name


def read_line(typed: str | None, longest: int) -> str:
    """It may be empty."""
    return read_lines(" ".join((typed or "").split()), longest)


def read_lines(typed: str | None, longest: int) -> str:
    lines = (typed or "")[: 10 * longest].splitlines()
    text = "\n".join(map(tidied, lines)).strip()
    if len(text) > longest:
        raise MalformedError(
            "text_too_long", _("That can have at most {most} characters.", most=longest)
        )
    return text


def _look(name: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold()


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, or "Ana 2" if the table has an Ana."""
    looks, number, choice = set(map(_look, taken)), 1, name
    while _look(choice) in looks:
        number += 1
        choice = f"{name} {number}"
    return choice


def may_mean(typed: str, name: str) -> bool:
    """Whether someone who types this may be the person of that name: "nuria" and "Núria 2"."""

    def bare(text: str) -> str:
        return _ACCENTS.sub("", unicodedata.normalize("NFD", _look(text)))

    return re.fullmatch(re.escape(bare(typed)) + r"( \d+)?", bare(name)) is not None
