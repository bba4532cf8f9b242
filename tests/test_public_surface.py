"""The names, flags, routes and actions that the manual shows, and so later releases must keep."""

import inspect
from operator import attrgetter

import pytest
from typer.main import get_command

import viuda
from tests.routes import served_routes
from viuda.cli.app import app
from viuda.club import actions as club_actions
from viuda.club.tournaments import actions as tournament_actions
from viuda.room.play.actions import all_actions

# A parameter with a default is followed by =, and those after * are given by name.
FUNCTIONS = {
    "Ranker": "deck= wild= * ace_low= jokers=",
    "Ranker.category": "strength",
    "Ranker.explain": "cards",
    "Ranker.strength": "cards",
    "Ranker.strengths": "hands",
    "parse_cards": "text",
    "show_cards": "cards",
    "deal": "game players= * seed= cards= widow= options",
    "start_match": "game players= * seed= options",
    "State.play": "move",
    "State.show": "seat cards=",
    "State.view": "seat= * recall=",
    "View.key": "",
    "View.sample": "seed=",
    "StudView.raise_to": "share_of_pot",
    "Match.buy_in": "seat",
    "Match.call_last_deal": "",
    "Match.next_hand": "away=",
    "Match.play": "move",
    "Match.retire": "seat",
    "Match.worth": "seat",
    "Record": "fields",
    "Record.of": "state names=",
    "Record.of_view": "view names=",
    "Record.replay": "",
    "Record.seen_by": "seat",
    "Record.states": "",
    "parse_records": "content",
    "read_records": "path",
    "write_records": "records",
    "bot_names": "game",
    "make_bot": "name game seed=",
    "play_out": "start bots * seed=",
    "simulate": "game bots deals= * games= seed= threads= cluster= progress= save= options",
    "advise": "view * names= bots= language= seed=",
    "review": "record seat * bots= language= seed=",
    "envs.as_bot": "policy game players= * history= options",
    "envs.env": "game players= * episode= most_hands= render_mode= history= options",
    "envs.batch": "game players= * size= seed= history= opponents= options",
}
ATTRIBUTES = {
    "Card": "rank suit face joker",
    "Category": "HIGH_CARD PAIR TWO_PAIR THREE_OF_A_KIND STRAIGHT FLUSH FULL_HOUSE FOUR_OF_A_KIND"
    " STRAIGHT_FLUSH ROYAL_FLUSH FIVE_OF_A_KIND",
    "Explanation": "cards stands_for category strength name wilds",
    "Move": "verb cards amount",
    "Event": "kind seat cards down amount",
    "Pot": "chips contenders winners shares",
    "Result": "reason hands winners losers pots wild",
    "State": "to_act legal_moves finished stacks cards events result",
    "View": "game you hand order dealer stacks cards to_act legal_moves ranker events"
    " finished result",
    "WidowView": "widow widow_open knocker centre wild rebuys moves_made passes",
    "StudView": "limit blinds deck ace_low round live bets pot call min_to max_to",
    "Match": "state number stacks stakes finished winners",
    "Record": "fields names chip",
    "Simulation": "game deals games seed seconds moves_per_deal measure bots",
    "Advice": "move value error reason text as_good",
    "Decision": "action move best value cost error mistake as_good text reason",
    "BotScore": "name score ci",
    "RecordError": "action",
    "BotError": "record",
}
ERRORS = {
    "ViudaError": Exception,
    "MalformedError": ValueError,
    "IllegalError": ValueError,
    "MissingExtraError": ImportError,
    "RecordError": Exception,
    "BotError": Exception,
}
COMMANDS = {
    "serve": "--host --port --db --public-url --host-key --share --open --offer-restore",
    "backup": "destination --db",
    "restore": "backup --db",
    "prune": "--older-than --db --dry-run --clubs",
    "organiser": "club --name --url --db",
    "play": "game --players --bots --name --lang --rule --limit --learning --hands --save --seed"
    " --pace",
    "bot": "url --bot --name --token",
    "rank": "hands --wild --deck --jokers --json",
    "replay": "file --seat --json",
    "review": "file --seat --seed --json",
    "odds": "game hands --deck --dead --widow --players --wild --centre --knocked --seat"
    " --jokers --rule --seed --json",
    "frequencies": "--wild --deck --jokers --json",
    "simulate": "game --bots --deals --wild --limit --rule --seed --threads --cluster --save"
    " --json --games",
}
ROUTES = {
    "GET": "/healthz /api/games /api/codes/{code} ~ ~/record ~/hands ~/hands/{hand} ~/ledger"
    " ~/ledger.csv ~/hint ~/review ~/wild"
    " ~/people ~/device / /judge /rules/{game} /strategy /t/{table} /t/{table}/tv"
    " /t/{table}/qr.svg /t/{table}/look /drill ~/tournament /lesson/{game} /rules/{game}/sheet",
    "POST": "/api/tables /api/judge ~/seats ~/key ~/device ~/start ~/moves ~/actions"
    " /api/settings"
    " ~/payments"
    " /api/drills/{game} /api/drills/{game}/moves ~/hands/{hand}/practice",
    "PUT": "/api/tunnel",
    "DELETE": "~ ~/request /api/tunnel",
    "WS": "~/live",
}
CLUB_ROUTES = {
    "GET": "/c/{club} ~ ~/invitation ~/device ~/ledger ~/ledger.csv ~/nights ~/entries ~/schedule"
    " ~/tournaments/{tournament}",
    "POST": "/api/clubs ~/members ~/namesakes ~/key ~/device ~/actions ~/tables ~/entries"
    " ~/tournaments ~/tournaments/{tournament}/start ~/tournaments/{tournament}/actions",
    "PUT": "~/tables/{table}",
    "DELETE": "~ ~/request",
    "WS": "~/live",
}
CLUB_ACTIONS = (
    "rename move_device leave add_member remove hand_back let_in turn_away merge unmerge"
    " make_organiser make_member new_invitation set_rules set_club new_season rename_season"
)
TOURNAMENT_ACTIONS = "enter withdraw sit_out start pause resume last_deal call_off out rebuy undo"
TABLE_ACTIONS = (
    "chat react continue show rematch sit leave sit_out sit_in rebuy return move_device start"
    " add_bot set_options order_seats pause resume deal last_deal lobby remove stand_in"
    " buy_in skip decline_rebuy hand_back make_host let_in turn_away merge settings unshare"
    " paid undo dealer counts draw_seats close_table open_table help"
)


