"""What a table writes to its club: each game's result, and who a guest turned out to be."""

from collections.abc import Container
from dataclasses import replace

from viuda.room.model.ledger import (
    Account,
    Carried,
    Ledger,
    Payout,
    accounts,
    added,
    by_game,
    of_game,
    rounded,
)
from viuda.room.model.messages import (
    Guest,
    Player,
    Result,
    ResultRow,
    SamePerson,
    TableDeleted,
    ToClub,
    Undone,
)
from viuda.room.model.mode import mode_of
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Lobby, Playing
from viuda.room.model.table import Table
from viuda.room.money.standings import standings_json


def post(table: Table, body: ToClub) -> Table:
    """The same table with one more message, which its club will read exactly once."""
    assert table.club_link
    outbox = table.club_link.outbox.adding(table.id, body)
    return replace(table, club_link=replace(table.club_link, outbox=outbox))


def reported(old: Table, new: Table) -> Table:
    """`new`, with the messages that this change calls for."""
    if new.club_link is None:
        return new
    if old.club_link is None:
        return _with_its_past(new)
    if old.people is not new.people or old.club_link.members is not new.club_link.members:
        new = _with_guests_named(old, new)
    if old.ledger is new.ledger and type(old.phase) is type(new.phase):
        return new
    for game in sorted({*by_game(added(old.ledger, new.ledger)), old.counts.games}):
        before, after = _result(old, game), _result(new, game)
        if (before and before.key) != (after and after.key):
            if before:
                new = post(new, Undone(replace(before, by=_author(new, new.last_play.by))))
            new = post(new, after) if after else new
    return new


def _with_its_past(table: Table) -> Table:
    carried = [entry for entry in table.ledger.values() if isinstance(entry, Carried)]
    if carried and not table.first_own_game:
        dates = (entry.at for entry in table.ledger.values() if not isinstance(entry, Carried))
        totals, at = accounts(carried, table.known_as), min(dates, default=table.at)
        table = post(table, replace(_told(table, "carried", totals, at), game=None, carried=True))
    for game in range(max(table.first_own_game, 1), table.counts.games + 1):
        if found := _result(table, game):
            # The ledger does not say what was played, and the table may have changed its game.
            known = game == table.counts.games and isinstance(table.phase, Finished)
            table = post(table, found if known else replace(found, game=None, places=()))
    return table


def _with_guests_named(old: Table, new: Table) -> Table:
    staying = new.by_any_id()
    for who in [who for who in old.people if who in staying and old.member_of(who) is None]:
        now = new.known_as(who)
        if now != who or new.member_of(now) is not None:
            new = post(new, SamePerson(who, _player(new, now)))
    return new


def _result(table: Table, game: int) -> Result | None:
    """None unless the game is over. Its key changes with every entry that is added to it."""
    entries = of_game(table.ledger, game)
    over = game < table.counts.games or isinstance(table.phase, Lobby | Finished)
    totals = accounts(entries, table.known_as) if over else {}
    if not any(each.games for each in totals.values()):
        return None
    last = entries[-1]
    by = _author(table, last.by if isinstance(last, Payout) else None)
    told = replace(_told(table, f"{game}/{len(entries)}", totals, last.at), by=by)
    if game != table.counts.games:
        return told
    if mode_of(table).knows_places(table):
        places = {each["person"]: each["place"] for each in standings_json(table, game)}
        told = replace(told, places=tuple(places[who] for who in totals))
    return replace(told, shared=mode_of(table).shared(table))


def without_results(table: Table, keys: Container[str]) -> Table:
    """Only to be read. The keys are those that the club has for its games."""
    kept: Ledger = {}
    for game, entries in by_game(table.ledger).items():
        if (f"{table.id}/{game}/{len(entries)}" if game else f"{table.id}/carried") not in keys:
            kept |= entries
    return replace(table, ledger=kept)


def _author(table: Table, who: int | None) -> Player | None:
    return _player(table, table.known_as(who)) if who else None


def deleted(table: Table, person: Person) -> Table:
    """Its host is deleting it. A game in play is ended first, and the club is told by whom."""
    if not (table.club_link and isinstance(table.phase, Playing)):
        return table
    return post(mode_of(table).ended(table, person.id), TableDeleted(person.name))


def _told(table: Table, key: str, totals: dict[int, Account], at: float) -> Result:
    paid = sum(each.paid for each in totals.values())
    taken = rounded({who: each.taken for who, each in totals.items()}, paid)
    rows = tuple(
        ResultRow(_player(table, who), e.games, e.wins, e.stakes, e.rebuys, e.paid, taken[who])
        for who, e in totals.items()
    )
    currency = table.options.get("currency") or ""
    return Result(
        key=f"{table.id}/{key}", at=at, currency=currency, game=table.game_name, rows=rows
    )


def _player(table: Table, who: int) -> Player:
    return table.member_of(who) or Guest(who, table.people[who].name, table.people[who].bot)
