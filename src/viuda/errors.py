"""The errors that Viuda raises. Each has a stable code and a sentence that can be translated."""

from importlib.util import find_spec

from viuda.languages import Text, _


class ViudaError(Exception):
    """Something that the caller can put right. `str(error)` says what, in English."""

    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def __str__(self) -> str:
        return str(self.text)


class MalformedError(ViudaError, ValueError):
    """Input that cannot be read as a card, move, option or record."""


class IllegalError(ViudaError, ValueError):
    """Input that reads well, but that the rules do not allow."""


class MissingExtraError(ViudaError, ImportError):
    """A part of Viuda whose packages are not installed, or cannot load."""


NO_NUMBA = _(
    "The stud expert and coach need Numba, which cannot load on the computer that runs Viuda. On"
    " Windows, install Microsoft's Visual C++ Redistributable. Otherwise install Viuda again. Then"
    " restart it."
)


def require_extra(extra: str, package: str) -> None:
    """Call before importing a package that only an extra brings, such as `("rl", "pettingzoo")`."""
    if find_spec(package) is None:
        raise MissingExtraError(
            "missing_extra",
            _(
                "This needs {package}, which is not installed. In Viuda's folder, run: {command}",
                package=package,
                command=f'pip install ".[{extra}]"',
            ),
        )


def quoted(value: object, most: int = 40) -> str:
    """Somebody's input, cut short and without control characters, fit to show in a message."""
    if isinstance(value, list | dict):
        text = "[…]" if isinstance(value, list) else "{…}"
    elif isinstance(value, int) and value.bit_length() > 4 * most:
        text = "…"  # Python refuses to print a very long integer.
    else:
        text = str(value)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return f'"{shown}…"' if len(text) > most else f'"{shown}"'
