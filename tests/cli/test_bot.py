"""`viuda bot` against a real server."""

import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

import viuda as library
from tests.club.tournament_night import fold
from tests.command import viuda
from tests.server import PATIENCE, Server, play_until, quick_move
from viuda.bots.remote_table import RemoteTable, UnreachableError
from viuda.bots.seated_bot import SeatedBot
from viuda.games.wire import view_from_json
from viuda.records.actions import apply_action

EXAMPLE = Path(__file__).parents[2] / "examples" / "mybot.py"
SHORT = {"viuda-negra": {"chips": 2}, "la-viuda": {"chips": 2}, "stud": {"stack": 12}}
SLOW_TO_END = {"viuda-negra": {"chips": 5}, "la-viuda": {"chips": 5}, "stud": {}}


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def link(host):
    return f"{host.server.url}/t/{host.table}"


def cheaply(view):
    return fold(view) if view["game"] == "stud" else quick_move(view)


def started_with(host, *flags):
    """Run the command, and start the game once its bot has sat down."""
    with ThreadPoolExecutor(1) as pool:
        seats = len(host.view()["seats"])
        starting = pool.submit(
            lambda: host.wait_for(lambda view: len(view["seats"]) > seats) and host.start()
        )
        ran = viuda("bot", link(host), *flags)
        starting.result()
    return ran


@pytest.mark.parametrize("game", SHORT)
def test_a_bot_plays_a_whole_game_and_is_handed_what_the_engine_would_hand_it(server, game):
    host = server.open_table(game, watch=True, **SHORT[game])
    host.add_bot("easy")
    host.add_bot("easy")
    seat, views, easy = host.invite("Mine"), [], library.make_bot("easy", game, seed=1)
    before = seat.view()
    host.start()

    def noting(view):
        views.append(view)
        return easy(view)

    ends, last_views = [], []
    noting.hand_over = ends.append
    end = SeatedBot(RemoteTable(link(host), "en", seat.token), noting, print, before).play()
    assert end["finished"] and views
    due = []
    for record in library.parse_records(seat.get("/record").text):
        names = [at["name"] for at in end["seats"]]
        order = [names.index(name) for name in record.names]
        state = record.replay().setup.seated(order, len(names)).begin()
        for action in record.fields["actions"]:
            if state.to_act == seat.seat:
                due.append(state.view(seat.seat))
            action = re.sub(r"\bp(\d)", lambda p, to=order: f"p{to[int(p[1]) - 1] + 1}", action)
            state = apply_action(state, action)
        last_views += [state.view(seat.seat)] if seat.seat in order else []
    assert views == due
    assert ends and all(view in last_views for view in ends)
    assert len({view.key() for view in ends}) == len(ends) == len(last_views)
    assert pickle.loads(pickle.dumps(views)) == views


@pytest.mark.parametrize("game", SHORT)
def test_a_bot_is_told_of_the_hands_that_ended_while_it_was_not_connected(server, game):
    players = ana, bo = server.game(game, bots=["easy"], pace=0.01, **SLOW_TO_END[game])
    ends, due = [], []

    def play_a_hand():
        play_until(players, lambda view: view["hand_over"], cheaply)
        return view_from_json(bo.view())

    play_a_hand()
    before = bo.view()
    for _hand in range(2):
        ana.act("deal")
        due.append(play_a_hand())
    ana.act("last_deal")

    listening = SimpleNamespace(hand_over=ends.append)
    SeatedBot(RemoteTable(link(ana), "en", bo.token), listening, print, before).play()
    assert ends == due
    assert [view.bots for view in ends] == [view.bots for view in due]


@pytest.mark.parametrize(
    ("game", "then", "now"),
    [
        ("viuda-negra", {"jokers": 2, "clockwise": True}, {"jokers": 0, "clockwise": False}),
        ("la-viuda", {"jokers": 0}, {"jokers": 2}),
        ("stud", {"ace_low": False}, {"ace_low": True}),
        ("stud", {"ace_low": True}, {"ace_low": False}),
    ],
)
def test_a_missed_hand_is_told_under_the_house_rules_that_it_was_played_by(server, game, then, now):
    players = ana, bo = server.game(game, pace=60, **SLOW_TO_END[game], **then)
    before, ends = bo.view(), []

    def play_the_last_hand():
        ana.act("last_deal")
        play_until(players, choose=cheaply)
        return view_from_json(bo.view())

    due = [play_the_last_hand()]
    ana.act("lobby")
    ana.act("set_options", options=now)
    ana.start()
    due.append(play_the_last_hand())

    listening = SimpleNamespace(hand_over=ends.append)
    SeatedBot(RemoteTable(link(ana), "en", bo.token), listening, print, before).play()
    assert ends == due


