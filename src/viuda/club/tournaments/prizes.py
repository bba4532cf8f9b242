"""Places and their prizes. Amounts are in hundredths, and shares in hundredths of a per cent."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from viuda.errors import MalformedError
from viuda.languages import _, ngettext
from viuda.room.currency import Decimal
from viuda.room.ledger import units

WHOLE = 100 * 100
_PER_CENT = Decimal("payouts", _("Payouts"), 100, least=0, most=100)
# By the fewest entrants that they suit.
_USUAL = {20: (40, 25, 15, 12, 8), 8: (50, 30, 20), 5: (65, 35), 0: (100,)}


def usual_payouts(entrants: int) -> list[int]:
    return list(next(shares for least, shares in _USUAL.items() if entrants >= least))


def read_payouts(given: object, entrants: int) -> tuple[int, ...]:
    if not isinstance(given, list):
        raise MalformedError(
            "bad_option", _("payouts must be a list of percentages, such as [50, 30, 20].")
        )
    check_places(len(given), entrants)
    shares = tuple(round(100 * _PER_CENT.read(each)) for each in given)
    if sum(shares) != WHOLE:
        text = _("The payouts must add up to 100, but they make {sum}.", sum=units(sum(shares)))
        raise MalformedError("bad_option", text)
    return shares


def check_places(places: int, entrants: int) -> None:
    if places > entrants:
        text = ngettext(
            "The payouts are for {places} places, but there is only {count} entrant.",
            "The payouts are for {places} places, but there are only {count} entrants.",
            entrants,
            places=places,
            count=entrants,
        )
        raise MalformedError("bad_option", text)


def prizes(pot: int, shares: Sequence[int]) -> list[int]:
    """Odd hundredths go to the higher places."""
    whole = [pot * share // WHOLE for share in shares]
    paid = [place for place, share in enumerate(shares) if share]
    lucky = paid[: pot - sum(whole)]
    return [prize + (place in lucky) for place, prize in enumerate(whole)]


def placed(
    chips: Mapping[int, int], above: int, prizes: Sequence[int]
) -> Iterator[tuple[int, int, int]]:
    """Each who goes out, their place below `above` others, and their prize.

    More chips place higher, and equal chips share. An odd hundredth goes to those named first.
    """
    for _chips, group in groupby(sorted(chips, key=lambda who: -chips[who]), chips.get):
        level = list(group)
        share, odd = divmod(sum(prizes[above : above + len(level)]), len(level))
        for number, who in enumerate(level):
            yield who, above + 1, share + (number < odd)
        above += len(level)
