"""What people say at a table, and what the table announces."""

from dataclasses import replace

from viuda.errors import MalformedError, quoted
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.names import read_chat
from viuda.room.table import Line, Person, Table

KEPT = 50
REACTIONS = ("👏", "😂", "😮", "😭", "🤔", "❤️")

# The keys are stored.
NOTICES = {
    "joined": _("{name} joined."),
    "left": _("{name} left the game."),
    "removed": _("The host removed {name}."),
    "host": _("{name} is now the host."),
    "paused": _("{name} paused the game."),
    "unattended": _("The game is paused, since nobody has played for a long while."),
    "resumed": _("{name} resumed the game."),
    "last_deal": _("{name} called the last deal."),
    "stand_in": _("A bot is playing for {name}."),
    "returned": _("{name} is back."),
    "handed_back": _("The host is handing {name}'s seat to a new device, from the next hand."),
    "moved": _("{name} is now on another device."),
    "timed_out": _("{name} ran out of time."),
    "sat_out": _("{name} is sitting out."),
    "bought": _("{name} paid a stake for more chips."),
}


def _added(table: Table, kind: str, person: Person, text: str) -> Table:
    line = Line(table.chat[-1].id + 1 if table.chat else 1, kind, person.id, person.name, text)
    return table.but(chat=(*table.chat[1 - KEPT :], line))


def announce(table: Table, notice: str, about: Person) -> Table:
    assert notice in NOTICES
    return _added(table, "notice", about, notice)


def say(table: Table, person: Person, text: object) -> Table:
    return _added(table, "chat", person, read_chat(text))


def react(table: Table, person: Person, reaction: object) -> Table:
    if not isinstance(reaction, str) or reaction not in REACTIONS:
        raise MalformedError(
            "bad_reaction", _("{word} is not one of the reactions.", word=quoted(reaction))
        )
    return _added(table, "reaction", person, reaction)


def line_json(line: Line, language: str) -> Json:
    if line.kind == "notice":
        text = replace(NOTICES[line.text], values={"name": line.name})
        line = line._replace(text=text.say(language))
    return line._asdict()
