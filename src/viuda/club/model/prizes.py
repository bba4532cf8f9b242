"""Places and their prizes. Amounts are in hundredths, and shares in hundredths of a per cent."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from viuda.errors import MalformedError
from viuda.games.hand.result import even_shares
from viuda.languages import _, ngettext
from viuda.room.model.currency import Decimal
from viuda.room.model.ledger import units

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
    # Thirds can only be typed nearly, each to within its last decimal.
    last = 1 if any(share % 10 for share in shares) else 10
    if abs(sum(shares) - WHOLE) >= max(1, last * sum(bool(share % 100) for share in shares)):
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


def prizes(pot: int, shares: Sequence[int], step: int = 1) -> list[int]:
    """In multiples of `step`. The odd ones go to the higher places."""
    whole = [pot * share // (sum(shares) * step) * step for share in shares]
    paid = [place for place, share in enumerate(shares) if share]
    odd = dict(zip(paid, even_shares(pot - sum(whole), len(paid), step), strict=True))
    return [prize + odd.get(place, 0) for place, prize in enumerate(whole)]


def placed(
    chips: Mapping[int, int], above: int, prizes: Sequence[int], step: int = 1
) -> Iterator[tuple[int, int, int]]:
    """Each who goes out, their place below `above` others, and their prize.

    More chips place higher, and equal chips share. An odd step goes to those named first.
    """
    for _chips, group in groupby(sorted(chips, key=lambda who: -chips[who]), chips.get):
        level = list(group)
        shares = even_shares(sum(prizes[above : above + len(level)]), len(level), step)
        for who, share in zip(level, shares, strict=True):
            yield who, above + 1, share
        above += len(level)
