"""A table's link to its club, and outboxes, as JSON."""

from viuda.games.wire import Json
from viuda.room.model.club_link import ClubLink, MemberLink, Message, Outbox


def write_outbox(outbox: Outbox) -> Json:
    # A body lies inside a list, where a merge patch leaves its nulls alone.
    messages = {str(each.number): [each.table, each.kind, each.body] for each in outbox.messages}
    return {"sent": outbox.sent, "letters": messages}


def read_outbox(data: Json) -> Outbox:
    numbers = sorted(map(int, data["letters"]))
    return Outbox(data["sent"], tuple(Message(n, *data["letters"][str(n)]) for n in numbers))


def write_club_link(club_link: ClubLink | None) -> Json:
    if club_link is None:
        return {}
    return {
        "club": club_link.club,
        "title": club_link.title,
        "as_of": club_link.as_of,
        "links": {
            str(who): [each.member, each.name, each.device]
            for who, each in club_link.members.items()
        },
        "outbox": write_outbox(club_link.outbox),
        "received": club_link.received,
        "final": club_link.final,
        "guarded": club_link.guarded,
    }


def read_club_link(data: Json | None) -> ClubLink | None:
    if not data:
        return None
    return ClubLink(
        club=data["club"],
        title=data["title"],
        as_of=data["as_of"],
        members={
            who: MemberLink(*data["links"][str(who)]) for who in sorted(map(int, data["links"]))
        },
        outbox=read_outbox(data["outbox"]),
        received=data["received"],
        final=data.get("final", 0),
        guarded=data.get("guarded", False),
    )
