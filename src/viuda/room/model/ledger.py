"""Who has paid and won what. Entries are only ever added, and every total follows from them.

Amounts are in hundredths. No money passes through Viuda.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import floor
from typing import NamedTuple


class Account(NamedTuple):
    """A person's totals."""

    games: int = 0
    wins: int = 0
    stakes: int = 0
    rebuys: int = 0
    paid: int = 0
    taken: Fraction = Fraction(0)


@dataclass(frozen=True, kw_only=True)
class Stake:
    """Paid into a game. One that is given back is entered again, with every number negative."""

    person: int
    game: int
    at: float
    hundredths: int
    stakes: int = 1
    rebuys: int = 0


@dataclass(frozen=True, kw_only=True)
class Payout:
    """Taken from a game as it ends. Everyone who paid into it has one, if only of nothing.

    `at` is the time of the game's last hand, or of its last entry, which was made `by` a person.
    If the end is undone it is entered again, with `hundredths` and `count` negative.
    """

    person: int
    game: int
    at: float
    hundredths: int
    won: bool
    count: int = 1
    by: int | None = None


@dataclass(frozen=True, kw_only=True)
class Carried:
    """Games of which only the totals were kept, by release 0.1.0, to a fraction of a hundredth."""

    person: int
    account: Account


LedgerEntry = Stake | Payout | Carried
# By a key that names the occasion, and in the order of entering. It never changes in place.
Ledger = dict[str, LedgerEntry]


def entered(ledger: Ledger, key: str, entry: LedgerEntry) -> Ledger:
    return ledger if key in ledger else {**ledger, key: entry}


def added(old: Ledger, new: Ledger) -> Ledger:
    return dict(reversed(list(islice(reversed(new.items()), len(new) - len(old)))))


def of_game(ledger: Ledger, game: int) -> list[Stake | Payout]:
    """One game's entries. They are looked for from the end, where a recent game's lie."""
    found = []
    for entry in reversed(ledger.values()):
        if isinstance(entry, Carried) or entry.game < game:
            break
        if entry.game == game:
            found.append(entry)
    return found[::-1]


def by_game(ledger: Ledger) -> dict[int, Ledger]:
    """Totals that were carried over count as game 0."""
    games: dict[int, Ledger] = {}
    for key, entry in ledger.items():
        games.setdefault(0 if isinstance(entry, Carried) else entry.game, {})[key] = entry
    return games


def accounts(entries: Iterable[LedgerEntry], known_as: Callable[[int], int]) -> dict[int, Account]:
    """The totals of each person, in the order of their ids, under the id that they have now.

    Somebody whose every entry was reversed has none.
    """
    by_person: dict[int, list[LedgerEntry]] = {}
    for entry in entries:
        by_person.setdefault(known_as(entry.person), []).append(entry)
    totals = {who: _account(by_person[who]) for who in sorted(by_person)}
    return {who: total for who, total in totals.items() if total != Account()}


def _account(entries: list[LedgerEntry]) -> Account:
    stakes = [entry for entry in entries if isinstance(entry, Stake)]
    payouts = [entry for entry in entries if isinstance(entry, Payout)]
    carried = [entry.account for entry in entries if isinstance(entry, Carried)]
    played, won = Counter[int](), Counter[int]()
    for stake in stakes:
        played[stake.game] += stake.stakes
    for payout in payouts:
        won[payout.game] += payout.won * payout.count
    return Account(
        games=len(+played) + sum(each.games for each in carried),
        wins=len(+won) + sum(each.wins for each in carried),
        stakes=sum(each.stakes for each in stakes) + sum(each.stakes for each in carried),
        rebuys=sum(each.rebuys for each in stakes) + sum(each.rebuys for each in carried),
        paid=sum(each.hundredths for each in stakes) + sum(each.paid for each in carried),
        taken=Fraction(
            sum(each.hundredths for each in payouts) + sum(each.taken for each in carried)
        ),
    )


def rounded(
    shares: Mapping[int, Fraction], total: int | None = None, step: int = 1
) -> dict[int, int]:
    """Whole steps with the same total: the odd ones go to the largest remainders.

    So does what is left of a total that is itself between two steps.
    """
    whole = {who: floor(share / step) * step for who, share in sorted(shares.items())}
    odd = (round(sum(shares.values())) if total is None else total) - sum(whole.values())
    for who in sorted(whole, key=lambda who: whole[who] - shares[who]):
        whole[who] += min(odd, step)
        odd -= min(odd, step)
    return whole


def units(hundredths: int) -> int | float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100
