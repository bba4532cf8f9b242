"""`viuda organiser`: a way back into a club for an organiser who has lost their phone."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from viuda.cli.commands.serve import USUAL_PORT
from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.errors import MalformedError, quoted
from viuda.languages import _, listing

if TYPE_CHECKING:
    from viuda.club.model.club import Club
    from viuda.club.model.members import Member


def organiser(
    club: Annotated[
        str | None,
        typer.Argument(help="The club's name, id or link. Without it, the clubs are listed."),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(help="Which organiser, or a member who is to become one."),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(help="The server's address. By default, this computer's at home."),
    ] = None,
    db: DbOption = None,
) -> None:
    """Print a link that lets a club's organiser back in. Their old device stops working.

    Example: viuda organiser "Els Dijous"
    """
    from viuda.cli.hosting.desktop import print_qr
    from viuda.club.people.roster import rescue
    from viuda.room.model.limits import Limits
    from viuda.room.model.secrets import new_token
    from viuda.store.clubs import all_clubs, change_club
    from viuda.web.network.addresses import Addresses, read_public_url

    clubs = all_clubs(db)
    if club is None:
        for each in sorted(clubs, key=lambda each: each.title):
            say(f"{each.id}  {each.title}  ({', '.join(m.name for m in _organisers(each))})")
        if not clubs:
            say(_("There are no clubs in this database."))
        return
    homes = [read_public_url(url)] if url else Addresses(home_port=USUAL_PORT).home_urls
    found, key, seconds = _club(clubs, club), new_token(), Limits.from_environment().key_seconds
    member, until = _member(found, name), time.time() + seconds
    change_club(db, found.id, lambda now: rescue(now, now.people[member.id], key, until))
    link = f"{(*homes, f'http://localhost:{USUAL_PORT}')[0]}/c/{found.id}#key={key}"
    text = _(
        "This link lets {name} into {club} as an organiser. It works once, within {minutes} min.",
        name=member.name,
        club=found.title,
        minutes=max(seconds // 60, 1),
    )
    say(text)
    say(link)
    print_qr(link)


def _organisers(club: "Club") -> list["Member"]:
    return [each for each in club.everybody() if each.organises]


def _club(clubs: list["Club"], typed: str) -> "Club":
    from viuda.room.model.names import may_mean

    title = " ".join(typed.split())
    found = [each for each in clubs if each.id in typed.lower()]
    found = found or [each for each in clubs if each.title == title]
    found = found or [each for each in clubs if may_mean(title, each.title)]
    if len(found) != 1:
        text = _(
            "{name} does not name one club. Run viuda organiser to list them, and give its id.",
            name=quoted(typed),
        )
        raise MalformedError("no_such_club", text)
    return found[0]


def _member(club: "Club", name: str | None) -> "Member":
    from viuda.club.people.joining import namesakes

    found = _organisers(club) if name is None else namesakes(club, name)
    exact = [each for each in found if name and each.name.casefold() == name.strip().casefold()]
    if len(found := exact or found) != 1:
        names = (each.name for each in found or club.everybody() if each.belongs)
        text = _("Say with --name which you mean, of {names}.", names=listing(names))
        raise MalformedError("no_such_member", text)
    return found[0]
