"""Refusing, before it is parsed, a file that would take the TOML parser gigabytes."""

import re
from collections.abc import Iterator

from viuda.errors import MalformedError
from viuda.languages import Text, _

LARGEST = 32 * 2**20
# The largest file of real hands has fewer.
MOST_TABLES = 250_000
MOST_LISTS_AND_TABLES = 1_100_000
# While it works, the parser keeps some 700 bytes more for each. So it is given a piece at a time.
PIECE = 2**20
LARGEST_PIECE = 2 * PIECE
# A key costs the square of its parts, and a number a hundred bytes for each digit.
MOST_KEY_PARTS = 8
LONGEST_WORD = 1000

# Each ending is optional, so that text which is never closed is still passed over only once.
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_LONG_KEY = re.compile(rf"\.(?:[\w \t-]*+\.){{{MOST_KEY_PARTS - 1}}}")
_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{LONGEST_WORD + 1}}}")
_DOT_IN_KEY = re.compile(r"\.(?=[\w \t.-]*+=)")
_HEADER = re.compile(r"^[ \t]*+\[[^\n=,]*+", re.MULTILINE)
_HAND = re.compile(r"""^[ \t]*+\[[\w "'-]++\][ \t]*+(?:#.*)?$""", re.MULTILINE)


def check_size(size: int) -> None:
    if size > LARGEST:
        raise _refusal(_("A record file is at most {size} MB. Split it.", size=LARGEST >> 20))


def pieces(text: str) -> Iterator[tuple[int, int]]:
    """Where each piece starts and ends. They are cut before a hand's header."""
    start = 0
    while start < len(text):
        header = _HAND.search(text, start + PIECE)
        end = header.start() if header else len(text)
        if end - start > LARGEST_PIECE:
            raise _refusal(_("A hand in a record is at most {size} MB.", size=PIECE >> 20))
        yield start, end
        start = end


def check_shape(text: str) -> None:
    bare = _TEXT_OR_COMMENT.sub("", text)
    if _LONG_KEY.search(bare):
        raise _refusal(
            _("This is not a record: a name has more than {most} parts.", most=MOST_KEY_PARTS)
        )
    if _LONG_WORD.search(bare):
        raise _refusal(
            _(
                "This is not a record: a name or number has more than {most} characters.",
                most=LONGEST_WORD,
            )
        )
    if (brackets := bare.count("[") + bare.count("{")) > MOST_LISTS_AND_TABLES:
        raise too_many_hands()
    # Each dot in a key or a header makes a table too.
    headers = _HEADER.findall(bare)
    dots = len(_DOT_IN_KEY.findall(bare)) + "".join(headers).count(".")
    tables = len(headers) + bare.count("{") + dots
    if tables > MOST_TABLES or brackets + dots > MOST_LISTS_AND_TABLES:
        raise too_many_hands()


def too_many_hands() -> MalformedError:
    return _refusal(_("This file has too many hands or lists to be read at once. Split it."))


def _refusal(text: Text) -> MalformedError:
    return MalformedError("too_large", text)
