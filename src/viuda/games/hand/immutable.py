"""Values that never change, and making the next one."""

from typing import Any, Self


class Immutable:
    """A base for frozen dataclasses that are copied at every move."""

    def _with(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, which takes several times as long as a move does."""
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", {**self.__dict__, **changes})
        return copy
