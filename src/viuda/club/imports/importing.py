"""Entering a file's games all at once, none of them twice, and taking an import back."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from viuda.club.imports.results import Part, Problem, Result, problem_at
from viuda.club.imports.values import bare
from viuda.club.ledger.books import Books, standing
from viuda.club.ledger.ledger_actions import game_rows
from viuda.club.model.bookings import FIRST_IMPORTED, Batch, Booking, Row, numbers_of
from viuda.club.model.club import Club, Import
from viuda.club.model.limits import MOST_IMPORTS, MOST_NAMES
from viuda.club.model.members import UNUSED, Member, Role
from viuda.club.model.news import announce
from viuda.club.people import joining
from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import _, listing
from viuda.room.model.people import CutOff
from viuda.room.model.refusals import NotFoundError, TooManyError

_ROLES = {"guest": Role.GUEST, "removed": Role.REMOVED, "bot": Role.BOT}


class Past(NamedTuple):
    """All that a club has entered. `batches` go by version, and `books` have only the accounts."""

    bookings: Sequence[Booking]
    batches: Mapping[int, Batch]
    books: Books


@dataclass(frozen=True)
class Plan:
    """What an import would do. `club` has the new members."""

    club: Club
    batch: Batch
    skipped: list[Booking]
    problems: list[Problem]


class _People:
    """Who each name in a file is. Those whom the club lacks are added to it."""

    def __init__(self, club: Club, past: Past, results: Iterable[Result]) -> None:
        self.club, self.found = club, dict[tuple[str, bool], int]()
        # People may have been merged or renamed since the file was last imported.
        earlier = [pair for batch in past.batches.values() for pair in batch.names.items()]
        present = [(each.id, each.name) for each in club.members.values() if each.origin != UNUSED]
        self._known = [*earlier, *present]
        self._apart = {
            bare(part.name)
            for each in results
            if len(each.names) < len({part.name.casefold() for part in each.parts})
            for part in each.parts
        }

    def id_of(self, part: Part) -> int:
        if (key := (part.name, part.role == "bot")) not in self.found:
            self.found[key] = self._meant(part) or self._added(part)
        return self.found[key]

    def _meant(self, part: Part) -> int | None:
        """Núria and Nuria are two only if the club has both, or they played each other."""
        people = self.club.people
        alike = [
            (people[who].id, name)
            for who, name in self._known
            if bare(name) == bare(part.name)
            and (people[who].role is Role.BOT) == (part.role == "bot")
        ]
        if exact := [who for who, name in alike if name.casefold() == part.name.casefold()]:
            return exact[-1]
        if part.row or bare(part.name) in self._apart:
            return None
        if len(meant := sorted({who for who, _name in alike})) > 1:
            names = listing(people[who].name for who in meant)
            text = _("{name} could be any of {names}.", name=quoted(part.name), names=names)
            raise MalformedError("ambiguous_name", text)
        return meant[0] if meant else None

    def _added(self, part: Part) -> int:
        club, role = self.club, _ROLES.get(part.role, Role.MEMBER)
        if role is Role.MEMBER:
            joining.check_room(club)
        elif sum(not each.belongs for each in club.members.values()) >= MOST_NAMES:
            raise TooManyError("too_many_members", _("This club takes no more members."))
        member = Member(
            id=len(club.members) + 1,
            name=joining.free_name(club, part.name),
            role=role,
            since=club.version,
            origin=(part.bot[:20] if part.bot.isidentifier() else "bot")
            if role is Role.BOT
            else "",
        )
        self.club = club.with_members(member)
        self._known.append((member.id, part.name))
        return member.id


def _booking(club: Club, people: _People, result: Result) -> Booking:
    nets, places, whole = Counter[int](), dict[int, int](), dict[int, Row]()
    for part in result.parts:
        nets[who := people.id_of(part)] += part.net
        places |= {who: part.place} if part.place else {}
        whole |= {who: whole.get(who, Row()).plus(part.row)} if part.row else {}
    if result.kind == "correction":
        whole = {who: Row(corrected=net) for who, net in nets.items()}
    complete = {who: row.balance for who, row in whole.items()} == nets
    return Booking(
        kind="correction" if result.kind == "correction" else "game",
        key="",
        at=club.moment_in(result.night),
        night=result.night,
        rows=whole if complete else game_rows(nets, places),
        currency=result.currency,
        carried=result.kind == "totals",
        places=places if result.kind == "game" else {},
    )


def _likeness(club: Club, booking: Booking) -> object:
    """Its night, people and amounts. Without any money, only the winners tell two apart."""
    nets = Counter[int]()
    for who, row in booking.rows.items():
        nets[club.known_as(who)] += row.balance
    first = {club.known_as(who) for who, row in booking.rows.items() if row.wins}
    return booking.night, frozenset(nets.items()), frozenset(() if any(nets.values()) else first)


def plan(
    club: Club,
    by: Member,
    past: Past,
    read: tuple[list[Result], list[Problem]],
    paid: bool | None,
) -> Plan:
    """A game is skipped once for each like it that is booked, or that an earlier tab holds."""
    results, problems, tonight = read[0], list(read[1]), club.night_of(club.at)
    people, tabs = _People(club, past, results), dict[str, list[Booking]]()
    for result in results:
        try:
            tabs.setdefault(result.tab, []).append(_booking(club, people, result))
        except ViudaError as error:
            problems.append(problem_at(result.tab, result.line, error.code, error.text))
            if isinstance(error, TooManyError):
                break
    club, new, skipped = people.club, list[Booking](), list[Booking]()
    booked = Counter(_likeness(club, each) for each in standing(past.bookings))
    for bookings in tabs.values():
        here = Counter[object]()
        for booking in bookings:
            here[likeness := _likeness(club, booking)] += 1
            (new if here[likeness] > booked[likeness] else skipped).append(booking)
        booked |= here
    numbered = tuple(
        replace(
            each,
            key=f"import/{count}",
            number=numbers_of(each.night)[FIRST_IMPORTED + count],
            entered=club.at,
            by=by.id,
            imported=club.version,
            paid=each.night < tonight if paid is None else paid,
        )
        for count, each in enumerate(sorted(new, key=lambda each: each.night), club.imported)
    )
    names = {who: name for (name, _bot), who in people.found.items()}
    return Plan(club, Batch(numbered, names), skipped, problems)


def entered(club: Club, by: Member, planned: Plan) -> Club:
    """All of it, or nothing."""
    if planned.problems:
        raise MalformedError(planned.problems[0].code, planned.problems[0].text)
    if not (bookings := planned.batch.bookings):
        return club
    if len(club.imports) >= MOST_IMPORTS:
        raise TooManyError("too_many_imports", _("No more files can be imported here."))
    nights = [each.night for each in bookings if each.kind == "game"]
    club = replace(
        planned.club,
        batch=planned.batch,
        imports=(*club.imports, Import(club.version, club.at, by.id, len(nights))),
        imported=club.imported + len(bookings),
        last_night=max(filter(None, [club.last_night, *nights]), default=None),
    )
    return announce(club, "imported", by=by.name)


def taken_back(club: Club, by: Member, past: Past, version: int, seated: Collection[int]) -> Club:
    """The members whom it added go too, unless they have since come, played or been `seated`."""
    if version not in past.batches:
        text = _("There is no such import, or it has been taken back.")
        raise NotFoundError("no_such_import", text)
    left = [each for each in past.bookings if each.imported != version]
    in_use = {*seated, *(who for each in left for who in each.rows)}
    in_use.update(who for each in club.tournaments.values() for who in each.entrants)
    unused = (
        replace(each, role=Role.GUEST, origin=UNUSED)
        for each in club.members.values()
        if each.since == version
        and each.id not in in_use
        and club.groups.get(each.id) == [each]
        and not (each.device or each.organises)
    )
    for member in list(unused):
        club = joining.cut_off(club, member, CutOff.REMOVED).with_members(member)
    own = standing([each for each in past.bookings if each.imported == version])
    club = replace(
        club,
        batch=Batch(tuple(replace(each.reversed(), number=club.version) for each in own)),
        imports=tuple(each for each in club.imports if each.version != version),
        last_night=max((each.night for each in left if each.kind == "game"), default=None),
    )
    return announce(club, "import_undone", by=by.name)
