"""Every route, of the API and of the pages. A server and a browser's worker read the same table."""

from functools import partial

from viuda.service import (
    access,
    club_imports,
    club_ledger,
    clubs,
    coach,
    games,
    history,
    joining,
    judge,
    practice,
    table_ledger,
    tables,
    tournaments,
)
from viuda.web import cookies
from viuda.web.api import Handler, api
from viuda.web.network import network_help
from viuda.web.pages import club, drill, front, rules, static_files, strategy, table, tournament
from viuda.web.pages.judge import judge_page
from viuda.web.pages.lesson import lesson_page
from viuda.web.sockets import Feed

TABLE = "/api/tables/{table}"
CLUB = "/api/clubs/{club}"


def _of_tables_and_clubs(place: str) -> dict[str, Handler]:
    return {
        f"GET {place}/device": cookies.recall_token,
        f"POST {place}/device": cookies.keep_token,
        f"POST {place}/key": api(access.read_key),
        f"DELETE {place}/request": api(access.withdraw_request),
    }


# The first that fits is taken. `{name}` is one part of a path, and `{name*}` all that is left.
ROUTES: dict[str, Handler] = {
    # Tables
    f"POST {TABLE}/moves": api(tables.make_move),
    f"GET {TABLE}": api(tables.view_table),
    "POST /api/tables": api(tables.open_table, 201),
    f"DELETE {TABLE}": api(tables.delete_table),
    f"POST {TABLE}/start": api(tables.start_game),
    f"POST {TABLE}/actions": api(tables.take_action),
    f"GET {TABLE}/wild": api(tables.what_is_wild),
    "GET /api/codes/{code}": api(tables.find_code),
    f"POST {TABLE}/seats": api(joining.join_table, 201),
    f"GET {TABLE}/people": api(joining.find_namesakes),
    **_of_tables_and_clubs(TABLE),
    f"GET {TABLE}/record": api(history.download_record),
    f"GET {TABLE}/hands": api(history.list_hands),
    f"GET {TABLE}/hands/{{hand}}": api(history.replay_hand),
    f"GET {TABLE}/ledger": api(table_ledger.show_ledger),
    f"GET {TABLE}/ledger.csv": api(table_ledger.download_ledger),
    f"POST {TABLE}/payments": api(table_ledger.mark_payment, 201),
    # Learning
    f"GET {TABLE}/hint": api(coach.give_hint),
    f"GET {TABLE}/review": api(coach.give_review),
    f"POST {TABLE}/hands/{{hand}}/practice": api(practice.try_again),
    "POST /api/drills/{game}": api(practice.deal_drill),
    "POST /api/drills/{game}/moves": api(practice.play_drill),
    "POST /api/judge": api(judge.judge),
    # Clubs
    "POST /api/clubs": api(clubs.found_club, 201),
    f"GET {CLUB}": api(clubs.view_club),
    f"DELETE {CLUB}": api(clubs.delete_club),
    f"POST {CLUB}/actions": api(clubs.take_action),
    f"GET {CLUB}/invitation": api(clubs.show_invitation),
    f"POST {CLUB}/members": api(clubs.join_club, 201),
    f"POST {CLUB}/namesakes": api(clubs.find_namesakes),
    **_of_tables_and_clubs(CLUB),
    f"POST {CLUB}/tables": api(clubs.open_table, 201),
    f"PUT {CLUB}/tables/{{table}}": api(clubs.bring_table),
    f"GET {CLUB}/ledger": api(club_ledger.show_ledger),
    f"GET {CLUB}/ledger.csv": api(club_ledger.download_ledger),
    f"GET {CLUB}/nights": api(club_ledger.list_nights),
    f"GET {CLUB}/entries": api(club_ledger.list_entries),
    f"POST {CLUB}/entries": api(club_ledger.make_entry, 201),
    f"GET {CLUB}/champions": api(club_ledger.list_champions),
    f"GET {CLUB}/members/{{member}}": api(club_ledger.show_member),
    f"GET {CLUB}/games.csv": api(club_imports.download_games),
    f"POST {CLUB}/imports": api(club_imports.import_results),
    f"DELETE {CLUB}/imports/{{number}}": api(club_imports.take_import_back),
    # Tournaments
    f"GET {CLUB}/schedule": api(tournaments.suggest_schedule),
    f"POST {CLUB}/tournaments": api(tournaments.set_up, 201),
    f"GET {CLUB}/tournaments/{{tournament}}": api(tournaments.view_tournament),
    f"POST {CLUB}/tournaments/{{tournament}}/start": api(tournaments.start),
    f"POST {CLUB}/tournaments/{{tournament}}/actions": api(tournaments.take_action),
    f"GET {TABLE}/tournament": api(tournaments.view_from_a_table),
    # The card room itself
    "GET /healthz": api(games.check_health),
    "GET /api/games": api(games.list_games),
    "POST /api/settings": cookies.keep_setting,
    "GET /api/network": network_help.home_network,
    "PUT /api/tunnel": network_help.open_tunnel,
    "DELETE /api/tunnel": network_help.close_tunnel,
    "GET /api/origin": network_help.check_origin,
    # Pages
    "GET /static/{file*}": static_files.static_file,
    "GET /": front.front_page,
    "GET /judge": judge_page,
    "GET /strategy": strategy.strategy_page,
    "GET /rules/{game}": rules.rules_page,
    "GET /rules/{game}/sheet": partial(rules.rules_page, printed=True),
    "GET /lesson/{game}": lesson_page,
    "GET /drill": drill.drills_page,
    "GET /drill/{game}": drill.drill_page,
    "GET /drill/{game}/mistakes": partial(drill.drill_page, own=True),
    "GET /progress": drill.progress_page,
    "GET /t/{table}": table.table_page,
    "GET /t/{table}/tv": partial(table.table_page, screen="tv"),
    "GET /t/{table}/look": partial(table.table_page, screen="look"),
    "GET /t/{table}/qr.svg": table.invitation_qr,
    "GET /t/{table}/rules": rules.table_rules_page,
    "GET /t/{table}/rules/sheet": partial(rules.table_rules_page, printed=True),
    "GET /t/{table}/tournament": tournament.television_page,
    "GET /c/{club}": club.club_page,
    "GET /c/{club}/tournaments/new": tournament.planning_page,
    "GET /c/{club}/tournaments/{tournament}": tournament.tournament_page,
}
FEEDS: dict[str, Feed] = {
    f"WS {TABLE}/live": tables.follow_table,
    f"WS {CLUB}/live": clubs.follow_club,
}
