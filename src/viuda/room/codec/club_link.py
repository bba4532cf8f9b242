"""A table's link to its club as JSON."""

from viuda.games.wire import Json
from viuda.room.codec.messages import read_outbox, write_outbox
from viuda.room.model.club_link import ClubLink, MemberLink


def write_club_link(club_link: ClubLink | None) -> Json:
    if club_link is None:
        return {}
    return {
        "club": club_link.club,
        "title": club_link.title,
        "as_of": club_link.as_of,
        "links": {
            str(who): [each.member, each.name, each.device, each.organises]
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
