"""The fields of a view that are the same for all who read one language."""

from viuda.room.model.ledger import Stake, of_game, units
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.past_hand import told_result
from viuda.room.model.phases import Dealing, Finished, Lobby, Playing
from viuda.room.model.secrets import club_tag
from viuda.room.model.table import Table
from viuda.room.money import buy_ins
from viuda.room.money.standings import standings_json
from viuda.room.people.seating import back_to_lobby
from viuda.room.play.turns import payers
from viuda.room.play.waiting import waiting
from viuda.view_types.board import ResultView
from viuda.view_types.table import (
    ClubOfTable,
    LastGame,
    SharedFields,
    Staked,
    TurnFields,
    Watcher,
)


def last_game_of(table: Table) -> LastGame | None:
    """It stays in the view while the next is played, so that everyone can read it in their time."""
    number, hand = table.counts.games, table.counts.hands
    if isinstance(table.phase, Playing):
        number, hand = number - 1, table.phase.first_hand - 1
    standings = standings_json(table, number)
    return {"number": number, "hand": hand, "standings": standings} if standings else None


def shared_fields(table: Table, last_game: LastGame | None, language: str) -> SharedFields:
    phase = table.phase
    playing = phase if isinstance(phase, Dealing) else None
    finished = phase if isinstance(phase, Finished) else None
    last_deal = phase.tally.last_deal if isinstance(phase, Playing) else False
    standings = last_game["standings"] if finished and last_game else []
    taken = {row["person"]: row["taken"] for row in standings if row["won"]}
    winners = {number: taken[each.id] for number, _seat, each in table.seated() if each.id in taken}
    return {
        "table": table.id,
        "club": _club(table),
        "tournament": None,
        "code": table.code.letters,
        **turn_fields(table, language),
        "game": table.game_name,
        "title": table.game.title.say(language),
        "clockwise": table.game.clockwise_under(table.options),
        "options": table.options,
        "hundredths_of": table.played_in,
        "buy_ins": buy_ins.limits_json(table),
        "most_players": mode_of(table).most_seats(table),
        "phase": "finished" if finished else "playing" if isinstance(phase, Playing) else "lobby",
        "finished": bool(finished),
        "closed": table.closed_to_newcomers,
        "paused": bool(playing and playing.paused),
        "skipping": bool(playing and playing.skipping),
        "last_deal": finished.last_deal if finished else last_deal,
        "one_more": bool(playing and playing.hand.one_more),
        "hand": table.counts.hands,
        "hand_over": playing.match.state.finished if playing else bool(finished),
        "host": table.host,
        "owner": table.hosts.owner,
        "watchers": _watchers(table),
        "helped": [each.id for each in table.people.values() if each.helped and not each.removed],
        "payers": _payers(table),
        "result": _result(table, language),
        "winners": list(winners),
        "staked": _staked(table),
        "prize": next(iter(winners.values()), None),
        "standings": standings if finished else None,
        "last_game": last_game,
        "score": None,
        **mode_of(table).view_fields(table, language),
    }


def turn_fields(table: Table, language: str) -> TurnFields:
    wait = waiting(table)
    return {
        "version": table.version,
        "turn": table.counts.turns,
        "waits_for": wait
        and {"reason": wait.reason, "people": wait.people, "text": wait.text.say(language)},
    }


def _staked(table: Table) -> Staked | None:
    if not isinstance(table.phase, Playing):
        return None
    paid = [each for each in of_game(table.ledger, table.counts.games) if isinstance(each, Stake)]
    return {
        "stakes": sum(each.stakes for each in paid),
        "amount": units(sum(each.hundredths for each in paid)),
    }


def _club(table: Table) -> ClubOfTable | None:
    if table.club_link is None:
        return None
    members = [who for who in table.people if table.member_of(who)]
    return {
        "tag": club_tag(table.club_link.club),
        "title": table.club_link.title,
        "members": members,
    }


def _payers(table: Table) -> list[int] | None:
    """The people who would pay for a game that started now."""
    if isinstance(table.phase, Finished) and offers(table, "rematch"):
        table = back_to_lobby(table, table.phase)
    if not isinstance(lobby := table.phase, Lobby):
        return None
    return [lobby.seats[number].person for number in payers(table, lobby)]


def _watchers(table: Table) -> list[Watcher]:
    seated = {seat.person for seat in table.phase.seats if seat}
    return [
        {"person": person.id, "name": person.name, "waiting": person.id in table.line}
        for person in table.people.values()
        if person.id not in seated
        and not person.removed
        and (person.id in table.line or not person.bot)
    ]


def _result(table: Table, language: str) -> ResultView | None:
    phase = table.phase
    if isinstance(phase, Lobby):
        return None
    # A showdown is public, and in a widow game the hand goes on after it while a rebuy waits.
    if isinstance(phase, Dealing) and not (state := phase.match.state).finished and state.result:
        names = table.names_of(phase.hand.dealt)
        return told_result(table.game_name, state.result, table.counts.hands, names, language)
    return phase.last.told_result(language) if phase.last else None
