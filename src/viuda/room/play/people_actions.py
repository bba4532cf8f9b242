"""Table actions about people and their devices: chat, let in, remove, merge, close the table."""

from dataclasses import dataclass, replace
from typing import Annotated

from viuda.json_fields import UNSAID, Unsaid
from viuda.languages import _
from viuda.room.model.access import Answer
from viuda.room.model.action import Action, Asked, Guard, anybody, the_host
from viuda.room.model.people import CutOff, Person
from viuda.room.model.refusals import somebody_else
from viuda.room.model.table import Table
from viuda.room.people import (
    chat,
    deputy_host,
    devices,
    faces,
    joining,
    merging,
    settings,
)


@dataclass(frozen=True)
class Chat:
    text: Annotated[str, "bad_chat"] = ""


@dataclass(frozen=True)
class Reaction:
    reaction: Annotated[str, "bad_reaction"]


@dataclass(frozen=True)
class Settings:
    language: Annotated[str | Unsaid | None, "bad_option"] = UNSAID
    text_size: Annotated[int | str | Unsaid | None, "bad_option"] = UNSAID
    face: Annotated[str | Unsaid, "bad_option"] = UNSAID


@dataclass(frozen=True)
class Somebody:
    person: Annotated[int, "no_such_person"]


@dataclass(frozen=True)
class Help:
    on: bool = True


@dataclass(frozen=True)
class Merge:
    """`device` is the one of the two whose device is to stay."""

    person: Annotated[int, "no_such_person"]
    into: Annotated[int, "no_such_person"]
    device: Annotated[int | None, "no_such_person"] = None


def named(table: Table, asked: Asked) -> Person:
    return joining.find_person(table, asked.read(Somebody).person)


def _other(table: Table, host: Person, asked: Asked, *, human: bool = True) -> Person:
    person = named(table, asked)
    if person.id == host.id or (human and person.bot):
        raise somebody_else()
    return person


def _settings(table: Table, person: Person, asked: Asked) -> Table:
    given = asked.read(Settings)
    table = settings.with_settings(table, person, given.language, given.text_size)
    return table if given.face is UNSAID else faces.pick(table, person, given.face)


def _make_host(table: Table, host: Person, asked: Asked) -> Table:
    person = _other(table, host, asked)
    if not person.sees:
        raise somebody_else()
    return deputy_host.make_host(table, person)


def _merge(table: Table, host: Person, asked: Asked) -> Table:
    merge = asked.read(Merge)
    person, into = (
        joining.find_person(table, who, even_removed=True) for who in (merge.person, merge.into)
    )
    if merge.device == into.id and into.sees:
        table = devices.cut_off(table, person, CutOff.TAKEN_OVER)
    return merging.merge(table, table.people[person.id], into, vouched=devices.vouches(table, host))


def _let_in(table: Table, host: Person, asked: Asked) -> Table:
    for request in asked.read(Answer).meant(devices.together(table)):
        table = joining.let_in(table, request, vouched=devices.vouches(table, host))
    return table


def _help(table: Table, host: Person, asked: Asked) -> Table:
    person, on = named(table, asked), asked.read(Help).on
    if person.bot:
        raise somebody_else()
    if person.helped == on:
        return table
    table = table.with_person(replace(person, helped=on))
    return chat.announce(table, "helped" if on else "not_helped", person)


def _closing(closed: bool, notice: str) -> Action:
    return the_host(
        lambda t, p, a: chat.announce(replace(t, closed_to_newcomers=closed), notice, p),
        Guard(lambda t, p: t.closed_to_newcomers != closed),
    )


ASKED_IN = Guard(lambda t, p: t.access.applicants, _("Nobody is asking that any more."))

PEOPLE_ACTIONS = {
    "chat": anybody(lambda t, p, a: chat.say(t, p, a.read(Chat).text)),
    "react": anybody(lambda t, p, a: chat.react(t, p, a.read(Reaction).reaction)),
    "move_device": anybody(lambda t, p, a: devices.grant_key(t, p, a.key, a.key_until)),
    "settings": anybody(_settings),
    "unshare": anybody(
        lambda t, p, a: joining.unshare(t, p),
        Guard(lambda t, p: t.sharers(p), _("Nobody else plays on this device.")),
        Guard(
            lambda t, p: p.id not in (t.host, t.hosts.owner),
            _("Make somebody else the host first."),
        ),
    ),
    "remove": the_host(lambda t, p, a: joining.remove(t, _other(t, p, a, human=False))),
    "hand_back": the_host(
        lambda t, p, a: devices.hand_back(t, p, _other(t, p, a), a.key, a.key_until)
    ),
    "let_in": the_host(_let_in, ASKED_IN),
    "turn_away": the_host(lambda t, p, a: devices.turn_away(t, a.read(Answer).request), ASKED_IN),
    "close_table": _closing(True, "closed"),
    "open_table": _closing(False, "opened"),
    "merge": the_host(_merge),
    "make_host": the_host(_make_host),
    "help": the_host(_help),
}
