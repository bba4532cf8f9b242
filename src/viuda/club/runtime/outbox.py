"""What a club and its tables do with each other's letters.

A letter is committed in its sender's log with its cause. The receiver commits its effect together
with its number, and then the sender strikes it out. Any process may take any of these steps again.
Whoever reads a letter may not refuse it, since the letters after it would wait for ever.
"""

from collections.abc import Callable
from dataclasses import replace

from viuda.club.model.bookings import Booking, Row
from viuda.club.model.club import Club, Listing
from viuda.club.model.news import BETWEEN_NAMES, announce
from viuda.club.organising import at_club, at_table
from viuda.club.people import roster
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.club_link import Letter
from viuda.room.model.phases import Playing
from viuda.room.model.refusals import not_now
from viuda.room.model.table import Table

# A table stays on the club's list for this long, and its time there is this near the truth.
LISTED_SECONDS = 24 * 3600
LISTING_GRAIN = 3600


def _player(club: Club, table: str, player: Json) -> tuple[Club, int]:
    if "member" in player:
        return club, player["member"]
    return roster.with_guest(club, table, player["person"], player["name"], player["bot"])


def _game_in(club: Club, letter: Letter) -> tuple[Club, Booking]:
    body = letter.body
    rows: dict[int, Row] = {}
    for player, *numbers in body["rows"]:
        club, who = _player(club, letter.table, player)
        rows[who] = rows.get(who, Row()).plus(Row(*numbers))
    club, by = _player(club, letter.table, body["by"]) if body.get("by") else (club, None)
    return club, Booking(
        kind="game",
        key=body["key"],
        at=body["at"],
        night=club.night_of(body["at"]),
        rows=rows,
        currency=body["currency"],
        table=letter.table,
        game=body["game"],
        carried=body.get("carried", False),
        by=by,
    )


def _result(club: Club, letter: Letter) -> Club:
    club, booking = _game_in(club, letter)
    night = booking.night.isoformat()
    listing = club.tables[letter.table]._replace(game=booking.key, night=night)
    club = replace(club, tables={**club.tables, letter.table: listing}).booked(booking)
    if booking.by is None:
        return club
    author, named = club.people[booking.by], {club.people[who].name for who in booking.rows}
    others = BETWEEN_NAMES.join(sorted(named - {author.name}))
    return announce(club, "entered", night, others, author.name) if others else club


def _undone(club: Club, letter: Letter) -> Club:
    club, booking = _game_in(club, letter)
    club = club.booked(booking.reversed(booking.by))
    if booking.by is None:
        return club
    return announce(club, "reversed", booking.night.isoformat(), by=club.people[booking.by].name)


def after_booking(club: Club) -> Club:
    """Players can no longer undo a game that has been taken back, corrected or paid after."""
    if (booking := club.booking) is None:
        return club

    def is_touched(listing: Listing) -> bool:
        if booking.kind == "game":
            return booking.reversal and booking.key == listing.game
        return booking.kind != "correction" or booking.night.isoformat() == listing.night

    touched = {
        key: each._replace(game="")
        for key, each in club.tables.items()
        if each.game and is_touched(each)
    }
    return replace(club, tables={**club.tables, **touched}) if touched else club


def _same(club: Club, letter: Letter) -> Club:
    guest = roster.find_guest(club, letter.table, letter.body["person"])
    if guest is None or guest.into is not None:
        return club
    club, who = _player(club, letter.table, letter.body["is"])
    member, into = club.people[guest.id], club.people[who]
    # Only an organiser may make two members one.
    if member.id == into.id or member.role > guest.role:
        return club
    return roster.merge(club, member, into, device=into)


# By the kind of letter, which is stored.
AT_CLUB: dict[str, Callable[[Club, Letter], Club]] = {
    "result": _result,
    "undone": _undone,
    "same": _same,
    "known_guest": lambda club, letter: roster.with_visit(
        club, letter.body["guest"], letter.table, letter.body["person"]
    ),
    "deleted": lambda club, letter: announce(club, "table_deleted", by=letter.body["name"]),
    "hand": at_club.hand_reported,
}
AT_TABLE: dict[str, Callable[[Table, Club, Letter], Table]] = {
    "orders": at_table.obeyed,
    "sit_out": at_table.sat_out,
}
# For a letter to a table that is not there: the table that it opens, or else what the club does.
OPENING: dict[str, Callable[[Club, Letter], Table]] = {"open": at_table.opened}
RETURNED: dict[str, Callable[[Club, Letter], Club]] = dict.fromkeys(
    ("open", *AT_TABLE), at_club.table_lost
)


def heard(club: Club, table: Table, now: float) -> Club:
    """The club, after one step towards knowing what there is to know of this table.

    The table must be at least as new as the club, or a letter whose number the club has since
    forgotten could be read again.
    """
    assert table.tie
    listing = club.tables.get(table.id)
    received = listing.received if listing else 0
    for letter in table.tie.outbox.letters:
        if letter.number > received:
            return AT_CLUB[letter.kind](_listed(club, table, letter.number), letter)
    if listing is None and (table.at > now - LISTING_GRAIN or isinstance(table.phase, Playing)):
        return _listed(club, table, received)
    if listing and table.at > listing.at + LISTING_GRAIN:
        return _listed(club, table, received)
    return club


def _listed(club: Club, table: Table, received: int) -> Club:
    listing = club.tables.get(table.id, Listing(0, 0))._replace(at=table.at, received=received)
    return replace(club, tables={**club.tables, table.id: listing})


def struck_out(table: Table, club: Club) -> Table:
    """The table, without the letters that the club has read."""
    assert table.tie
    listing = club.tables.get(table.id)
    outbox = table.tie.outbox.without(table.id, listing.received if listing else 0)
    if outbox is table.tie.outbox:
        return table
    tie = table.tie.knowing(club.version, club.last_removal)
    return replace(table, tie=replace(tie, outbox=outbox))


def unlisted(club: Club, table_id: str, table: Table | None) -> Club:
    """The club forgets a table only when its game is over, and all its letters are struck out."""
    if (listing := club.tables.get(table_id)) is None:
        return club
    if table and table.tie:
        outbox = table.tie.outbox
        if (
            isinstance(table.phase, Playing)
            or outbox.sent < listing.received
            or outbox.without(table_id, listing.received) is not outbox
        ):
            return club
    return replace(club, tables={key: each for key, each in club.tables.items() if key != table_id})


def check_booked(table: Table) -> None:
    """Before a club's table is deleted."""
    if table.has_letters or isinstance(table.phase, Playing):
        raise not_now(_("A game has just ended here. Try again in a moment."))


def read_at_table(table: Table, club: Club, letter: Letter) -> Table:
    assert table.tie
    if letter.number <= table.tie.received:
        return table
    table = replace(table, tie=replace(table.tie, received=letter.number))
    return AT_TABLE[letter.kind](table, club, letter)


def opened(club: Club, letter: Letter) -> Table:
    table = OPENING[letter.kind](club, letter)
    assert table.tie
    return replace(table, tie=replace(table.tie, received=letter.number))


def delivered(club: Club, letter: Letter, *, returned: bool = False) -> Club:
    if letter not in club.outbox.letters:
        return club
    club = replace(club, outbox=club.outbox.without(letter.table, letter.number))
    return RETURNED[letter.kind](club, letter) if returned and letter.kind in RETURNED else club
