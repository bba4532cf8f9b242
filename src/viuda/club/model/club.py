"""A club at one version. Nothing here changes in place, or grows with the number of its games."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from viuda.club.model.bookings import Batch, Booking, numbers_of
from viuda.club.model.members import UNUSED, Member, as_one, with_the_device
from viuda.club.model.refusals import not_a_member, not_an_organiser
from viuda.club.model.tournament import Tournament
from viuda.games import Game
from viuda.games.options import Options
from viuda.languages import _
from viuda.room.model.access import Access
from viuda.room.model.messages import Outbox, ToTable
from viuda.room.model.options import changed_options
from viuda.room.model.people import Applicant, CutOff
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.secrets import hashed

# A game that ends at two in the morning belongs to the evening before.
NIGHT_ENDS = 6


class Ranking(NamedTuple):
    """`by` money, wins or points. `points` are the club's own for each place, if it has any.

    Only each person's `best` few games count for points, or with 0 all.
    """

    by: str = "money"
    points: tuple[float, ...] = ()
    best: int = 0


class Season(NamedTuple):
    name: str
    since: float
    ranking: Ranking = Ranking()


class Import(NamedTuple):
    """A file that was entered at this version, and has not been taken back."""

    version: int
    at: float
    by: int
    games: int


class Listing(NamedTuple):
    """A table in use: about when it last changed, and the number of its last message to arrive.

    `night` is that of its last booked game, and `game` the key of it while players may undo it.
    """

    at: float
    received: int
    game: str = ""
    night: str = ""


class Notice(NamedTuple):
    """`kind` is a key of `news.NOTICES`."""

    id: int
    at: float
    kind: str
    name: str
    other: str
    by: str


@dataclass(frozen=True, kw_only=True)
class Club:
    """`invitation` is empty until it is first replaced: the club's own address is the first one.
    `last_removal` is the version at which a member was last removed, and `last_merge` that at which
    a merge was last made or undone.

    `zone` is empty for the server's own. `access` has no device that works: each of those is on
    its member, so that a merge can be undone.

    `rules` holds the options of new tables, by game. `booking` is what this version enters in the
    ledger, which lies in the log and not here. So does `batch`, which is what it imports or, as
    reversals, takes back. `imported` counts the bookings ever imported. With `old_books`, what
    follows from its entries is still as an earlier release worked it out.
    """

    id: str
    version: int = 0
    at: float = 0
    title: str
    zone: str = ""
    family: bool = False
    invitation: str = ""
    last_removal: int = 0
    last_merge: int = 0
    members: Mapping[int, Member] = field(default_factory=dict)
    access: Access = field(default_factory=Access)
    game: str = "viuda-negra"
    rules: Mapping[str, Options] = field(default_factory=dict)
    notes: str = ""
    seasons: tuple[Season, ...] = ()
    last_night: date | None = None
    imports: tuple[Import, ...] = ()
    imported: int = 0
    news: tuple[Notice, ...] = ()
    tables: Mapping[str, Listing] = field(default_factory=dict)
    tournaments: Mapping[str, Tournament] = field(default_factory=dict)
    outbox: Outbox[ToTable] = field(default_factory=Outbox)
    old_books: bool = False
    booking: Booking | None = field(default=None, compare=False)
    batch: Batch | None = field(default=None, compare=False)

    @cached_property
    def groups(self) -> dict[int, list[Member]]:
        """Those who are one person, by the id that the others were merged into."""
        found: dict[int, list[Member]] = {}
        for member in self.members.values():
            last = member
            while last.into is not None:
                last = self.members[last.into]
            found.setdefault(last.id, []).append(member)
        return found

    @cached_property
    def people(self) -> dict[int, Member]:
        """By any id, the one person that it stands for after every merge."""
        people: dict[int, Member] = {}
        for who, group in self.groups.items():
            people |= dict.fromkeys((each.id for each in group), as_one(self.members[who], group))
        return people

    @cached_property
    def devices(self) -> dict[str, int]:
        """The hashes of the tokens that work, and to whom each was given."""
        holders = map(with_the_device, self.groups.values())
        return {each.device: each.id for each in holders if each.device}

    def everybody(self) -> list[Member]:
        return [each for who in sorted(self.groups) if (each := self.people[who]).origin != UNUSED]

    def known_as(self, who: int) -> int:
        return self.people[who].id

    def cut_off(self, digest: str) -> CutOff | None:
        """Why a token that once worked no longer does, if the club remembers."""
        if digest in self.devices:
            return None
        if any(each.device == digest for each in self.members.values()):
            return CutOff.TAKEN_OVER
        return why if isinstance(why := self.access.devices.get(digest), CutOff) else None

    def visitor(self, digest: str) -> Member | Applicant:
        if digest in self.devices:
            return self.people[self.devices[digest]]
        if isinstance(applicant := self.access.devices.get(digest), Applicant):
            return applicant
        raise not_a_member(self.cut_off(digest))

    def caller(self, token: str | None) -> Member:
        visitor = self.visitor(hashed(token or ""))
        if isinstance(visitor, Applicant):
            raise ForbiddenError("not_let_in", _("An organiser has yet to let you in."))
        return visitor

    def acts_for(self, token: str | None) -> Member | None:
        who = self.devices.get(hashed(token or ""))
        return self.people[who] if who else None

    def organiser(self, token: str | None) -> Member:
        if not (member := self.caller(token)).organises:
            raise not_an_organiser()
        return member

    @property
    def clock_due(self) -> float | None:
        """When a tournament's clock must next be read."""
        return min(filter(None, (t.clock.due for t in self.tournaments.values())), default=None)

    def with_access(self, access: Access) -> Self:
        return replace(self, access=access)

    def with_members(self, *members: Member) -> Self:
        return replace(self, members={**self.members, **{each.id: each for each in members}})

    def rules_for(self, game: Game) -> Options:
        """A game with no rules of its own takes the usual game's currency, to share its ledger."""
        currency = self.rules.get(self.game, {}).get("currency")
        return changed_options(game, self.rules.get(game.name, {"currency": currency}), {})

    def night_of(self, at: float) -> date:
        return (datetime.fromtimestamp(at, self._zone) - timedelta(hours=NIGHT_ENDS)).date()

    def start_of(self, night: date) -> float:
        return datetime.combine(night, time(NIGHT_ENDS), self._zone).timestamp()

    def end_of(self, night: date) -> float:
        return self.start_of(night + timedelta(days=1)) - 1

    def moment_in(self, night: date) -> float:
        """For a result of which only the night is known."""
        return min(self.at, self.end_of(night))

    @property
    def _zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.zone) if self.zone else None

    def season_of(self, at: float) -> int:
        """The first season has all that came before it."""
        return sum(each.since <= at for each in self.seasons[1:]) + 1

    def booked(self, booking: Booking) -> Self:
        """The same club, with an entry for its ledger. A change can make only one."""
        assert self.booking is None, "one booking a version"
        number, last = numbers_of(booking.night)[self.version], self.last_night
        if booking.kind == "game" and not booking.reversal:
            last = max(last or booking.night, booking.night)
        booking = replace(booking, number=number, entered=self.at)
        return replace(self, booking=booking, last_night=last)

    def sending(self, table: str, body: ToTable) -> Self:
        """The same club with one more message, which that table will read exactly once."""
        return replace(self, outbox=self.outbox.adding(table, body))
