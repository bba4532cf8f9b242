"""What people say at a table, and what the table announces."""

from dataclasses import replace

from viuda.errors import NO_NUMBA, MalformedError, quoted
from viuda.languages import _
from viuda.room.model.limits import LONGEST_CHAT
from viuda.room.model.names import tidied
from viuda.room.model.people import Person
from viuda.room.model.table import Line, Table
from viuda.view_types.table import ChatLine

KEPT = 50
REACTIONS = ("👏", "😂", "😮", "😭", "🤔", "❤️")

# The keys are stored.
NOTICES = {
    "joined": _("{name} joined."),
    "left": _("{name} left the game."),
    "leaving": _("{name} is leaving after this hand."),
    "removed": _("The host removed {name}."),
    "host": _("{name} is now the host."),
    "deputy": _("{name} keeps the game going while the host is away."),
    "closed": _("{name} closed the table to newcomers."),
    "opened": _("{name} opened the table to newcomers."),
    "helped": _("{name} now has help, on their screen alone."),
    "not_helped": _("{name} now plays without help."),
    "paused": _("{name} paused the game."),
    "unattended": _("The game is paused, since nobody has played for a long while."),
    "resumed": _("{name} resumed the game."),
    "last_deal": _("{name} called the last deal."),
    "one_more": _("{name} says that the next hand is the last."),
    "ended": _("{name} ended the game."),
    "night_over": _("The night is over, so the game has ended as its last hand left it."),
    "known_guest": _("{name} has been a guest here before."),
    "shared": _("The counts did not add up, and {name} shared the difference."),
    "undid": _("{name} took back the last entry."),
    "not_begun": _("{name} went back to the lobby, and everyone has their stake back."),
    "stand_in": _("A bot is playing for {name}."),
    "expert_warming": _("{name} plays as a steady bot until the expert has warmed up."),
    "no_numba": _("{name} plays as a steady bot. {why}", why=NO_NUMBA),
    "returned": _("{name} is back."),
    "returning": _("{name} is back from the next hand."),
    "handed_back": _("The host is handing {name}'s seat to a new device, from the next hand."),
    "moved": _("{name} is now on another device."),
    "shares": _("{name} shares a device with {other}."),
    "let_in": _("{name} was let back in on a new device, which sees cards from the next hand."),
    "merged": _("The host says that {other} is {name}. They now have one name and one balance."),
    "matched": _("{name} is {other} in the shared ledger."),
    "renamed": _("{other} is now called {name}."),
    "left_club": _("{name} is no longer one of the regulars."),
    "kept_place": _("{name} is away, and pays nothing for this game."),
    "called_off": _(
        "A corrected rule does not allow the hand that was in play. It is dealt again, "
        "and its chips have gone back."
    ),
    "stayed": _("Everyone else has left, so the pot is {name}'s."),
    "refunded": _("Nobody with chips stayed, so everyone gets their stakes back."),
    "arrived": _("{name} comes from another table."),
    "sent_on": _("{name} moves to another table."),
    "placed": _("{name} finishes in place {other}."),
    "timed_out": _("{name} ran out of time."),
    "sat_out": _("{name} is sitting out."),
    "bought_in": _("{name} bought more chips."),
    "bought": _("{name} paid a stake for more chips."),
}


def _added(table: Table, kind: str, person: Person, text: str, other_name: str = "") -> Table:
    number = table.chat[-1].id + 1 if table.chat else 1
    line = Line(number, kind, person.id, person.name, text, other_name)
    return replace(table, chat=(*table.chat[1 - KEPT :], line))


def announce(table: Table, notice: str, about: Person | None = None, other: str = "") -> Table:
    """A notice about nobody is put down to the host."""
    assert notice in NOTICES
    return _added(table, "notice", about or table.people[table.host], notice, other)


def announce_once(table: Table, notice: str, about: Person) -> Table:
    """Unless the chat still shows it."""
    said = ((line.kind, line.text, line.person) for line in table.chat)
    return table if ("notice", notice, about.id) in said else announce(table, notice, about)


def say(table: Table, person: Person, typed: str) -> Table:
    text = tidied(typed[: 10 * LONGEST_CHAT])
    if not text:
        raise MalformedError("bad_chat", _("There is nothing to send."))
    if len(text) > LONGEST_CHAT:
        raise MalformedError(
            "chat_too_long", _("A message has at most {most} characters.", most=LONGEST_CHAT)
        )
    return _added(table, "chat", person, text)


def react(table: Table, person: Person, reaction: str) -> Table:
    if reaction not in REACTIONS:
        raise MalformedError(
            "bad_reaction", _("{word} is not one of the reactions.", word=quoted(reaction))
        )
    return _added(table, "reaction", person, reaction)


def line_json(line: Line, language: str) -> ChatLine:
    text = line.text
    if line.kind == "notice":
        names = {"name": line.name, "other": line.other_name}
        text = replace(NOTICES[text], values={**NOTICES[text].values, **names}).say(language)
    notice = line.text if line.kind == "notice" else None
    return {
        "id": line.id,
        "kind": line.kind,
        "person": line.person,
        "name": line.name,
        "text": text,
        "notice": notice,
    }
