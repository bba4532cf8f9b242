"""Values that never change, and making the next one."""

from typing import Any, TypeVar

Value = TypeVar("Value")


def copied(value: Value, /, **changes: Any) -> Value:
    """As `dataclasses.replace`, which takes several times as long as a move does.

    It is for what is copied at every move, and does not call `__post_init__`.
    """
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", {**value.__dict__, **changes})
    return copy


class Immutable:
    """A base for a game's frozen dataclasses."""

    _with = copied
