"""What a game writes in the ledger: stakes as they are paid, and payouts as it ends."""

from dataclasses import replace
from fractions import Fraction

from viuda.games.score import Score
from viuda.languages.money import step_of
from viuda.room.model.ledger import (
    Account,
    Ledger,
    Payout,
    Stake,
    accounts,
    entered,
    of_game,
    rounded,
)
from viuda.room.model.phases import Lobby, Playing
from viuda.room.model.table import Table
from viuda.room.money import buy_ins


def pay_to_play(table: Table, who: int) -> Table:
    price = buy_ins.price(table, table.people[who])
    return _paid(table, f"{table.counts.games}/{who}/stake", who, stakes=1, rebuys=0, price=price)


def pay_for_chips(table: Table, who: int, chips: int) -> Table:
    """A rebuy between hands."""
    key = f"{table.counts.games}/{who}/rebuy at {table.version}"
    return _paid(table, key, who, stakes=1, rebuys=1, price=chips if table.played_in else None)


def pay_in_hand(table: Table, who: int, stakes: int) -> Table:
    """A rebuy that a hand offered."""
    return _paid(table, _in_hand(table, who), who, stakes=stakes, rebuys=1)


def undo_in_hand(table: Table, who: int) -> tuple[Table, int]:
    """Give back what someone paid in a hand that is called off, and say how many stakes."""
    key = _in_hand(table, who)
    if not isinstance(paid := table.ledger.get(key), Stake):
        return table, 0
    return _paid(table, f"{key} undone", who, stakes=-paid.stakes, rebuys=-1), paid.stakes


def follow(table: Table, score: Score | None) -> Table:
    """Enter whatever makes the ledger agree with a score, or with none, give everything back."""
    due = {}
    for number, _seat, person in table.seated():
        if score:
            due[person.id] = Account(
                stakes=score.stakes[number],
                rebuys=score.rebought[number],
                paid=paid_in(table, score)[number],
            )
    game = table.counts.games
    paid = accounts(of_game(table.ledger, game), table.known_as)
    for who in due | paid:
        now, before = due.get(who, Account()), paid.get(who, Account())
        stakes, rebuys = now.stakes - before.stakes, now.rebuys - before.rebuys
        if stakes or rebuys:
            key = _unused(table.ledger, f"{game}/{who}/stake")
            table = _paid(
                table, key, who, stakes=stakes, rebuys=rebuys, price=now.paid - before.paid
            )
    return table


def paid_in(table: Table, score: Score) -> tuple[int, ...]:
    """By seat, in hundredths."""
    return score.paid_for if table.played_in else tuple(n * table.stake for n in score.stakes)


def _unused(ledger: Ledger, key: str) -> str:
    """With real cards an occasion can be undone, and come again."""
    return f"{key} {len(ledger)}" if key in ledger else key


def _in_hand(table: Table, who: int) -> str:
    return f"{table.counts.games}/{who}/rebuy in {table.counts.hands}"


def _paid(
    table: Table, key: str, who: int, *, stakes: int, rebuys: int, price: int | None = None
) -> Table:
    stake = Stake(
        person=who,
        game=table.counts.games,
        at=table.at,
        hundredths=stakes * table.stake if price is None else price,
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
    tally = phase.tally
    taken = {who: tally.worth_of_chips(pocket.chips) for who, pocket in phase.pockets.items()}
    for number, _seat, person in table.seated():
        if phase.has_paid(number):
            taken[person.id] = taken.get(person.id, 0) + tally.worth(number)
    return taken


def step(table: Table) -> int:
    """The hundredths in the smallest amount that can be paid."""
    return step_of(table.options["currency"])


def payouts(table: Table, phase: Playing) -> dict[int, int]:
    """Those shares in hundredths, as amounts that can be paid."""
    exact = {who: each * table.stake for who, each in shares(table, phase).items()}
    return rounded(exact, step=step(table))


def pay_out(table: Table, phase: Playing) -> Table:
    game, ledger, (at, by) = table.counts.games, table.ledger, table.last_play
    winners = _winners(table, phase)
    for who, hundredths in payouts(table, phase).items():
        payout = Payout(
            person=who, game=game, at=at, hundredths=hundredths, won=who in winners, by=by
        )
        ledger = entered(ledger, _unused(ledger, f"{game}/{who}/payout"), payout)
    return _noting_how_long_each_lasted(replace(table, ledger=ledger), phase)


def _noting_how_long_each_lasted(table: Table, phase: Playing) -> Table:
    """Those who are still in outlast the last hand, and each other by how well they stand."""
    tally, scores = phase.tally, _scores(table, phase)
    seats = {person.id: number for number, _seat, person in table.seated()}
    if isinstance(tally, Score):
        last, deals = tally.number, tally.lasted
        out = {who: deals.get(number) for who, number in seats.items()}
    else:
        last = table.counts.hands
        out = {who: last for who, number in seats.items() if number in tally.state.setup.order}
    for who, score in scores.items():
        person = table.people[who]
        lasted = out.get(who, person.out_after)
        if score or tally.open_ended:
            lasted = last + 1 + sum(other < score for other in scores.values())
        table = table.with_person(replace(person, lasted=lasted))
    return table


def take_back_payouts(table: Table, by: int) -> Table:
    """Those of the game that has just ended, which are its last entries."""
    game, ledger = table.counts.games, table.ledger
    for entry in reversed(of_game(ledger, game)):
        if not isinstance(entry, Payout) or entry.count < 0:
            break
        reversal = replace(entry, at=table.at, hundredths=-entry.hundredths, count=-1, by=by)
        ledger = entered(ledger, _unused(ledger, f"{game}/{entry.person}/payout"), reversal)
    return replace(table, ledger=ledger)


def _scores(table: Table, phase: Playing) -> dict[int, Fraction]:
    """Each one's share, which in an open-ended game is less what they spent."""
    taken = shares(table, phase)
    if not phase.tally.open_ended:
        return taken
    return {who: taken[who] - spent for who, spent in _stakes_spent(table, phase).items()}


def _winners(table: Table, phase: Playing) -> set[int]:
    """In an open-ended game, those with the best net result, whether still seated or not."""
    tally = phase.tally
    if not tally.open_ended:
        return {person.id for number, _seat, person in table.seated() if number in tally.winners}
    net = _scores(table, phase)
    return {who for who in net if net[who] == max(net.values())}


def _stakes_spent(table: Table, phase: Playing) -> dict[int, Fraction]:
    """A game counts buy-ins. Where they may be uneven, only the ledger knows what they came to."""
    if table.played_in:
        paid = accounts(of_game(table.ledger, table.counts.games), table.known_as)
        return {who: Fraction(paid[who].paid, table.stake) for who in shares(table, phase)}
    spent = {who: Fraction(pocket.stakes) for who, pocket in phase.pockets.items()}
    for number, _seat, person in table.seated():
        if phase.has_paid(number):
            spent[person.id] = spent.get(person.id, Fraction(0)) + phase.tally.stakes[number]
    return spent
