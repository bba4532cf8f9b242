"""What each person pays for chips: the stake, or the amount that they chose within the limits."""

from dataclasses import replace

from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.languages.money import Money
from viuda.room.model.currency import buy_in_limits, read_hundredths
from viuda.room.model.ledger import units
from viuda.room.model.options import game_options
from viuda.room.model.people import Person
from viuda.room.model.table import Table
from viuda.view_types.table import BuyIns


def limits(table: Table) -> tuple[int, int]:
    return buy_in_limits(table.options) if table.played_in else (table.stake, table.stake)


def may_choose(table: Table) -> bool:
    least, most = limits(table)
    return least < most


def price(table: Table, person: Person) -> int:
    """In hundredths. Somebody who chose under two names, now merged, pays the smaller."""
    least, most = limits(table)
    chosen = [table.buy_ins[who] for who in person.ids if who in table.buy_ins]
    return min((each for each in chosen if least <= each <= most), default=table.stake)


def chips(table: Table, person: Person) -> int:
    """What their next buy-in brings them."""
    if table.played_in:
        return price(table, person)
    return table.game.chips_for_a_stake(game_options(table.game, table.options))


def top_up(table: Table, person: Person, stack: int) -> int:
    """What a rebuy brings them. It stops at the largest buy-in, if the table has set one."""
    if table.played_in and table.options["most_buy_in"]:
        return max(min(chips(table, person), limits(table)[1] - stack), 0)
    return chips(table, person)


def choose(table: Table, person: Person, amount: object) -> Table:
    """It holds for each of their buy-ins from now on."""
    currency = table.options["currency"]
    (least, most), chosen = limits(table), read_hundredths(amount, currency)
    if chosen is None or not least <= chosen <= most:
        said = {"least": Money(least, currency), "most": Money(most, currency)}
        text = (
            _("A buy-in here is from {least} to {most}, not {value}.", value=quoted(amount), **said)
            if least < most
            else _("A buy-in here is {least}, not {value}.", value=quoted(amount), **said)
        )
        raise MalformedError("bad_amount", text)
    if least == most:
        return table
    others = table.by_any_id().keys() - person.ids
    kept = {who: each for who, each in table.buy_ins.items() if who in others}
    return replace(table, buy_ins={**kept, person.id: chosen})


def limits_json(table: Table) -> BuyIns | None:
    least, most = limits(table)
    return {"least": units(least), "most": units(most)} if least < most else None
