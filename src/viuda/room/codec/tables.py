"""A table as a JSON document. No value in it is null, which a merge patch could not store."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from viuda.games import GAMES
from viuda.games.wire import Json
from viuda.room.codec.club_link import read_club_link, write_club_link
from viuda.room.codec.orders import read_orders, write_orders
from viuda.room.codec.people import (
    read_entry,
    read_holder,
    read_person,
    write_entry,
    write_holder,
    write_person,
)
from viuda.room.codec.phases import read_phase, write_phase
from viuda.room.codec.upgrading import FORMAT, upgraded
from viuda.room.model.ledger import added
from viuda.room.model.options import table_options
from viuda.room.model.past_hand import PastHand
from viuda.room.model.people import Key
from viuda.room.model.table import Code, Counts, Hosts, LastPlay, Line, Table, Wait


class Part(NamedTuple):
    """A part of the document is written again only when its `source` is another object."""

    source: Callable[[Table], object]
    write: Callable[[Table], object]


def _write_counts(table: Table) -> Json:
    counts = table.counts
    return {
        "people": counts.people,
        "games": counts.games,
        "hands": counts.hands,
        "turns": counts.turns,
        "events": counts.events,
    }


_PARTS = {
    "format": Part(lambda t: FORMAT, lambda t: FORMAT),
    "id": Part(lambda t: t.id, lambda t: t.id),
    "code": Part(lambda t: t.code, lambda t: [t.code.letters, t.code.until]),
    "game": Part(lambda t: t.game_name, lambda t: t.game_name),
    "options": Part(
        lambda t: t.options, lambda t: {name: v for name, v in t.options.items() if v is not None}
    ),
    "people": Part(
        lambda t: t.people, lambda t: {str(who): write_person(p) for who, p in t.people.items()}
    ),
    # A list, because its order tells which were cut off first.
    "devices": Part(
        lambda t: t.devices, lambda t: [[d, write_holder(each)] for d, each in t.devices.items()]
    ),
    "keys": Part(lambda t: t.keys, lambda t: {d: [k.person, k.until] for d, k in t.keys.items()}),
    "hosts": Part(lambda t: t.hosts, lambda t: [t.hosts.owner, t.hosts.deputy]),
    "line": Part(lambda t: t.line, lambda t: list(t.line)),
    "phase": Part(lambda t: t.phase, lambda t: write_phase(t.phase)),
    "ledger": Part(lambda t: t.ledger, lambda t: {k: write_entry(e) for k, e in t.ledger.items()}),
    "chat": Part(lambda t: t.chat, lambda t: {str(line.id): list(line) for line in t.chat}),
    "buy_ins": Part(lambda t: t.buy_ins, lambda t: {str(who): n for who, n in t.buy_ins.items()}),
    "counts": Part(lambda t: t.counts, _write_counts),
    "wait": Part(lambda t: t.wait, lambda t: [t.wait.since, t.wait.unattended, t.wait.passing]),
    "last_play": Part(lambda t: t.last_play, lambda t: list(t.last_play)),
    "tie": Part(lambda t: t.club_link, lambda t: write_club_link(t.club_link)),
    "orders": Part(lambda t: t.orders, lambda t: write_orders(t.orders)),
}


def write_table(table: Table, *, since: Table | None = None) -> Json:
    """The document, or only those of its parts that may differ from an earlier table's.

    Of the ledger, that is only the entries that have been added.
    """
    if since and since.ledger is not table.ledger:
        table = replace(table, ledger=added(since.ledger, table.ledger))
    return {
        name: part.write(table)
        for name, part in _PARTS.items()
        if since is None or part.source(table) is not part.source(since)
    }


class Stored(NamedTuple):
    """If today's rules refused the hand in play, `refused_events` is how many events it had.

    The table then has a fresh deal in its place, and `play.call_off` must be committed.
    """

    table: Table
    refused_events: int | None


def read_table(document: Json, version: int, at: float, last: PastHand | None) -> Stored:
    data = upgraded(document)
    game, counts = GAMES[data["game"]], data["counts"]
    # They were checked when they were set, and must not be refused by a later rule.
    options = {
        each.name: data["options"].get(each.name, each.default) for each in table_options(game)
    }
    phase, refused = read_phase(data["phase"], game, options, last)
    table = Table(
        id=data["id"],
        version=version,
        at=at,
        code=Code(*data["code"]),
        game_name=game.name,
        options=options,
        people={
            who: read_person(who, data["people"][str(who)])
            for who in sorted(map(int, data["people"]))
        },
        devices={digest: read_holder(holder) for digest, holder in data["devices"]},
        keys={digest: Key(*key) for digest, key in data["keys"].items()},
        hosts=Hosts(*data["hosts"]),
        line=tuple(data["line"]),
        phase=phase,
        ledger={key: read_entry(entry) for key, entry in data["ledger"].items()},
        chat=tuple(sorted(Line(*line) for line in data["chat"].values())),
        buy_ins={int(who): amount for who, amount in data.get("buy_ins", {}).items()},
        counts=Counts(
            people=counts["people"],
            games=counts["games"],
            hands=counts["hands"],
            turns=counts["turns"],
            events=counts["events"],
        ),
        wait=Wait(*data["wait"]),
        last_play=LastPlay(*data["last_play"]),
        club_link=read_club_link(data.get("tie")),
        orders=read_orders(data.get("orders")),
    )
    if not refused:
        return Stored(table, None)
    return Stored(table, len(data["phase"]["prelude"]) + data["phase"]["dealing"]["events"])
