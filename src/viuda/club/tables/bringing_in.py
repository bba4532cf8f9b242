"""Bringing a table into a club, and giving its games a currency if they had none."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from viuda.club.model.club import Club
from viuda.club.tables.members_at_table import new_club_link
from viuda.games.wire import Json
from viuda.languages import _
from viuda.languages.money import step_of
from viuda.room.model.currency import has_bets
from viuda.room.model.ledger import Carried, units
from viuda.room.model.options import CURRENCY, changed_options
from viuda.room.model.phases import Finished, Playing
from viuda.room.model.refusals import not_now
from viuda.room.model.table import Table
from viuda.room.people import seating


def brought_in(table: Table, club: Club, answers: Json | None = None) -> Table:
    """A table with no currency was played in the club's, unless `answers` has a `currency`."""
    if table.club_link and table.club_link.club != club.id:
        raise not_now(_("This table belongs to another club or family."))
    own = table.options["currency"]
    usual = own if own or table.club_link else club.rules_for(table.game)["currency"]
    currency = CURRENCY.read((answers or {}).get("currency", usual))
    if currency != own:
        if own or table.club_link:
            raise seating.currency_is_fixed(own)
        table = _in_currency(table, currency)
    return table if table.club_link else replace(table, club_link=new_club_link(club))


def _amounts(table: Table) -> Iterator[int | Fraction]:
    for entry in table.ledger.values():
        yield (
            entry.account.taken - entry.account.paid
            if isinstance(entry, Carried)
            else entry.hundredths
        )


def _in_currency(table: Table, currency: str | None) -> Table:
    if any(amount % step_of(currency) for amount in _amounts(table)):
        text = _(
            "This table’s results have decimals, and {currency} has none. "
            "Bring it in with another currency, or with none.",
            currency=currency,
        )
        raise not_now(text)
    options: Json = {"currency": currency, "stake": table.options["stake"]}
    if not has_bets(table.game):
        return replace(table, options=changed_options(table.game, table.options, options))
    # Its chips become money, so no game that was counted in the old ones can stay on the table.
    if isinstance(table.phase, Playing):
        raise not_now(_("End the table's game first, since its chips will become money."))
    if isinstance(table.phase, Finished):
        table = seating.back_to_lobby(table, table.phase)
    step, stack = step_of(currency), table.game.chips_for_a_stake(table.options)
    for name in (each.name for each in table.game.options if each.in_money == "amounts"):
        steps = (max(chips * table.stake // stack // step, 1) for chips in table.options[name])
        options[name] = [units(each * step) for each in steps]
    return seating.set_options(table, options, None)
