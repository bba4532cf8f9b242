"""Text as editors, spreadsheets and shells save it: UTF-8, UTF-16 or Windows-1252."""

import io
import json
import math
from collections.abc import Iterator
from typing import BinaryIO, cast

# Left to choose among all that it knows, the library garbles Begoña, Åsa and Mercè.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
LONGEST_LINE = 10_000


def decoded(content: bytes) -> str:
    """Raises UnicodeDecodeError for what is not text."""
    from charset_normalizer import from_bytes

    # Cards and figures look like noise to it, so no text is too noisy.
    found = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Nothing is UTF-8 by chance, but among figures the library may like NÃºria better than Núria.
    utf_8 = (e for e in found if "utf_8" in e.could_be_from_charset and "\0" not in str(e))
    best = next(utf_8, found.best())
    if best is None or "\0" in str(best):
        raise UnicodeDecodeError("text", content, 0, len(content), "not in a known encoding")
    return str(best)


def decoded_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a pipe as they come, each cut off at LONGEST_LINE."""
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(cast(io.RawIOBase, stream))
    # One line is too little to weigh encodings by. This goes by the first bytes alone.
    encoding = json.detect_encoding(cast(io.BufferedReader, buffered).peek(4))
    text = io.TextIOWrapper(buffered, encoding, errors="replace")
    while line := text.readline(LONGEST_LINE):
        yield line
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)
