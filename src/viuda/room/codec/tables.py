"""A table as a JSON document."""

from typing import NamedTuple

from viuda.games import GAMES
from viuda.games.wire import Json
from viuda.room.codec.club_link import read_club_link, write_club_link
from viuda.room.codec.documents import WHOLE_EVERY, Layout, LogEntry, Part
from viuda.room.codec.hands import write_hand
from viuda.room.codec.orders import read_orders, write_orders
from viuda.room.codec.people import (
    read_access,
    read_entry,
    read_person,
    write_devices,
    write_entry,
    write_keys,
    write_person,
)
from viuda.room.codec.phases import read_phase, write_phase
from viuda.room.codec.upgrading import FORMAT, upgraded
from viuda.room.model.ledger import added
from viuda.room.model.options import table_options
from viuda.room.model.past_hand import PastHand
from viuda.room.model.phases import Lobby
from viuda.room.model.table import Code, Counts, Hosts, LastPlay, Line, Table, Wait

# Whole entries repeat the ledger. Past this length they get rarer, in step with its growth.
SHORT_LEDGER = 100

_COUNTS = ("people", "games", "hands", "turns", "events")

LAYOUT = Layout(
    FORMAT,
    {
        "id": Part("id"),
        "code": Part("code", list),
        "game": Part("game_name"),
        "options": Part("options", lambda given: {n: v for n, v in given.items() if v is not None}),
        "people": Part(
            "people", lambda people: {str(p.id): write_person(p) for p in people.values()}
        ),
        "devices": Part("access.devices", write_devices),
        "keys": Part("access.keys", write_keys),
        "hosts": Part("hosts", lambda hosts: [hosts.owner, hosts.deputy]),
        "closed": Part("closed_to_newcomers"),
        "line": Part("line", list),
        "phase": Part("phase", write_phase),
        "ledger": Part("ledger", lambda new: {k: write_entry(e) for k, e in new.items()}, added),
        "chat": Part("chat", lambda chat: {str(line.id): list(line) for line in chat}),
        "buy_ins": Part("buy_ins", lambda chosen: {str(who): n for who, n in chosen.items()}),
        "counts": Part("counts", lambda counts: {name: getattr(counts, name) for name in _COUNTS}),
        "wait": Part("wait", list),
        "last_play": Part("last_play", list),
        "tie": Part("club_link", write_club_link),
        "first_own_game": Part("first_own_game"),
        "orders": Part("orders", write_orders),
    },
)


def entry_for(
    document: Json, old: Table | None, new: Table, due: float | None
) -> tuple[LogEntry, Json]:
    """An entry that finishes a hand has its story attached."""
    every = WHOLE_EVERY << (len(new.ledger) // SHORT_LEDGER).bit_length()
    entry, document = LAYOUT.entry(document, old, new, due, every)
    if (hand := _last(new)) and hand is not _last(old):
        entry = entry._replace(attachment_number=hand.number, attachment=write_hand(hand))
    return entry, document


def _last(table: Table | None) -> PastHand | None:
    return None if table is None or isinstance(table.phase, Lobby) else table.phase.last


def last_hand_of(document: Json) -> tuple[int, int] | None:
    """The number of the finished hand that a document needs, and how many events it has."""
    last = document.get("phase", document).get("last")
    return last and (last["number"], last["events"])


class Stored(NamedTuple):
    """If today's rules refused the hand in play, `refused_events` is how many events it had.

    The table then has a fresh deal in its place, and `moves.call_off` must be committed.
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
        access=read_access(data["devices"], data["keys"]),
        hosts=Hosts(*data["hosts"]),
        closed_to_newcomers=data.get("closed", False),
        line=tuple(data["line"]),
        phase=phase,
        ledger={key: read_entry(entry) for key, entry in data["ledger"].items()},
        chat=tuple(sorted(Line(*line) for line in data["chat"].values())),
        buy_ins={int(who): amount for who, amount in data.get("buy_ins", {}).items()},
        counts=Counts(**{name: counts[name] for name in _COUNTS}),
        wait=Wait(*data["wait"]),
        last_play=LastPlay(*data["last_play"]),
        club_link=read_club_link(data.get("tie")),
        first_own_game=data["first_own_game"],
        orders=read_orders(data.get("orders")),
    )
    if not refused:
        return Stored(table, None)
    return Stored(table, len(data["phase"]["prelude"]) + data["phase"]["dealing"]["events"])
