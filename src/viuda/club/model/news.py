"""What a club announces to its members."""

from dataclasses import replace
from datetime import date

from babel.dates import format_date

from viuda.club.model.bookings import Booking
from viuda.club.model.club import Club, Notice
from viuda.club.model.limits import MOST_NEWS
from viuda.languages import _, listing
from viuda.view_types.club import NewsLine

# The keys are stored.
NOTICES = {
    "joined": _("{name} joined."),
    "added": _("{by} added {name}."),
    "moved": _("{name} is now on another device."),
    "handed_back": _("{by} is letting {name} back in on a new device."),
    "let_in": _("{by} let {name} back in on a new device."),
    "rescued": _("A link that lets {name} back in was made on the server."),
    "merged": _("{other} is {name}. They now have one name and one balance."),
    "unmerged": _("{by} says that {other} is not {name} after all."),
    "renamed": _("{other} is now called {name}."),
    "removed": _("{by} removed {name}."),
    "left": _("{name} has left the list."),
    "organiser": _("{name} is now an organiser."),
    "not_organiser": _("{name} is no longer an organiser."),
    "invitation": _("{by} replaced the invitation."),
    "rules": _("{by} changed the house rules."),
    "season": _("{by} began a new season: {name}."),
    "tournament_began": _("{by} started a tournament."),
    "tournament_won": _("{name} won the tournament."),
    "tournament_off": _("The tournament was called off, and nobody pays."),
    "corrected": _("{by} entered a correction for the night of {name}."),
    "all_paid": _("{by} marked every payment as made."),
    "reversed": _("{by} took back an entry from the night of {name}."),
    "entered": _("{by} entered a result for the night of {name}, with {other}."),
    "typed": _("{by} entered a result for the night of {name}."),
    "imported": _("{by} imported results from a spreadsheet."),
    "import_undone": _("{by} took back an import of results."),
    "ranking": _("{by} changed how the season is ranked."),
    "table_deleted": _("{by} deleted a table in play. Its game counts as it stood."),
}
_NAME_A_NIGHT = ("corrected", "reversed", "entered", "typed")
# No name holds a line break.
BETWEEN_NAMES = "\n"


def announce(club: Club, kind: str, name: str = "", other: str = "", by: str = "") -> Club:
    assert kind in NOTICES
    number = club.news[-1].id + 1 if club.news else 1
    notice = Notice(number, club.at, kind, name, other, by)
    earlier = club.news
    if kind in ("entered", "typed"):
        # An evening of short games must not push everything else out.
        earlier = tuple(each for each in earlier if each._replace(id=number, at=club.at) != notice)
    return replace(club, news=(*earlier[1 - MOST_NEWS :], notice))


def announce_entry(club: Club, game: Booking) -> Club:
    """Whoever is named in a game that somebody else entered is told."""
    if game.by is None:
        return club
    author, named = club.people[game.by], {club.people[who].name for who in game.rows}
    others = BETWEEN_NAMES.join(sorted(named - {author.name}))
    night = game.night.isoformat()
    return announce(club, "entered", night, others, author.name) if others else club


def notice_json(notice: Notice, language: str) -> NewsLine:
    others = listing(notice.other.split(BETWEEN_NAMES))
    names: dict[str, object] = {"name": notice.name, "other": others, "by": notice.by}
    if notice.kind in _NAME_A_NIGHT:
        night = date.fromisoformat(notice.name)
        names["name"] = format_date(night, "long", "en_GB" if language == "en" else language)
    text = replace(NOTICES[notice.kind], values=names).say(language)
    return {"id": notice.id, "at": notice.at, "notice": notice.kind, "text": text}
