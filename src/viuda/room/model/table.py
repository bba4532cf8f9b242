"""A table at one version. Nothing here changes in place."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from viuda.games import GAMES, Game
from viuda.games.options import Options
from viuda.languages import _
from viuda.room.model.access import Access
from viuda.room.model.club_link import ClubLink
from viuda.room.model.currency import played_in
from viuda.room.model.ledger import Ledger
from viuda.room.model.people import Applicant, CutOff, Device, Person
from viuda.room.model.phases import Dealing, Lobby, Phase, Playing, Seat, SeatState
from viuda.room.model.refusals import ForbiddenError, not_now, unknown_device
from viuda.room.model.secrets import hashed
from viuda.room.model.tournament_orders import Orders


class Line(NamedTuple):
    """A line of the chat. For a notice, `text` is a key of `chat.NOTICES`."""

    id: int
    kind: str
    person: int
    name: str
    text: str
    other_name: str = ""


class Code(NamedTuple):
    letters: str = ""
    until: float = 0


@dataclass(frozen=True)
class Hosts:
    """The `owner` hosts, unless they are away and a `deputy` keeps the game going."""

    owner: int = 1
    deputy: int | None = None


@dataclass(frozen=True, kw_only=True)
class Counts:
    """Numbers that only grow. `events` counts those before the present hand."""

    people: int = 0
    games: int = 0
    hands: int = 0
    turns: int = 0
    events: int = 0


class Wait(NamedTuple):
    """When the present wait began, and how many steps the table has taken with nobody acting.

    While `passing`, a shared device is on its way to the mover, whose timer has yet to start.
    """

    since: float = 0
    unattended: int = 0
    passing: bool = False


class LastPlay(NamedTuple):
    """When the last hand ended, or the game began. With real cards: the last entry, and whose."""

    at: float = 0
    by: int | None = None


@dataclass(frozen=True, kw_only=True)
class Table:
    """`at` is when this version was made.

    `line` holds the people who wait for a seat, first come first. `buy_ins` are the amounts that
    people have chosen to pay for chips, in hundredths. Only a tournament's table has `orders`.
    The debts of games before `first_own_game` went to a club that has since been deleted. Totals
    that were carried over count as game 0.
    """

    id: str
    version: int = 0
    at: float = 0
    code: Code = Code()  # noqa: RUF009 - a tuple, which cannot change
    game_name: str
    options: Options
    people: Mapping[int, Person] = field(default_factory=dict)
    access: Access = field(default_factory=Access)
    hosts: Hosts = field(default_factory=Hosts)
    closed_to_newcomers: bool = False
    line: tuple[int, ...] = ()
    phase: Phase = field(default_factory=Lobby)
    ledger: Ledger = field(default_factory=dict)
    chat: tuple[Line, ...] = ()
    counts: Counts = field(default_factory=Counts)
    wait: Wait = Wait()  # noqa: RUF009
    last_play: LastPlay = LastPlay()  # noqa: RUF009
    club_link: ClubLink | None = None
    first_own_game: int = 0
    buy_ins: Mapping[int, int] = field(default_factory=dict)
    orders: Orders | None = None

    def __post_init__(self) -> None:
        seats = {seat.person: seat.state for seat in self.phase.seats if seat}
        assert len(seats) == len(self.phase.seats) - self.phase.seats.count(None), "one seat each"
        assert self.people.keys() >= {*seats, *self.line}, "whoever has a place is known"
        for who in self.line:
            assert seats.get(who) in (None, SeatState.LEAVING), "nobody waits for their own seat"

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def host(self) -> int:
        return self.hosts.deputy or self.hosts.owner

    @property
    def stake(self) -> int:
        """In hundredths."""
        return round(float(self.options["stake"]) * 100)

    @property
    def played_in(self) -> str | None:
        """The currency whose hundredths the chips are, if they are money."""
        return played_in(self.game, self.options)

    @property
    def dealing(self) -> Dealing:
        """The game that is being dealt, or a refusal."""
        if not isinstance(self.phase, Dealing):
            raise not_now(_("No game is being played."))
        return self.phase

    @property
    def open_ended(self) -> bool:
        """Whether a game is on that people may join and leave."""
        return isinstance(self.phase, Playing) and self.phase.tally.open_ended

    def visitor(self, digest: str, who: int | None = None) -> Person | Device | Applicant:
        """Whose view the token with this hash gets. A shared device must name `who` for cards."""
        holder = self.access.devices.get(digest)
        if holder is None or isinstance(holder, CutOff):
            raise unknown_device(holder)
        if isinstance(holder, Applicant) or (who is None and holder.shared):
            return holder
        if who is not None and who not in holder.people:
            raise ForbiddenError("not_on_device", _("That person does not play on this device."))
        return self.people[who or holder.people[0]]

    def caller(self, token: str | None, who: int | None = None) -> Person:
        """Whom a request acts for, which is not to say whose cards it may see."""
        visitor = self.visitor(hashed(token or ""), who)
        if isinstance(visitor, Applicant):
            raise ForbiddenError("not_let_in", _("The host has yet to let you in."))
        return self.speaker(visitor) if isinstance(visitor, Device) else visitor

    def acts_for(self, token: str | None) -> Person | None:
        device = self.access.devices.get(hashed(token or ""))
        return self.speaker(device) if isinstance(device, Device) else None

    def speaker(self, device: Device) -> Person:
        """Whom a device acts for when it names nobody: the host, or whoever had it first."""
        return self.people[self.host if self.host in device.people else device.people[0]]

    def sharers(self, person: Person) -> list[Person]:
        """All the people of this person's device, if it has several."""
        for holder in self.access.devices.values():
            if isinstance(holder, Device) and holder.shared and person.id in holder.people:
                return [self.people[who] for who in holder.people]
        return []

    def on_device(self, person: Person) -> list[Person]:
        """The same, or else this person alone."""
        return self.sharers(person) or [person]

    def by_any_id(self) -> dict[int, Person]:
        return {who: person for person in self.people.values() for who in person.ids}

    def known_as(self, who: int) -> int:
        """The id that somebody has now, which a merge may have changed."""
        if who in self.people:
            return who
        return next(person.id for person in self.people.values() if who in person.formerly)

    @property
    def has_messages(self) -> bool:
        """Whether something has yet to reach its club."""
        return bool(self.club_link and self.club_link.outbox.messages)

    @property
    def is_final(self) -> bool:
        """Whether the result of its last game can no longer be changed here."""
        final = self.club_link.final if self.club_link else 0
        return max(final, self.first_own_game - 1) == self.counts.games > 0

    def member_of(self, who: int) -> int | None:
        """The member of its club that a person is. None for a guest."""
        links = self.club_link.members if self.club_link else {}
        return next((links[each].member for each in self.people[who].ids if each in links), None)

    def names_of(self, dealt: tuple[int | None, ...]) -> tuple[str, ...]:
        return tuple("" if who is None else self.people[self.known_as(who)].name for who in dealt)

    def bots_of(self, dealt: tuple[int | None, ...]) -> tuple[str | None, ...]:
        return tuple(None if who is None else self.people[self.known_as(who)].bot for who in dealt)

    def seated(self) -> Iterator[tuple[int, Seat, Person]]:
        for number, seat in enumerate(self.phase.seats):
            if seat:
                yield number, seat, self.people[seat.person]

    def seat_of(self, person: Person) -> int | None:
        for number, seat in enumerate(self.phase.seats):
            if seat and seat.person == person.id:
                return number
        return None

    def state_of(self, person: Person) -> SeatState | None:
        for seat in self.phase.seats:
            if seat and seat.person == person.id:
                return seat.state
        return None

    def is_seated(self, person: Person) -> bool:
        return self.state_of(person) not in (None, SeatState.LEAVING)

    def has_paid(self, person: Person) -> bool:
        """For a seat in the game that is being played."""
        seat = self.seat_of(person)
        return isinstance(self.phase, Playing) and seat is not None and self.phase.has_paid(seat)

    def reader(self, person: Person | None) -> int | None:
        """The seat whose cards this person may see in the present hand."""
        if person is None or not isinstance(self.phase, Dealing):
            return None
        # A rebuy is decided after the showdown, when nothing is secret any more.
        if self.phase.match.state.stake_due and person.sees:
            seat = self.seat_of(person)
            return seat if seat is not None and self.phase.in_hand(seat) else None
        return person.seat_seen(self.counts.hands, self.phase.hand.dealt)

    def with_access(self, access: Access) -> Self:
        return replace(self, access=access)

    def with_person(self, person: Person) -> Self:
        return replace(self, people={**self.people, person.id: person})

    def with_state(self, person: Person, state: SeatState) -> Self:
        """The same table, with this person's seat in another state."""

        def changed(seat: Seat) -> Seat:
            return Seat(person.id, state) if seat.person == person.id else seat

        phase = self.phase
        if isinstance(phase, Lobby):
            return replace(self, phase=replace(phase, seats=tuple(map(changed, phase.seats))))
        seats = tuple(seat and changed(seat) for seat in phase.seats)
        return replace(self, phase=replace(phase, seats=seats))
