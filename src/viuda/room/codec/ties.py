"""A table's tie to its club, and letters."""

from viuda.games.wire import Json
from viuda.room.model.club_link import Letter, Link, Outbox, Tie


def write_outbox(outbox: Outbox) -> Json:
    # A body lies inside a list, where a merge patch leaves its nulls alone.
    letters = {str(each.number): [each.table, each.kind, each.body] for each in outbox.letters}
    return {"sent": outbox.sent, "letters": letters}


def read_outbox(data: Json) -> Outbox:
    numbers = sorted(map(int, data["letters"]))
    return Outbox(data["sent"], tuple(Letter(n, *data["letters"][str(n)]) for n in numbers))


def write_tie(tie: Tie | None) -> Json:
    if tie is None:
        return {}
    return {
        "club": tie.club,
        "title": tie.title,
        "as_of": tie.as_of,
        "links": {
            str(who): [each.member, each.name, each.device] for who, each in tie.links.items()
        },
        "outbox": write_outbox(tie.outbox),
        "received": tie.received,
        "final": tie.final,
        "guarded": tie.guarded,
    }


def read_tie(data: Json | None) -> Tie | None:
    if not data:
        return None
    return Tie(
        club=data["club"],
        title=data["title"],
        as_of=data["as_of"],
        links={who: Link(*data["links"][str(who)]) for who in sorted(map(int, data["links"]))},
        outbox=read_outbox(data["outbox"]),
        received=data["received"],
        final=data.get("final", 0),
        guarded=data.get("guarded", False),
    )
