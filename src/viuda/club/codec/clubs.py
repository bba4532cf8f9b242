"""A club as a JSON document."""

from datetime import date
from typing import Any

from viuda.club.codec.tournaments import read_tournament, write_tournament
from viuda.club.codec.upgrading import FORMAT, upgraded
from viuda.club.model.club import Club, Import, Listing, Notice, Ranking, Season
from viuda.club.model.members import Member, Role
from viuda.games.wire import Json
from viuda.room.codec.documents import Layout, LogEntry, Part
from viuda.room.codec.messages import read_outbox, write_outbox
from viuda.room.codec.people import (
    read_access,
    write_devices,
    write_keys,
)

_ROLES = {
    "bot": Role.BOT,
    "guest": Role.GUEST,
    "removed": Role.REMOVED,
    "member": Role.MEMBER,
    "organiser": Role.ORGANISER,
}
_ROLE_WORDS = {role: word for word, role in _ROLES.items()}


def _write_member(each: Member) -> list[object]:
    role = _ROLE_WORDS[each.role]
    return [each.name, role, each.device, each.since, each.into, each.origin, *each.formerly]


def _read_member(who: int, data: list[Any]) -> Member:
    name, role, device, since, into, origin, *formerly = data
    return Member(
        id=who,
        name=name,
        role=_ROLES[role],
        device=device,
        since=since,
        into=into,
        origin=origin,
        formerly=tuple(formerly),
    )


def _write_season(season: Season) -> list[object]:
    by, points, best = season.ranking
    return [season.name, season.since, by, list(points), best]


def _read_season(data: list[Any]) -> Season:
    name, since, by, points, best = data
    return Season(name, since, Ranking(by, tuple(points), best))


_LAYOUT = Layout(
    FORMAT,
    {
        "id": Part("id"),
        "title": Part("title"),
        "zone": Part("zone"),
        "family": Part("family"),
        "invitation": Part("invitation"),
        "last_removal": Part("last_removal"),
        "last_merge": Part("last_merge"),
        "members": Part("members", lambda ms: {str(m.id): _write_member(m) for m in ms.values()}),
        "outsiders": Part("access.devices", write_devices),
        "keys": Part("access.keys", write_keys),
        "game": Part("game"),
        "rules": Part("rules", lambda rules: [[game, dict(r)] for game, r in rules.items()]),
        "notes": Part("notes"),
        "seasons": Part("seasons", lambda seasons: list(map(_write_season, seasons))),
        "imports": Part("imports", lambda imports: list(map(list, imports))),
        "imported": Part("imported"),
        "last_night": Part("last_night", lambda night: night.isoformat() if night else ""),
        "news": Part("news", lambda news: {str(each.id): list(each) for each in news}),
        "tables": Part("tables", lambda tables: {key: list(t) for key, t in tables.items()}),
        "tournaments": Part(
            "tournaments", lambda ts: {k: write_tournament(t) for k, t in ts.items()}
        ),
        "outbox": Part("outbox", write_outbox),
        "old_books": Part("old_books"),
    },
)


def entry_for(document: Json, old: Club | None, new: Club) -> tuple[LogEntry, Json]:
    return _LAYOUT.entry(document, old, new, new.at if new.outbox.messages else new.clock_due)


def read_club(data: Json, version: int, at: float) -> Club:
    data = upgraded(data)
    return Club(
        id=data["id"],
        version=version,
        at=at,
        title=data["title"],
        zone=data["zone"],
        family=data["family"],
        invitation=data["invitation"],
        last_removal=data["last_removal"],
        last_merge=data["last_merge"],
        members={
            who: _read_member(who, data["members"][str(who)])
            for who in sorted(map(int, data["members"]))
        },
        access=read_access(data["outsiders"], data["keys"]),
        game=data["game"],
        rules=dict(data["rules"]),
        notes=data["notes"],
        seasons=tuple(map(_read_season, data["seasons"])),
        imports=tuple(Import(*each) for each in data["imports"]),
        imported=data["imported"],
        last_night=date.fromisoformat(data["last_night"]) if data["last_night"] else None,
        news=tuple(sorted(Notice(*each) for each in data["news"].values())),
        tables={key: Listing(*each) for key, each in data["tables"].items()},
        tournaments={key: read_tournament(key, t) for key, t in data["tournaments"].items()},
        outbox=read_outbox(data["outbox"]),
        old_books=data["old_books"],
    )
