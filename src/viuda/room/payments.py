"""The fewest payments that settle a ledger.

A group whose balances add up to nothing settles with one payment fewer than it has people, so the
task is to find the most such groups. That is NP-hard, so it is exact only for a few people.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

# Not counting those who are even, or whose balance exactly matches another's.
MOST_EXACT = 16


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int


def payments(balances: Mapping[int, int]) -> list[Payment]:
    return list(_payments(tuple((who, each) for who, each in balances.items() if each)))


@lru_cache(maxsize=256)
def _payments(balances: tuple[tuple[int, int], ...]) -> tuple[Payment, ...]:
    left = dict(balances)
    # No best answer is lost by pairing exact matches. Threes are only a good guess.
    groups = _take_groups(left, 2, leaving=0) + _take_groups(left, 3, leaving=MOST_EXACT)
    groups += _most_groups(left) if len(left) <= MOST_EXACT else [left]
    found = [each for group in groups for each in _largest_first(group)]
    plain = _largest_first(dict(balances))
    return tuple(found if len(found) < len(plain) else plain)


def _take_groups(left: dict[int, int], size: int, *, leaving: int) -> list[dict[int, int]]:
    """Take out groups of this size that add up to nothing, while more than `leaving` are left."""
    having: dict[int, list[int]] = {}
    for who, balance in left.items():
        having.setdefault(balance, []).append(who)
    groups = []
    for some in combinations(list(left), size - 1):
        if len(left) <= leaving:
            break
        if some[0] in left and some[-1] in left:
            for last in having.get(-sum(map(left.__getitem__, some)), ()):
                if last in left and last not in some:
                    groups.append({who: left.pop(who) for who in (*some, last)})
                    break
    return groups


def _most_groups(balances: dict[int, int]) -> list[dict[int, int]]:
    """Line the people up so that the running sum comes to nothing as often as it can."""
    people = list(balances)
    # A set of people is a number, with a bit for each.
    sums, sizes = np.zeros(1, np.int64), np.zeros(1, np.int8)
    for who in people:
        sums, sizes = np.append(sums, sums + balances[who]), np.append(sizes, sizes + 1)
    most = np.zeros(len(sums), np.int8)
    for size in range(1, len(people) + 1):
        sets = np.flatnonzero(sizes == size)
        without_one = [most[sets & ~(1 << bit)] for bit in range(len(people))]
        most[sets] = np.max(without_one, axis=0) + (sums[sets] == 0)
    groups: list[dict[int, int]] = []
    rest = len(sums) - 1
    while rest:
        if not groups or sums[rest] == 0:
            groups.append({})
        bit = max((int(most[rest ^ 1 << b]), b) for b in range(len(people)) if rest >> b & 1)[1]
        groups[-1][people[bit]] = balances[people[bit]]
        rest ^= 1 << bit
    return groups


def _largest_first(balances: Mapping[int, int]) -> list[Payment]:
    """Fewer payments than there are people, exact matches first."""
    owing = {who: -balance for who, balance in balances.items() if balance < 0}
    owed = {who: balance for who, balance in balances.items() if balance > 0}
    made = []
    while owing and owed:
        by_amount = {amount: who for who, amount in owed.items()}
        payer = max(owing, key=lambda who: (owing[who] in by_amount, owing[who]))
        payee = by_amount.get(owing[payer], max(owed, key=owed.__getitem__))
        amount = min(owing[payer], owed[payee])
        made.append(Payment(payer, payee, amount))
        for side, who in ((owing, payer), (owed, payee)):
            side[who] -= amount
            if not side[who]:
                del side[who]
    return made
