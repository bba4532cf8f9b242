"""Who reads a view, and what it tells them about themselves. None of it holds a card."""

from collections.abc import Collection

from viuda.room.model.ledger import units
from viuda.room.model.people import Applicant, Device, Person
from viuda.room.model.phases import Playing
from viuda.room.model.table import Table
from viuda.room.money.buy_ins import price
from viuda.room.people import devices
from viuda.room.play.actions import ASKED_TOGETHER, may_delete, open_actions
from viuda.room.play.coaching import may_hint
from viuda.room.play.turns import is_blind
from viuda.view_types.table import Me, OwnFields, RequestView

# A `Device` is a shared one that has named nobody. It gets the cards that a spectator gets.
Visitor = Person | Device | Applicant | None

_NEED_A_NAME = ("hint", "review")


def own_fields(table: Table, visitor: Visitor) -> OwnFields:
    if visitor is None or isinstance(visitor, Applicant):
        asking = requests_json(table, [visitor])[0] if visitor else None
        return {"you": None, "me": None, "sharing": [], "asking": asking, "requests": []}
    person = visitor if isinstance(visitor, Person) else table.speaker(visitor)
    me, sharing = _me(table, person), [_me(table, each) for each in table.sharers(person)]
    if isinstance(visitor, Device):
        together = [name for name in ASKED_TOGETHER if any(name in each["can"] for each in sharing)]
        alone = [name for name in me["can"] if name not in (*together, *_NEED_A_NAME)]
        me["can"] = alone + together
    asking_host = table.access.applicants.values() if person.id == table.host else ()
    return {
        "you": me["seat"] if isinstance(visitor, Person) else None,
        "me": me,
        "sharing": sharing,
        "asking": None,
        "requests": requests_json(table, asking_host),
    }


def _me(table: Table, person: Person) -> Me:
    routes = {
        "hint": may_hint(table, person),
        "review": person.last_game,
        "delete": may_delete(table, person),
    }
    pocket = table.phase.pockets.get(person.id) if isinstance(table.phase, Playing) else None
    return {
        "person": person.id,
        "name": person.name,
        "seat": table.seat_of(person),
        "can": open_actions(table, person) + [name for name, may in routes.items() if may],
        "sees_from": person.sees.get(person.id),
        "blind": is_blind(table, person),
        "pocket": pocket.chips if pocket else None,
        "buy_in": units(price(table, person)),
        "language": person.language,
        "text_size": person.text_size,
    }


def requests_json(table: Table, applicants: Collection[Applicant]) -> list[RequestView]:
    together = devices.together(table) if applicants else []
    return [_request(table, each, singly=each.request not in together) for each in applicants]


def _request(table: Table, applicant: Applicant, *, singly: bool) -> RequestView:
    name = (applicant.newcomer or table.people[applicant.person]).name
    device = table.access.devices.get(applicant.onto or "")
    beside = table.people[device.people[0]].name if isinstance(device, Device) else None
    return {
        "request": applicant.request,
        "person": applicant.person or None,
        "name": name,
        "beside": beside,
        "singly": singly,
    }
