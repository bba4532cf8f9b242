"""Entering a file's games all at once, none of them twice, and taking an import back."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import NamedTuple

from viuda.club.imports.dates_and_amounts import bare
from viuda.club.imports.results import Part, Problem, Read, Result, problem_at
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
# Of one game, whose names have each been several people's.
_MOST_READINGS = 64

# As a file has it, and whether it is a bot's.
Name = tuple[str, bool]
# Who each name is.
Reading = Mapping[Name, int]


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


def _name(part: Part) -> Name:
    return part.name, part.role == "bot"


class _People:
    """Who each name in a file may be, the likeliest first. The club gains those whom it lacks.

    A name keeps its own id through a merge, so that undoing the merge gives it its results.
    """

    def __init__(self, club: Club, past: Past, results: Sequence[Result]) -> None:
        self.club, self.found = club, dict[Name, list[int]]()
        # People may have been merged or renamed since the file was last imported.
        earlier = [pair for batch in past.batches.values() for pair in batch.names]
        members = sorted(club.members.values(), key=lambda each: each.into is None)
        former = [(each.id, name) for each in members for name in each.formerly]
        known = [*former, *earlier, *((each.id, each.name) for each in members)]
        self._known = [pair for pair in known if club.members[pair[0]].origin != UNUSED]
        self._company = {frozenset(p.name.casefold() for p in each.parts) for each in results}
        self._apart = {
            bare(name)
            for names in self._company
            if len(set(map(bare, names))) < len(names)
            for name in names
        }

    def meet(self, result: Result) -> None:
        for part in result.parts:
            if _name(part) not in self.found:
                ids = self._meant(part)
                # Nobody plays against themselves under an old name.
                free = [who for who in ids if not self._played(part.name, who)]
                self.found[_name(part)] = list(dict.fromkeys((free or [self._added(part)]) + ids))

    def readings(self, result: Result) -> Iterator[Reading]:
        names = list(dict.fromkeys(map(_name, result.parts)))
        for ids in islice(product(*(self.found[each] for each in names)), _MOST_READINGS):
            yield dict(zip(names, ids, strict=True))

    def settled(self, repeated: Reading) -> Reading:
        """A name stays whose it was in the games `repeated`, unless the file has renamed them."""
        likeliest = {name: ids[0] for name, ids in self.found.items()}
        named = set(map(self.club.known_as, likeliest.values()))
        return likeliest | {
            name: who for name, who in repeated.items() if self.club.known_as(who) not in named
        }

    def _meant(self, part: Part) -> list[int]:
        """Núria and Nuria are two only if the club has both, or they played each other."""
        people = self.club.people
        alike = [
            (who, name)
            for who, name in reversed(self._known)
            if bare(name) == bare(part.name)
            and (people[who].role is Role.BOT) == (part.role == "bot")
        ]
        if exact := [who for who, name in alike if name.casefold() == part.name.casefold()]:
            return list(dict.fromkeys(exact))
        if part.row or bare(part.name) in self._apart:
            return []
        if len(meant := sorted({people[who].id for who, _called in alike})) > 1:
            names = listing(people[who].name for who in meant)
            text = _("{name} could be any of {names}.", name=quoted(part.name), names=names)
            raise MalformedError("ambiguous_name", text)
        return [who for who, _called in alike[:1]]

    def _played(self, name: str, who: int) -> bool:
        both = {name.casefold(), self.club.members[who].name.casefold()}
        return len(both) > 1 and any(both <= names for names in self._company)

    def _added(self, part: Part) -> int:
        club, role = self.club, _ROLES.get(part.role, Role.MEMBER)
        if role is Role.MEMBER:
            joining.check_room(club)
        elif sum(not each.belongs for each in club.members.values()) >= MOST_NAMES:
            raise TooManyError("too_many_members", _("The list of names is full."))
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


def _booking(club: Club, reading: Reading, result: Result) -> Booking:
    nets, places, whole = dict[int, int](), dict[int, int](), dict[int, Row]()
    for part in result.parts:
        who = reading[_name(part)]
        nets[who] = nets.get(who, 0) + part.net
        if part.place:
            places[who] = part.place
        if part.row:
            whole[who] = whole.get(who, Row()).plus(part.row)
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
    """Its night, and who won or lost what. Without any money, who played and who won."""
    nets = Counter[int]()
    for who, row in booking.rows.items():
        nets[club.known_as(who)] += row.balance
    if amounts := frozenset(each for each in nets.items() if each[1]):
        return booking.night, amounts
    first = {club.known_as(who) for who, row in booking.rows.items() if row.wins}
    return booking.night, frozenset(nets), frozenset(first)


def _sorted_out(
    people: _People, results: Sequence[Result], booked: Counter[object]
) -> tuple[list[Booking], list[Booking], Reading]:
    """One tab's new games, those that are `booked` already, and who its names are."""
    club, left = people.club, Counter(booked)
    found = dict[int, tuple[Booking, Reading]]()
    # Games whose names are as the club has them now find their like first.
    for tried in (slice(1), slice(1, None)):
        for at, result in enumerate(results if booked else ()):
            ways = () if at in found else islice(people.readings(result), tried.start, tried.stop)
            for reading in ways:
                booking = _booking(club, reading, result)
                if left[likeness := _likeness(club, booking)]:
                    left[likeness] -= 1
                    found[at] = booking, reading
                    break
    repeated = [found[at] for at in sorted(found)]
    by_night = sorted(repeated, key=lambda each: each[0].night)
    meant = people.settled({name: who for _game, way in by_night for name, who in way.items()})
    new = [_booking(club, meant, each) for at, each in enumerate(results) if at not in found]
    return new, [game for game, _way in repeated], meant


def plan(
    club: Club,
    by: Member,
    past: Past,
    read: Read,
    paid: bool | None,
) -> Plan:
    """A game is skipped once for each like it that is booked, or that an earlier tab holds."""
    results, problems, tonight = read.results, list(read.problems), club.night_of(club.at)
    people, tabs = _People(club, past, results), dict[str, list[Result]]()
    for result in results:
        try:
            people.meet(result)
            tabs.setdefault(result.tab.name, []).append(result)
        except ViudaError as error:
            problems.append(problem_at(result.tab, result.lines[0], error.code, error.text))
            if isinstance(error, TooManyError):
                break
    club, new, skipped = people.club, list[Booking](), list[Booking]()
    booked = Counter(_likeness(club, each) for each in standing(past.bookings))
    names = set[tuple[int, str]]()
    for tab in tabs.values():
        more, repeated, meant = _sorted_out(people, tab, booked)
        new += more
        skipped += repeated
        booked.update(_likeness(club, each) for each in more if len(tabs) > 1)
        names.update((who, name) for (name, _bot), who in meant.items())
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
    return Plan(club, Batch(numbered, tuple(sorted(names))), skipped, problems)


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
