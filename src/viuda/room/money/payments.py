"""What changes hands between people, and the fewest payments that settle it.

A group whose balances add up to nothing settles with one payment fewer than it has people, so the
task is to find the most such groups. That is NP-hard, so it is exact only for a few people.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import gcd
from typing import NamedTuple

from viuda.room.model.ledger import rounded

# Not counting those who are even, or whose balance exactly matches another's.
MOST_EXACT = 16


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int


def changing_hands(nets: Mapping[int, int], step: int) -> dict[int, int]:
    """Each person's part of a game, given the nets of all but its bots.

    The smaller of what people won and what people lost changes hands, and the larger side shares
    it in proportion.
    """
    sides = {
        sign: {who: sign * net for who, net in nets.items() if sign * net > 0} for sign in (1, -1)
    }
    whole = min(sum(side.values()) for side in sides.values())
    # An older game may hold fractions of its currency's step.
    step = gcd(step, *nets.values())
    parts: dict[int, int] = {}
    for sign, side in sides.items():
        if (total := sum(side.values())) > whole:
            exact = {who: Fraction(net * whole, total) for who, net in side.items()}
            side.update(rounded(exact, step=step))
        parts |= {who: sign * part for who, part in side.items()}
    return parts


def settles(lines: Iterable[Payment], balances: Mapping[int, int]) -> bool:
    """Whether these leave everybody even, with only debtors paying and only creditors paid."""
    left = Counter(balances)
    for payer, payee, amount in lines:
        if not 0 < amount <= min(-left[payer], left[payee]):
            return False
        left.update({payer: amount, payee: -amount})
    return not any(left.values())


def payments(balances: Mapping[int, int]) -> list[Payment]:
    return list(_payments(tuple((who, each) for who, each in balances.items() if each)))


def payments_among(
    balances: Mapping[int, int], company: Mapping[int, Collection[int]]
) -> list[Payment]:
    """Whoever has a `company` is matched first against the people in it."""
    left = dict(sorted(balances.items()))
    fewest = payments(left)
    ends = [pair for payer, payee, _sum in fewest for pair in ((payer, payee), (payee, payer))]
    if all(other in company[who] for who, other in ends if who in company):
        return fewest
    first = []
    for guest in sorted(company.keys() & left.keys(), key=lambda who: (len(company[who]), who)):
        while others := [who for who in company[guest] if left.get(who, 0) * left[guest] < 0]:
            *_rank, other = max((left[who] == -left[guest], abs(left[who]), who) for who in others)
            payer, payee = sorted((guest, other), key=left.__getitem__)
            amount = min(-left[payer], left[payee])
            first.append(Payment(payer, payee, amount))
            left[payer] += amount
            left[payee] -= amount
    return first + payments(left)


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
    """Try every group that the first person could be in. A set is a number, with a bit for each."""
    amounts, sums = sorted(balances.values()), [0]
    for amount in amounts:
        sums += [each + amount for each in sums]
    # By amounts, since people with equal balances can take each other's places.
    best: dict[tuple[int, ...], list[tuple[int, ...]]] = {(): []}

    def held_by(people: int) -> tuple[int, ...]:
        return tuple(each for bit, each in enumerate(amounts) if people >> bit & 1)

    def split(people: int, even: list[int]) -> list[tuple[int, ...]]:
        if (held := held_by(people)) not in best:
            even, first = [group for group in even if group & people == group], people & -people
            ways = ([held_by(g), *split(people ^ g, even)] for g in even if g & first)
            best[held] = max(ways, key=len)
        return best[held]

    having: dict[int, list[int]] = {}
    for who, balance in balances.items():
        having.setdefault(balance, []).append(who)
    found = split(len(sums) - 1, [group for group, total in enumerate(sums) if not total])
    return [{having[amount].pop(): amount for amount in group} for group in found]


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
