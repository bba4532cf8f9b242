"""What a club and its tables do with each other's messages.

A message is committed in its sender's log with its cause. The receiver commits its effect together
with its number, and then the sender strikes it out. Any process may take any of these steps again.
Whoever reads a message may not refuse it, since the messages after it would wait for ever.
"""

from dataclasses import replace

from viuda.club.model.bookings import Booking, Row
from viuda.club.model.club import Club, Listing
from viuda.club.model.news import announce, announce_entry
from viuda.club.people import roster
from viuda.club.tournaments import at_club, at_table
from viuda.languages import _
from viuda.room.model.messages import (
    Guest,
    HandReport,
    KnownGuest,
    Message,
    OpenTable,
    Player,
    Result,
    SamePerson,
    SitOut,
    TableDeleted,
    TableOrders,
    ToClub,
    ToTable,
    Undone,
)
from viuda.room.model.phases import Playing
from viuda.room.model.refusals import not_now
from viuda.room.model.table import Table

# A table stays on the club's list for this long, and its time there is this near the truth.
LISTED_SECONDS = 24 * 3600
LISTING_GRAIN = 3600


def _player(club: Club, table: str, player: Player) -> tuple[Club, int]:
    return roster.with_guest(club, table, *player) if isinstance(player, Guest) else (club, player)


def _game_in(club: Club, table: str, body: Result) -> tuple[Club, Booking]:
    rows, places = dict[int, Row](), dict[int, int]()
    for at, row in enumerate(body.rows):
        club, who = _player(club, table, row.player)
        if body.places:
            places[who] = min(body.places[at], places.get(who, len(body.rows)))
        rows[who] = rows.get(who, Row()).plus(Row(*row[1:]))
    club, by = _player(club, table, body.by) if body.by else (club, None)
    return club, Booking(
        kind="game",
        key=body.key,
        at=body.at,
        night=club.night_of(body.at),
        rows=rows,
        currency=body.currency,
        table=table,
        game=body.game,
        carried=body.carried,
        shared=body.shared,
        places=places,
        by=by,
    )


def _result(club: Club, table: str, result: Result) -> Club:
    club, booking = _game_in(club, table, result)
    night = booking.night.isoformat()
    listing = club.tables[table]._replace(game=booking.key, night=night)
    club = replace(club, tables={**club.tables, table: listing}).booked(booking)
    return announce_entry(club, booking)


def _undone(club: Club, table: str, result: Result) -> Club:
    club, booking = _game_in(club, table, result)
    club = club.booked(booking.reversed(booking.by))
    if booking.by is None:
        return club
    return announce(club, "reversed", booking.night.isoformat(), by=club.people[booking.by].name)


def after_booking(club: Club) -> Club:
    """Players can no longer undo a game that has been taken back, corrected or paid after."""
    if (booking := club.booking) is None:
        return club

    def is_touched(game: str, night: str) -> bool:
        if booking.kind == "game":
            return booking.reversal and booking.key == game
        return booking.kind != "correction" or booking.night.isoformat() == night

    tables = {
        key: each._replace(game="")
        for key, each in club.tables.items()
        if each.game and is_touched(each.game, each.night)
    }
    tournaments = {
        key: replace(each, steps=())
        for key, each in club.tournaments.items()
        if each.over
        and each.steps
        and is_touched(at_club.key_of(each), club.night_of(each.last_hand).isoformat())
    }
    if tables:
        club = replace(club, tables={**club.tables, **tables})
    return replace(club, tournaments={**club.tournaments, **tournaments}) if tournaments else club


def _same(club: Club, table: str, same: SamePerson) -> Club:
    guest = roster.find_guest(club, table, same.person)
    if guest is None or guest.into is not None:
        return club
    club, who = _player(club, table, same.player)
    member, into = club.people[guest.id], club.people[who]
    # Only an organiser may make two members one.
    if member.id == into.id or member.role > guest.role:
        return club
    return roster.merge(club, member, into, device=into)


def read_at_club(club: Club, table: str, body: ToClub) -> Club:
    match body:
        case Result():
            return _result(club, table, body)
        case Undone(result):
            return _undone(club, table, result)
        case SamePerson():
            return _same(club, table, body)
        case KnownGuest(person, guest):
            return roster.with_visit(club, guest, table, person)
        case TableDeleted(by):
            return announce(club, "table_deleted", by=by)
        case HandReport():
            return at_club.hand_reported(club, table, body)


def heard(club: Club, table: Table, now: float) -> Club:
    """The club, after one step towards knowing what there is to know of this table.

    The table must be at least as new as the club, or a message whose number the club has since
    forgotten could be read again.
    """
    assert table.club_link
    listing = club.tables.get(table.id)
    received = listing.received if listing else 0
    for message in table.club_link.outbox.messages:
        if message.number > received:
            return read_at_club(_listed(club, table, message.number), table.id, message.body)
    if listing is None and (table.at > now - LISTING_GRAIN or isinstance(table.phase, Playing)):
        return _listed(club, table, received)
    if listing and table.at > listing.at + LISTING_GRAIN:
        return _listed(club, table, received)
    return club


def _listed(club: Club, table: Table, received: int) -> Club:
    listing = club.tables.get(table.id, Listing(0, 0))._replace(at=table.at, received=received)
    return replace(club, tables={**club.tables, table.id: listing})


def struck_out(table: Table, club: Club) -> Table:
    """The table, without the messages that the club has read."""
    assert table.club_link
    listing = club.tables.get(table.id)
    outbox = table.club_link.outbox.without(table.id, listing.received if listing else 0)
    if outbox is table.club_link.outbox:
        return table
    club_link = table.club_link.knowing(club.version, club.last_removal)
    return replace(table, club_link=replace(club_link, outbox=outbox))


def unlisted(club: Club, table_id: str, table: Table | None) -> Club:
    """The club forgets a table only when its game is over, and all its messages are struck out."""
    if (listing := club.tables.get(table_id)) is None:
        return club
    if table and table.club_link:
        outbox = table.club_link.outbox
        if (
            isinstance(table.phase, Playing)
            or outbox.sent < listing.received
            or outbox.without(table_id, listing.received) is not outbox
        ):
            return club
    return replace(club, tables={key: each for key, each in club.tables.items() if key != table_id})


def check_booked(table: Table) -> None:
    """Before a club's table is deleted."""
    if table.has_messages or isinstance(table.phase, Playing):
        raise not_now(_("A game has just ended here. Try again in a moment."))


def read_at_table(table: Table, club: Club, message: Message[ToTable]) -> Table:
    assert table.club_link
    if message.number <= table.club_link.received:
        return table
    table = replace(table, club_link=replace(table.club_link, received=message.number))
    match message.body:
        case TableOrders() as orders:
            return at_table.with_orders(table, club, orders)
        case SitOut(member=member):
            return at_table.sat_out(table, member)
        case OpenTable():
            return table


def opened(club: Club, message: Message[ToTable]) -> Table | None:
    """The table that this message opens, if it opens one."""
    if not isinstance(message.body, OpenTable):
        return None
    table = at_table.opened(club, message.table, message.body)
    assert table.club_link
    return replace(table, club_link=replace(table.club_link, received=message.number))


def delivered(club: Club, message: Message[ToTable], *, returned: bool = False) -> Club:
    """It is `returned` if its table is not there."""
    if all(each.number != message.number for each in club.outbox.messages):
        return club
    club = replace(club, outbox=club.outbox.without(message.table, message.number))
    return at_club.table_lost(club, message.table, message.body) if returned else club
