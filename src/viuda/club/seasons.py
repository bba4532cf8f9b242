"""Beginning and naming seasons, and how they are ranked."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from viuda.club.ledger.periods import read_night, read_period
from viuda.club.model.club import Club, Ranking, Season
from viuda.club.model.limits import MOST_MEMBERS, MOST_SEASONS
from viuda.club.model.members import Member
from viuda.club.model.news import announce
from viuda.club.people.joining import read_title
from viuda.errors import MalformedError
from viuda.json_fields import cannot_be
from viuda.languages import _
from viuda.room.model.action import Asked
from viuda.room.model.refusals import TooManyError, not_now

MOST_POINTS = 1_000_000
MOST_BEST = 1000


@dataclass(frozen=True)
class Naming:
    name: Annotated[str, "bad_title"] = ""
    since: str | None = None
    period: str = "season"


@dataclass(frozen=True)
class Ranks:
    ranks_by: Literal["money", "wins", "points"] | None = None
    points: tuple[float, ...] | None = None
    best: int | None = None

    def __post_init__(self) -> None:
        for place, worth in enumerate(self.points or ()):
            if place >= MOST_MEMBERS or not 0 <= worth <= MOST_POINTS:
                raise cannot_be("points", worth)
        if not 0 <= (self.best or 0) <= MOST_BEST:
            raise cannot_be("best", self.best)


def begin(club: Club, by: Member, asked: Asked) -> Club:
    """It takes the rest of the season in which it begins, and is ranked as that is."""
    naming, seasons = asked.read(Naming), list(club.seasons)
    name, since = read_title(naming.name), max(club.at, seasons[-1].since)
    if naming.since is not None:
        since = club.start_of(read_night(club, naming.since, club.at))
    number = club.season_of(since)
    before = seasons[number - 1]
    # A second tap begins no second season.
    if name == before.name:
        raise MalformedError("name_taken", _("There is already a season {name}.", name=name))
    if naming.since is not None and number > 1 and before.since == since:
        raise not_now(_("The season {name} begins on that day.", name=before.name))
    if len(seasons) >= MOST_SEASONS:
        raise TooManyError("too_many_seasons", _("No more seasons can be added."))
    seasons[0] = seasons[0]._replace(since=min(seasons[0].since, since))
    seasons.insert(number, Season(name, since, before.ranking))
    return announce(replace(club, seasons=tuple(seasons)), "season", name, by=by.name)


def rename(club: Club, by: Member, asked: Asked) -> Club:
    naming, seasons = asked.read(Naming), list(club.seasons)
    if not isinstance(number := read_period(club, naming.period, club.at), int):
        raise cannot_be("period", naming.period)
    seasons[number - 1] = seasons[number - 1]._replace(name=read_title(naming.name))
    return replace(club, seasons=tuple(seasons))


def rank(club: Club, by: Member, asked: Asked) -> Club:
    """Only the present season. What is not said stays."""
    ranks, (*over, present) = asked.read(Ranks), club.seasons
    old = present.ranking
    new = Ranking(
        ranks.ranks_by or old.by,
        ranks.points or () if "points" in asked.fields else old.points,
        ranks.best or 0 if "best" in asked.fields else old.best,
    )
    if new == old:
        return club
    club = replace(club, seasons=(*over, present._replace(ranking=new)))
    return announce(club, "ranking", by=by.name)