def test_the_library_has_exactly_these_names():
    names = {name.split(".")[0] for name in (*FUNCTIONS, *ATTRIBUTES, *ERRORS)}
    assert set(viuda.__all__) == set(dir(viuda)) == names | {"__version__"}
    assert viuda.__version__[0].isdigit()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_keeps_its_parameters(name):
    words = []
    for parameter in inspect.signature(attrgetter(name)(viuda)).parameters.values():
        if parameter.kind == parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words.append(parameter.name + "=" * (parameter.default is not parameter.empty))
    assert " ".join(word for word in words if word != "self") == FUNCTIONS[name]


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_a_class_keeps_its_attributes(name):
    kind = getattr(viuda, name)
    declared = [field for base in kind.__mro__ for field in inspect.get_annotations(base)]
    assert set(ATTRIBUTES[name].split()) <= {*dir(kind), *declared}


@pytest.mark.parametrize("name", ERRORS)
def test_an_error_is_caught_as_before(name):
    assert {viuda.ViudaError, ERRORS[name]} <= set(getattr(viuda, name).__mro__)


def test_the_commands_keep_their_arguments_and_flags():
    commands = get_command(app).commands
    found = {name: {each.opts[0] for each in command.params} for name, command in commands.items()}
    assert found == {name: set(flags.split()) for name, flags in COMMANDS.items()}


def test_the_server_keeps_its_routes_and_actions():
    pinned = {
        (method, path.replace("~", start))
        for start, routes in (("/api/tables/{table}", ROUTES), ("/api/clubs/{club}", CLUB_ROUTES))
        for method, paths in routes.items()
        for path in paths.split()
    }
    assert pinned <= served_routes()
    assert set(TOURNAMENT_ACTIONS.split()) == set(tournament_actions.ACTIONS)
    assert set(TABLE_ACTIONS.split()) == set(all_actions())
    assert set(CLUB_ACTIONS.split()) == {*club_actions.ACTIONS, *club_actions.ORGANISER_ACTIONS}
