"""What takes long to work out from Viuda's own files. The pocket's build does it beforehand."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

Given = ParamSpec("Given")
Made = TypeVar("Made")

PRECOMPUTED: dict[str, Any] = {}


def precomputed(make: Callable[Given, Made]) -> Callable[Given, Made]:
    """As `functools.cache`, for results that `marshal` can store."""

    @wraps(make)
    def cached(*given: Given.args, **named: Given.kwargs) -> Made:
        if (key := f"{make.__module__}.{make.__name__}{given}{named}") not in PRECOMPUTED:
            PRECOMPUTED[key] = make(*given, **named)
        return cast(Made, PRECOMPUTED[key])

    return cached