def test_the_example_bot_joins_by_the_invitation_and_tells_who_won(server):
    host = server.open_table(watch=True, chips=1)
    host.add_bot("random")
    ran = started_with(host, "--bot", f"{EXAMPLE}:play")
    view = host.view()
    assert (ran.status, ran.err, view["seats"][1]["name"]) == (0, "", "mybot")
    assert ran.out.endswith(f"Won by: {view['seats'][view['winners'][0]]['name']}.\n")


def test_a_bot_names_a_winner_who_has_left_their_seat(server, tmp_path):
    (file := tmp_path / "timid.py").write_text(
        "def play(view):\n    return 'f' if 'f' in view.legal_moves else 'cc'\n"
    )
    host = server.open_table("stud", open_ended=True, pace=0.01)

    def win_and_leave():
        host.wait_for(lambda view: view["phase"] == "playing")
        play_until([host], lambda view: view["hand_over"])
        host.act("leave")
        host.act("last_deal")

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(win_and_leave)
        ran = started_with(host, "--bot", file)
        playing.result()
    assert host.view()["winners"] == []
    assert ran.out.endswith("Won by: Ana.\n")


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (faulty.py:2)"),
        ("'swap 2c 2c'", 'played "swap 2c 2c": 2♣ appears twice.'),
        ("None", 'played "None": A move is text'),
    ],
)
def test_a_faulty_bot_is_reported_with_its_hand_and_can_take_its_seat_back(
    server, tmp_path, body, why
):
    (file := tmp_path / "faulty.py").write_text(f"def play(view):\n    return {body}\n")
    host = server.open_table(watch=True, chips=1)
    host.add_bot("random")
    ran = started_with(host, "--bot", file)
    assert ran.status == 1 and why in ran.err
    (record,) = library.parse_records(ran.err.split("\n\n", 1)[1])
    assert record.names[record.replay().to_act] == "faulty"
    again = viuda("bot", link(host), "--bot", "steady", re.search(r"--token=\S+", ran.err)[0])
    assert (again.status, host.view()["finished"]) == (0, True)


def test_a_bot_continues_between_hands_and_survives_a_restart(tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server:
        host = server.open_table("stud", pace=0.01, limit="no-limit")
        command = [sys.executable, "-m", "viuda", "bot", link(host), "--bot", "caller"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as bot:
            try:
                host.wait_for(lambda view: len(view["seats"]) == 2)
                host.start()
                play_until([host], lambda view: view["hand_over"], lambda _view: "cc")
                server.restart()
                host.act("continue")
                host.wait_for(lambda view: view["hand"] == 2)
                host.act("last_deal")
                play_until([host], choose=lambda _view: "cc")
                assert (bot.wait(PATIENCE), bot.stderr.read()) == (0, b"")
            finally:
                bot.kill()
        lost = SeatedBot(RemoteTable(link(host), "en", host.token), None, print, host.view())
        server.kill()
        with pytest.raises(UnreachableError):
            lost.play(patience=0.2)


def test_a_link_that_moves_a_seat_hands_it_to_the_bot(server):
    (host,) = server.game(people=1, bots=["random"], chips=1)
    key = host.act("move_device")["grant"]["key"]
    assert viuda("bot", f"{link(host)}#key={key}", "--bot", "steady").status == 0
    view = host.spectator().view()
    assert (view["finished"], len(view["seats"])) == (True, 2)


@pytest.mark.parametrize(
    ("address", "flags", "why"),
    [
        ("{server}", [], "not a table's link"),
        ("file:///t/x", [], "not a table's link"),
        ("{server}/t/nosuchtable", [], "no such table"),
        ("{link}", ["--bot", "wizard"], 'no bot "wizard"'),
        ("{link}", ["--bot", "missing.py"], "no file"),
        ("{link}", ["--token", "wrong"], "does not know"),
    ],
)
def test_a_bot_that_cannot_play_takes_no_seat(server, address, flags, why):
    host = server.open_table()
    ran = viuda("bot", address.format(server=server.url, link=link(host)), "--bot", "easy", *flags)
    assert (ran.status, len(host.view()["seats"])) == (1, 1)
    assert why in ran.err.lower()
