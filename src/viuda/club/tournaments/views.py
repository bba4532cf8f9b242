"""A tournament as its players, and whoever watches one of its tables, see it."""

from math import inf

from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.club.model.tournament import Placed, Stage, Step, Tournament
from viuda.club.model.tournament_clock import Clock
from viuda.club.tournaments.actions import entrant_of, open_actions
from viuda.club.tournaments.schedule import level_json
from viuda.languages import Text, _, listing, ngettext
from viuda.room.model.ledger import units
from viuda.view_types.tournament import (
    ClockView,
    EntrantView,
    MemberName,
    OwnPart,
    TournamentAtClub,
    TournamentOutline,
    TournamentView,
)

# Long enough for everybody to have looked up, or woken their phone.
MOVES_SHOWN_SECONDS = 180


def _outline(tournament: Tournament) -> TournamentOutline:
    return {
        "tournament": tournament.id,
        "stage": tournament.stage.value,
        "finished": tournament.over,
        "at": tournament.at,
        "entrants": len(tournament.entrants),
    }


def at_club_json(club: Club, tournament: Tournament, me: Member, now: float) -> TournamentAtClub:
    return {**_outline(tournament), "own": _own_part(club, tournament, me, now)}


def _own_part(club: Club, tournament: Tournament, me: Member, now: float) -> OwnPart | None:
    """What a member must hear of, wherever they are: their seat, or that they may rebuy."""
    if not tournament.in_play or (who := entrant_of(club, me, tournament.entrants)) is None:
        return None
    if seated := tournament.seated.get(entrant_of(club, me, tournament.seated) or who):
        number = _number(tournament, seated.table)
        return {"table": seated.table, "number": number, "seat": seated.seat or None}
    if not (tournament.real_cards or who in tournament.still_in) and tournament.takes_entries(now):
        return {"table": None, "number": None, "seat": None}
    return None


def _number(tournament: Tournament, table: str) -> int | None:
    return tournament.stations[table].number if len(tournament.stations) > 1 else None


def tournament_json(
    club: Club, tournament: Tournament, me: Member | None, now: float, language: str
) -> TournamentView:
    """It never names the club's id, which may be its invitation."""
    tables = sorted(tournament.stations, key=lambda table: tournament.stations[table].number)
    players = [_player(club, tournament, who, now) for who in tournament.entrants]
    can = open_actions(club, tournament, me, now) if me else []
    step = tournament.steps[-1] if "undo" in can else None
    return {
        **_outline(tournament),
        "title": club.title,
        "version": club.version,
        "me": {"member": me.id, "name": me.name, "organiser": me.organises, "can": can}
        if me
        else None,
        "options": {**tournament.options, "entry_until": tournament.entry_until or None},
        "stake": units(tournament.stake),
        "currency": tournament.currency or None,
        "payouts": list(map(units, tournament.shares)),
        "prizes": list(map(units, tournament.prizes)),
        "last_deal": tournament.last_deal,
        "entry_open": tournament.takes_entries(now),
        "clock": _clock(tournament.clock.read(now)),
        "tables": [{"table": table, "number": _number(tournament, table)} for table in tables],
        "players": sorted(
            players, key=lambda p: (p["place"] or 0, -(p["chips"] or 0), p["member"])
        ),
        "others": _others(club, tournament) if me and me.organises and "enter" in can else [],
        "undo": step and {"step": step.number, "text": _in_words(club, step).say(language)},
    }


def _others(club: Club, tournament: Tournament) -> list[MemberName]:
    entered = set(map(club.known_as, tournament.entrants))
    others = (each for each in club.everybody() if each.belongs and each.id not in entered)
    return [{"member": each.id, "name": each.name} for each in others]


def _in_words(club: Club, step: Step) -> Text:
    names = listing(club.people[who].name for who in step.who)
    match step.kind:
        case "out":
            return ngettext("{names} went out", "{names} went out", len(step.who), names=names)
        case "enter":
            return _("{name} entered late", name=names)
        case "rebuy":
            return _("{name} bought back in", name=names)
        case "last_deal":
            return _("Last deal")
        case "counts":
            return _("The chips were counted")


def _clock(clock: Clock) -> ClockView:
    left = None if clock.left == inf else round(clock.left, 1)
    return {
        "levels": [level_json(level, clock.by_hands) for level in clock.levels],
        "index": clock.place,
        "level": clock.number,
        "break": clock.in_break,
        "blinds": list(clock.blinds),
        "running": clock.read_at is not None,
        "seconds_left": None if clock.by_hands else left,
        "hands_left": left if clock.by_hands else None,
    }


def _player(club: Club, tournament: Tournament, who: int, now: float) -> EntrantView:
    member, entrant = club.people[who], tournament.entrants[who]
    seated = None if tournament.over else tournament.seated.get(who)
    placed = entrant if isinstance(entrant, Placed) else None
    paid = placed and tournament.stage is not Stage.CALLED_OFF
    counted = not tournament.real_cards or (placed and tournament.last_deal)
    return {
        "member": member.id,
        "name": member.name,
        "bot": member.bot,
        "chips": tournament.chips_of(who) if counted else None,
        "table": seated.table if seated else None,
        "seat": (seated.seat or None) if seated else None,
        "moved": bool(seated) and tournament.moved.get(who, -inf) > now - MOVES_SHOWN_SECONDS,
        "sitting_out": bool(seated and seated.sitting_out),
        "rebuys": tournament.rebuys.get(who, 0),
        "place": placed.place if placed else None,
        "prize": units(placed.prize) if placed and paid else 0,
    }
