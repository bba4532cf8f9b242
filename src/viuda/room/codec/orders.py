"""How a tournament's orders to a table are stored."""

from viuda.games.wire import Json
from viuda.room.model.tournament_orders import Orders


def write_orders(orders: Orders | None) -> Json:
    if orders is None:
        return {}
    return {
        "tournament": orders.tournament,
        "number": orders.number or 0,
        "level": orders.level,
        "reported": orders.reported,
        "cleared": orders.cleared,
        "hold": orders.hold or "",
        "entrants": sorted(map(list, orders.entrants.items())),
        "moved": [[who, table] for who, table in orders.moved.items()],
        "places": sorted(map(list, orders.places.items())),
    }


def read_orders(data: Json | None) -> Orders | None:
    if not data:
        return None
    return Orders(
        tournament=data["tournament"],
        number=data["number"] or None,
        level=data["level"],
        reported=data["reported"],
        cleared=data["cleared"],
        hold=data["hold"] or None,
        entrants=dict(data["entrants"]),
        moved=dict(data["moved"]),
        places=dict(data["places"]),
    )
