"""An outbox and its messages as JSON."""

from collections.abc import Callable
from typing import Any

from viuda.games.wire import Json
from viuda.room.model import messages
from viuda.room.model.messages import Guest, Message, Outbox, Player, Result, TableOrders


def write_outbox(outbox: Outbox[Any]) -> Json:
    # A body lies inside a list, where a merge patch leaves its nulls alone.
    waiting = {str(each.number): [each.table, *_write(each.body)] for each in outbox.messages}
    return {"sent": outbox.sent, "letters": waiting}


def read_outbox(data: Json) -> Outbox[Any]:
    waiting = sorted((int(number), each) for number, each in data["letters"].items())
    read = (Message(number, table, _READ[kind](body)) for number, (table, kind, body) in waiting)
    return Outbox(data["sent"], tuple(read))


def _write(body: messages.ToClub | messages.ToTable) -> tuple[str, Json]:
    match body:
        case Result():
            rows = [[_write_player(row.player), *row[1:]] for row in body.rows]
            told = {"key": body.key, "at": body.at, "currency": body.currency, "game": body.game}
            by = body.by and _write_player(body.by)
            return "result", told | {
                "rows": rows,
                "by": by,
                "carried": body.carried,
                "shared": body.shared,
                **({"places": list(body.places)} if body.places else {}),
            }
        case messages.Undone(result):
            return "undone", _write(result)[1]
        case messages.SamePerson(person, player):
            return "same", {"person": person, "is": _write_player(player)}
        case messages.KnownGuest(person, guest):
            return "known_guest", {"person": person, "guest": guest}
        case messages.TableDeleted(by=name):
            return "deleted", {"name": name}
        case messages.HandReport(tournament, hand, players, due):
            return "hand", {"tournament": tournament, "hand": hand, "players": players, "due": due}
        case TableOrders():
            return "orders", {name: getattr(body, name) for name in (*_PLAIN, *_LISTS)}
        case messages.OpenTable(orders, host, options):
            return "open", _write(orders)[1] | {"host": host, "options": dict(options)}
        case messages.SitOut(tournament, member):
            return "sit_out", {"tournament": tournament, "member": member}


def _write_player(player: Player) -> Json:
    if isinstance(player, Guest):
        return {"person": player.person, "name": player.name, "bot": player.bot}
    return {"member": player}


def _read_player(data: Json) -> Player:
    return data.get("member") or Guest(data["person"], data["name"], data["bot"])


def _read_result(data: Json) -> Result:
    return Result(
        **{name: data[name] for name in ("key", "at", "currency", "game")},
        rows=tuple(messages.ResultRow(_read_player(who), *rest) for who, *rest in data["rows"]),
        by=_read_player(data["by"]) if data.get("by") else None,
        carried=data.get("carried", False),
        shared=data.get("shared", 0),
        places=tuple(data.get("places", ())),
    )


_PLAIN = ("tournament", "number", "level", "paused", "cleared", "hold")
_LISTS = ("blinds", "players", "moved", "places")


def _read_orders(data: Json) -> TableOrders:
    return TableOrders(
        **{name: data[name] for name in _PLAIN},
        blinds=tuple(data["blinds"]),
        players=tuple(map(messages.Stack._make, data["players"])),
        moved=tuple(map(tuple, data.get("moved", ()))),
        places=tuple(map(tuple, data.get("places", ()))),
    )


_READ: dict[str, Callable[[Json], messages.ToClub | messages.ToTable]] = {
    "result": _read_result,
    "undone": lambda data: messages.Undone(_read_result(data)),
    "same": lambda data: messages.SamePerson(data["person"], _read_player(data["is"])),
    "known_guest": lambda data: messages.KnownGuest(data["person"], data["guest"]),
    "deleted": lambda data: messages.TableDeleted(data["name"]),
    "hand": lambda d: messages.HandReport(
        d["tournament"], d["hand"], tuple(map(messages.Played._make, d["players"])), tuple(d["due"])
    ),
    "orders": _read_orders,
    "open": lambda data: messages.OpenTable(_read_orders(data), data["host"], data["options"]),
    "sit_out": lambda data: messages.SitOut(data["tournament"], data["member"]),
}
