"""Text that `print` can write, whatever the console."""

import sys

_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")


def printable(text: str) -> str:
    """Where standard output has no suits, as in Windows's code pages, they become letters."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return text.translate(_SUIT_LETTERS).encode(encoding, "replace").decode(encoding)
    return text
