"""A club as one visitor sees it. Whoever is not a member sees only its name."""

from collections.abc import Collection, Iterable

from viuda.club.actions import ACTIONS, ORGANISER_ACTIONS
from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.model.news import notice_json
from viuda.club.model.tournament import GAME
from viuda.club.people.joining import together
from viuda.club.tables.end_of_night import STILL_SECONDS
from viuda.club.tournaments.views import at_club_json
from viuda.games import GAMES
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.people import Applicant
from viuda.room.model.phases import Finished, Playing, SeatState
from viuda.room.model.secrets import club_tag
from viuda.room.model.table import Table
from viuda.room.money.buy_ins import limits_json
from viuda.room.people import hostless_entry
from viuda.room.views.own_fields import requests_json
from viuda.view_types.club import ClubOutside, ClubRequest, ClubTable, ClubView, MemberView, Sitter
from viuda.view_types.ledger import OpenGame


def outside_json(club: Club, applicant: Applicant | None) -> ClubOutside:
    return {
        "club": club.id,
        "tag": club_tag(club.id),
        "title": club.title,
        "me": None,
        "asking": _requests(club, [applicant])[0] if applicant else None,
    }


def club_json(
    club: Club, me: Member, tables: Iterable[Table], language: str, now: float, url: str
) -> ClubView:
    """`url` is the invitation, which only an organiser is told."""
    tonight = [each for each in tables if _in_play(each) or _may_play_again(club, each, now)]
    return {
        **outside_json(club, None),
        "url": url if me.organises else None,
        "version": club.version,
        "me": {
            "member": me.id,
            "name": me.name,
            "organiser": me.organises,
            "can": [*ACTIONS, *(ORGANISER_ACTIONS if me.organises else ())],
        },
        "members": [_member(club, each) for each in club.everybody() if each.role > Role.BOT],
        "requests": _requests(club, club.access.applicants.values()) if me.organises else [],
        "tables": [_table(club, each, language) for each in sorted(tonight, key=lambda t: t.id)],
        "table_requests": [
            {"table": table.id, **each}
            for table in tonight
            for each in requests_json(table, hostless_entry.requests(table))
            if me.organises
        ],
        "tournaments": [
            at_club_json(club, each, me, now)
            for each in sorted(club.tournaments.values(), key=lambda t: -t.at)
        ],
        "game": club.game,
        "rules": {name: club.rules_for(game) for name, game in GAMES.items()},
        "notes": club.notes,
        "zone": club.zone or None,
        "tonight": club.night_of(now).isoformat(),
        "last_night": club.last_night.isoformat() if club.last_night else None,
        "seasons": [
            {
                "period": f"season-{number}",
                "name": each.name,
                "since": each.since,
                "ranks_by": each.ranking.by,
                "points": list(each.ranking.points),
                "best": each.ranking.best or None,
            }
            for number, each in enumerate(club.seasons, 1)
        ],
        "imports": [
            {
                "id": each.version,
                "at": each.at,
                "by": club.people[each.by].name,
                "games": each.games,
            }
            for each in reversed(club.imports)
        ],
        "family": club.family,
        "news": [notice_json(each, language) for each in club.news],
    }


def _in_play(table: Table) -> bool:
    return isinstance(table.phase, Playing)


def _may_play_again(club: Club, table: Table, now: float) -> bool:
    """Reading or closing up a table changes it too, so a finished one goes by its last hand."""
    at = (table.last_play.at if isinstance(table.phase, Finished) else 0) or table.at
    tonights = club.night_of(at) == club.night_of(now) or at > now - STILL_SECONDS
    return offers(table, "rematch") and tonights


def _member(club: Club, member: Member) -> MemberView:
    merged = [each for each in club.groups[member.id] if each.id != member.id]
    return {
        "member": member.id,
        "name": member.name,
        "role": member.role.name.lower(),
        "device": bool(member.device),
        "merged": [{"member": each.id, "name": each.name} for each in merged],
    }


def _requests(club: Club, applicants: Collection[Applicant]) -> list[ClubRequest]:
    at_once = together(club) if applicants else []
    return [
        {
            "request": each.request,
            "member": club.people[each.person].id,
            "name": club.people[each.person].name,
            "singly": each.request not in at_once,
        }
        for each in applicants
    ]


def _table(club: Club, table: Table, language: str) -> ClubTable:
    def who(person: int) -> Sitter:
        each, member = table.people[person], table.member_of(person)
        return {
            "person": person,
            "member": club.known_as(member) if member in club.people else None,
            "name": each.name,
            "bot": each.bot,
            "absent": each.away,
        }

    over, orders = isinstance(table.phase, Finished), table.orders
    seats = [seat for seat in table.phase.seats if seat and seat.state is not SeatState.LEAVING]
    return {
        "table": table.id,
        "tournament": {"tournament": orders.tournament, "number": orders.number}
        if orders
        else None,
        "game": table.game_name,
        "title": table.game.title.say(language),
        "options": table.options,
        "buy_ins": limits_json(table),
        "phase": "playing" if _in_play(table) else "finished" if over else "lobby",
        "host": table.people[table.host].name,
        "most_players": mode_of(table).most_seats(table),
        "closed": table.closed_to_newcomers,
        "players": [who(seat.person) for seat in seats],
        "waiting": [who(person) for person in table.line],
    }


def open_games_json(club: Club, tables: list[Table], language: str) -> list[OpenGame]:
    """The games that are not booked yet, the oldest first."""
    at_tables: list[OpenGame] = [
        {
            "table": each.id,
            "tournament": each.orders.tournament if each.orders else None,
            "game": each.game_name,
            "title": each.game.title.say(language),
            "currency": each.options["currency"],
            "at": each.last_play.at or each.at,
            "players": [person.name for _number, _seat, person in each.seated()],
        }
        for each in filter(_in_play, tables)
    ]
    with_real_cards: list[OpenGame] = [
        {
            "table": min(each.stations),
            "tournament": each.id,
            "game": GAME.name,
            "title": GAME.title.say(language),
            "currency": each.currency or None,
            "at": each.last_hand or each.at,
            "players": [club.people[who].name for who in each.entrants],
        }
        for each in club.tournaments.values()
        if each.in_play and each.real_cards
    ]
    return sorted(at_tables + with_real_cards, key=lambda each: (each["at"], each["table"]))
