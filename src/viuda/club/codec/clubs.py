"""A club as a JSON document. No value in an object is null, which a merge patch could not store."""

from collections.abc import Callable
from datetime import date
from typing import Any

from viuda.club.codec.tournaments import read_tournament, write_tournament
from viuda.club.codec.upgrading import FORMAT, upgraded
from viuda.club.model.club import Club, Listing, Notice, Season
from viuda.club.model.members import Member, Role
from viuda.games.wire import Json
from viuda.room.codec.club_link import read_outbox, write_outbox
from viuda.room.codec.entries import WHOLE_EVERY, patch_of
from viuda.room.codec.hands import as_text
from viuda.room.codec.people import read_holder, write_holder
from viuda.room.model.people import Applicant, CutOff, Key
from viuda.room.runtime.log import LogEntry

_ROLES = {
    "bot": Role.BOT,
    "guest": Role.GUEST,
    "removed": Role.REMOVED,
    "member": Role.MEMBER,
    "organiser": Role.ORGANISER,
}
_ROLE_WORDS = {role: word for word, role in _ROLES.items()}


def _write_member(each: Member) -> list[object]:
    return [each.name, _ROLE_WORDS[each.role], each.device, each.since, each.into, each.origin]


def _read_member(who: int, data: list[Any]) -> Member:
    name, role, device, since, into, origin = data
    return Member(
        id=who, name=name, role=_ROLES[role], device=device, since=since, into=into, origin=origin
    )


def _read_outsider(data: Json) -> Applicant | CutOff:
    holder = read_holder(data)
    assert isinstance(holder, Applicant | CutOff)
    return holder


# A part is written again only when its source is another object.
_PARTS: dict[str, tuple[Callable[[Club], Any], Callable[[Any], object]]] = {
    "format": (lambda c: FORMAT, int),
    "id": (lambda c: c.id, str),
    "title": (lambda c: c.title, str),
    "zone": (lambda c: c.zone, str),
    "invitation": (lambda c: c.invitation, str),
    "last_removal": (lambda c: c.last_removal, int),
    "members": (lambda c: c.members, lambda ms: {str(m.id): _write_member(m) for m in ms.values()}),
    # A list, because its order tells which were cut off first.
    "outsiders": (lambda c: c.outsiders, lambda os: [[d, write_holder(o)] for d, o in os.items()]),
    "keys": (lambda c: c.keys, lambda keys: {d: [k.person, k.until] for d, k in keys.items()}),
    "game": (lambda c: c.game, str),
    "rules": (lambda c: c.rules, lambda rules: [[game, dict(r)] for game, r in rules.items()]),
    "notes": (lambda c: c.notes, str),
    "seasons": (lambda c: c.seasons, lambda seasons: [[s.name, s.since] for s in seasons]),
    "last_night": (lambda c: c.last_night, lambda night: night.isoformat() if night else ""),
    "news": (lambda c: c.news, lambda news: {str(each.id): list(each) for each in news}),
    "tables": (lambda c: c.tables, lambda ts: {key: list(t) for key, t in ts.items()}),
    "tournaments": (
        lambda c: c.tournaments,
        lambda ts: {key: write_tournament(t) for key, t in ts.items()},
    ),
    "outbox": (lambda c: c.outbox, write_outbox),
    "old_books": (lambda c: c.old_books, bool),
}


def entry_for(document: Json, old: Club | None, new: Club) -> tuple[LogEntry, Json]:
    """The entry that turns `old`, stored as `document`, into `new`, and the document after it."""
    since = None if new.version % WHOLE_EVERY == 1 or document.get("format") != FORMAT else old
    parts = {
        name: write(source(new))
        for name, (source, write) in _PARTS.items()
        if since is None or source(new) is not source(since)
    }
    change = as_text(patch_of(document, parts) if since else parts)
    due = new.at if new.outbox.messages else new.clock_due
    return LogEntry(new.version, since is None, change, new.at, due), document | parts


def read_club(data: Json, version: int, at: float) -> Club:
    data = upgraded(data)
    return Club(
        id=data["id"],
        version=version,
        at=at,
        title=data["title"],
        zone=data["zone"],
        invitation=data["invitation"],
        last_removal=data["last_removal"],
        members={
            who: _read_member(who, data["members"][str(who)])
            for who in sorted(map(int, data["members"]))
        },
        outsiders={digest: _read_outsider(each) for digest, each in data["outsiders"]},
        keys={digest: Key(*key) for digest, key in data["keys"].items()},
        game=data["game"],
        rules=dict(data["rules"]),
        notes=data["notes"],
        seasons=tuple(Season(*each) for each in data["seasons"]),
        last_night=date.fromisoformat(data["last_night"]) if data["last_night"] else None,
        news=tuple(sorted(Notice(*each) for each in data["news"].values())),
        tables={key: Listing(*each) for key, each in data["tables"].items()},
        tournaments={key: read_tournament(key, t) for key, t in data["tournaments"].items()},
        outbox=read_outbox(data["outbox"]),
        old_books=data["old_books"],
    )
