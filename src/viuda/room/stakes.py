"""What a game writes in the ledger: stakes as they are paid, and payouts as it ends."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from viuda.room.ledger import Payout, Stake, accounts, entered, of_game, rounded
from viuda.room.phases import Lobby, Playing
from viuda.room.table import Table


def pay_to_play(table: Table, who: int) -> Table:
    return _paid(table, f"{table.counts.games}/{who}/stake", who, stakes=1, rebuys=0)


def pay_for_chips(table: Table, who: int) -> Table:
    """A rebuy between hands."""
    key = f"{table.counts.games}/{who}/rebuy at {table.version}"
    return _paid(table, key, who, stakes=1, rebuys=1)


def pay_in_hand(table: Table, who: int, stakes: int) -> Table:
    """A rebuy that a hand offered."""
    return _paid(table, _in_hand(table, who), who, stakes=stakes, rebuys=1)


def undo_in_hand(table: Table, who: int) -> tuple[Table, int]:
    """Give back what someone paid in a hand that is called off, and say how many stakes."""
    key = _in_hand(table, who)
    if not isinstance(paid := table.ledger.get(key), Stake):
        return table, 0
    return _paid(table, f"{key} undone", who, stakes=-paid.stakes, rebuys=-1), paid.stakes


def _in_hand(table: Table, who: int) -> str:
    return f"{table.counts.games}/{who}/rebuy in {table.counts.hands}"


def _paid(table: Table, key: str, who: int, *, stakes: int, rebuys: int) -> Table:
    stake = Stake(
        person=who,
        game=table.counts.games,
        at=table.at,
        hundredths=stakes * table.stake,
        stakes=stakes,
        rebuys=rebuys,
    )
    return replace(table, ledger=entered(table.ledger, key, stake))


def rebought(table: Table) -> set[int]:
    """Those who have rebought in the game that is on the table."""
    entries = [] if isinstance(table.phase, Lobby) else of_game(table.ledger, table.counts.games)
    rebuys = [each for each in entries if isinstance(each, Stake) and each.rebuys]
    return {who for who, each in accounts(rebuys, table.known_as).items() if each.rebuys}


def shares(table: Table, phase: Playing) -> dict[int, Fraction]:
    """The stakes that each who paid would take, if the game ended with its last finished hand."""
    match, pockets = phase.match, phase.comings.pockets
    taken = {who: match.worth_of_chips(pocket.chips) for who, pocket in pockets.items()}
    for number, _seat, person in table.seated():
        if phase.has_paid(number):
            taken[person.id] = taken.get(person.id, 0) + match.worth(number)
    return taken


def pay_out(table: Table, phase: Playing) -> Table:
    taken, game, ledger = shares(table, phase), table.counts.games, table.ledger
    winners = _winners(table, phase, taken)
    for who, hundredths in rounded(
        {who: each * table.stake for who, each in taken.items()}
    ).items():
        payout = Payout(
            person=who, game=game, at=table.at, hundredths=hundredths, won=who in winners
        )
        ledger = entered(ledger, f"{game}/{who}/payout", payout)
    return replace(table, ledger=ledger)


def _winners(table: Table, phase: Playing, taken: Mapping[int, Fraction]) -> set[int]:
    """In an open-ended game, those with the best net result, whether still seated or not."""
    match = phase.match
    if not match.open_ended:
        return {person.id for number, _seat, person in table.seated() if number in match.winners}
    net = dict(taken)
    for who, pocket in phase.comings.pockets.items():
        net[who] -= pocket.stakes
    for number, _seat, person in table.seated():
        if phase.has_paid(number):
            net[person.id] -= match.stakes[number]
    return {who for who in net if net[who] == max(net.values())}
