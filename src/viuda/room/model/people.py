"""People, and the devices that act for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum


class Presence(Enum):
    """The words are stored."""

    HERE = "here"
    AWAY = "away"
    REMOVED = "removed"


@dataclass(frozen=True)
class Provisional:
    """The mark of a device that was let in on another's word than the owner's.

    It cannot delete the table. `rightful` is the hash of the last device without the mark, and
    `owned` whether that one owned the table. The `displaced` may take the place back unasked.
    """

    rightful: str = ""
    owned: bool = False
    displaced: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Person:
    """Somebody, or a bot, by an id that is never given to another.

    `formerly` are the ids of those who turned out to be this person. `sees` gives, for each id
    whose cards their device may see, the first such hand; without a device it is empty.
    `last_game` holds the numbers of the hands of the last game that they played. `language` and
    `text_size`, a percentage, are how they read, if not as their device does. A `provisional` mark
    lies on the person, so that it follows them from device to device. `face` is the one that they
    were given or picked, which nobody else at the table has,
    and `out_after` the hand that last left them with no chips. `lasted` is the same for the last
    game to end; for those still in it lies beyond the last hand, the further the better they stood.
    Somebody who is `helped` has learning mode to themselves.
    """

    id: int
    name: str
    bot: str | None = None
    presence: Presence = Presence.HERE
    formerly: tuple[int, ...] = ()
    sees: Mapping[int, int] = field(default_factory=dict)
    last_game: range = range(0)
    language: str | None = None
    text_size: int | None = None
    face: str | None = None
    out_after: int | None = None
    lasted: int | None = None
    provisional: Provisional | None = None
    helped: bool = False

    @property
    def ids(self) -> tuple[int, ...]:
        return (self.id, *self.formerly)

    @property
    def away(self) -> bool:
        return self.presence is Presence.AWAY

    @property
    def removed(self) -> bool:
        return self.presence is Presence.REMOVED

    def seat_seen(self, hand: int, dealt: tuple[int | None, ...]) -> int | None:
        """The seat whose cards they may see in a hand, given who was dealt into each."""
        for who, first in self.sees.items():
            if hand >= first and who in dealt:
                return dealt.index(who)
        return None


@dataclass(frozen=True)
class Device:
    """A browser or a program, and the people that it acts for."""

    people: tuple[int, ...]

    @property
    def shared(self) -> bool:
        return len(self.people) > 1


@dataclass(frozen=True)
class Newcomer:
    """How somebody who waits for the host asked to join.

    `buy_in` is in hundredths, and `guest` the club's id for them, if they have been there before.
    """

    name: str
    watch: bool
    buy_in: int | None = None
    guest: int | None = None


@dataclass(frozen=True)
class Applicant:
    """A device that says that it is somebody's, and only watches until the host agrees.

    `onto` is the hash of a token that is here already, if the person is to share that device.
    A `newcomer` is no person yet, and has 0 for one.
    """

    request: int
    person: int
    onto: str | None = None
    newcomer: Newcomer | None = None


class CutOff(Enum):
    """A device that acts for nobody any more. It is stored for a while, to be told this word."""

    MOVED = "moved"
    TAKEN_OVER = "taken_over"
    REMOVED = "removed"
    TURNED_AWAY = "turned_away"
    DISPLACED = "displaced"


Holder = Device | Applicant | CutOff


@dataclass(frozen=True)
class Key:
    """Lets one new device act for a person, until a time."""

    person: int
    until: float
