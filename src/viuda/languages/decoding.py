"""Text as editors and shells save it: UTF-8, UTF-16 or a Windows code page."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO, cast

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
LONGEST_LINE = 10_000


def encoding_of(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decoded(content: bytes) -> str:
    """Raises UnicodeDecodeError for what is not text."""
    encoding = encoding_of(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        # Older Windows programs save in their own code page, which is not valid UTF-8.
        if encoding != "utf-8-sig":
            raise
        return content.decode("cp1252")


def decoded_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a pipe as they come, each cut off at LONGEST_LINE."""
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(cast(io.RawIOBase, stream))
    start = cast(io.BufferedReader, buffered).peek(4)
    text = io.TextIOWrapper(buffered, encoding_of(start), errors="replace")
    while line := text.readline(LONGEST_LINE):
        yield line
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)
