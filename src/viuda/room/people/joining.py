"""Coming to a table, and being removed from it."""

from dataclasses import replace

from viuda.bots import make_bot
from viuda.errors import MalformedError, quoted
from viuda.games import find_game
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.limits import MOST_PEOPLE, MOST_PEOPLE_EVER
from viuda.room.model.messages import KnownGuest
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.names import NICKNAMES, distinct, may_mean, read_name
from viuda.room.model.options import changed_options
from viuda.room.model.people import Applicant, CutOff, Newcomer, Person
from viuda.room.model.phases import Lobby
from viuda.room.model.refusals import ForbiddenError, TooManyError, not_now
from viuda.room.model.secrets import hashed
from viuda.room.model.table import Table
from viuda.room.money.club_reports import post
from viuda.room.people import devices, faces, seating
from viuda.room.people.chat import announce


def new_table(table_id: str, game: str, options: Json) -> Table:
    chosen = find_game(game)
    return Table(id=table_id, game_name=chosen.name, options=changed_options(chosen, {}, options))


def check_room(table: Table) -> None:
    here = sum(not person.removed for person in table.people.values())
    if here >= MOST_PEOPLE or len(table.by_any_id()) >= MOST_PEOPLE_EVER:
        raise TooManyError(
            "too_many_people", _("This table takes no more names. You can still watch it.")
        )


def check_open(table: Table) -> None:
    if table.closed_to_newcomers:
        raise ForbiddenError("table_closed", _("The host has closed this table to newcomers."))


def admitted(table: Table, name: str, bot: str | None) -> tuple[Table, Person]:
    """Every new person comes this way, a club's members too."""
    if bot is None:
        check_open(table)
    check_room(table)
    return added(table, name, bot)


def added(table: Table, name: str, bot: str | None) -> tuple[Table, Person]:
    who = table.counts.people + 1
    name = distinct(name, (person.name for person in table.people.values()))
    person = Person(id=who, name=name, bot=bot, sees={} if bot else {who: 0})
    person = replace(person, face=faces.first_face(table, person))
    return replace(table.with_person(person), counts=replace(table.counts, people=who)), person


def join(
    table: Table, name: str | None, token: str, *, watch: bool = False, wait: bool = False
) -> Table:
    """With `wait`, someone who finds every seat taken joins the line instead of being refused."""
    table, person = admitted(table, read_name(name), None)
    return _joined(table, person, hashed(token), watch=watch, wait=wait)


def _joined(table: Table, person: Person, digest: str, *, watch: bool, wait: bool) -> Table:
    table = devices.with_device(table, digest, person)
    if person.id != table.host:
        table = devices.tell_of_sharing(announce(table, "joined", person), person)
    return table if watch else seating.sit(table, person, wait=wait)


def as_guest(table: Table, guest: int) -> Table:
    """The last to come is a guest whom the club knows."""
    person = table.people[table.counts.people]
    table = announce(table, "known_guest", person)
    return post(table, KnownGuest(person.id, guest))


def is_guarded(table: Table) -> bool:
    """A club has removed a member who may have this table's link, so newcomers wait."""
    return bool(table.club_link and table.club_link.guarded)


def ask_to_join(table: Table, token: str, newcomer: Newcomer) -> Table:
    return table.with_access(
        table.access.applying(token, Applicant(table.version, 0, None, newcomer))
    )


def let_in(table: Table, request: int | None, *, vouched: bool) -> Table:
    digest, applicant = table.access.application(request)
    if (new := applicant.newcomer) is None:
        if not offers(table, "hand_back"):
            raise not_now(mode_of(table).refusal)
        added_back = applicant.onto and table.people[applicant.person].removed
        table = devices.let_back_in(table, digest, applicant, vouched=vouched)
        person = table.people[applicant.person]
        return seating.sit(table, person, wait=True) if added_back else table
    # The host's yes holds even if the table has been closed since the asking.
    check_room(table)
    table = _joined(*added(table, new.name, None), digest, watch=new.watch, wait=True)
    if new.guest is not None and table.club_link:
        table = as_guest(table, new.guest)
    if new.buy_in is None:
        return table
    return replace(table, buy_ins={**table.buy_ins, table.counts.people: new.buy_in})


def add_bot(table: Table, level: str) -> Table:
    make_bot(level, table.game_name)
    if not seating.has_room(table):
        raise seating.table_full(table)
    taken = {person.name for person in table.people.values()}
    name = next((name for name in NICKNAMES if name not in taken), NICKNAMES[0])
    return seating.sit(*admitted(table, name, level))


def remove(table: Table, person: Person) -> Table:
    if person.id == table.hosts.owner:
        raise ForbiddenError("not_host", _("A deputy cannot remove the table's own host."))
    table = devices.cut_off(seating.leave(table, person), person, CutOff.REMOVED)
    if not (person.bot and isinstance(table.phase, Lobby)):
        table = announce(table, "removed", person)
    return seating.strike_off(table, person)


def unshare(table: Table, person: Person) -> Table:
    """One of a device's people goes home, and the device plays on for the rest."""
    table = devices.cut_off(seating.leave(table, person), person, CutOff.REMOVED)
    return seating.strike_off(announce(table, "left", person), person)


def find_person(table: Table, who: int, *, even_removed: bool = False) -> Person:
    person = table.people.get(who)
    if person is None or (person.removed and not even_removed):
        raise MalformedError(
            "no_such_person", _("There is no person {number} at this table.", number=quoted(who))
        )
    return person


def namesakes(table: Table, typed: str) -> list[Person]:
    """The people whom someone who types this name may be."""
    name = read_name(typed)
    return [each for each in table.people.values() if not each.bot and may_mean(name, each.name)]
