"""The chips in the centre, and the wild rank that they name."""

WILD_BY_CHIPS = "A23456789TJQK"


def wrapped(centre: int) -> int:
    """At fourteen chips, thirteen are removed."""
    return centre and (centre - 1) % len(WILD_BY_CHIPS) + 1


def wild_rank(centre: int) -> str | None:
    return WILD_BY_CHIPS[wrapped(centre) - 1] if centre else None


def centre_for(wild: str | None) -> int:
    return 0 if wild is None else WILD_BY_CHIPS.index(wild) + 1
