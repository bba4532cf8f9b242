"""Differences always make the whole view, and are a small part of its size."""

import json
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from tests.browser.screens import missing
from tests.server import Server, any_move, changed, ok
from viuda.web.differences import changes

PAGE = """
import { readFileSync } from "node:fs";
import { changed } from "#static/page/server/live.js";
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((pair) => changed(...pair))));
"""
NAMES = ("keep", "add", "0", "1", "length", "changes", "constructor", "__proto__")


def anything(chance, depth):
    kind, size = chance.randrange(4 if depth else 1), chance.randrange(4)
    if kind == 0:
        return chance.choice([None, True, False, 2, 2.5, "", "Kd"])
    if kind == 1:
        return [anything(chance, depth - 1) for _each in range(size)]
    return {name: anything(chance, depth - 1) for name in chance.sample(NAMES, size)}


def altered(chance, value):
    if chance.random() < 0.2:
        return anything(chance, 2)
    if isinstance(value, list):
        kept = value[chance.randrange(2) :]
        return [altered(chance, each) for each in kept] + [{}] * chance.randrange(2)
    if isinstance(value, dict):
        return {name: altered(chance, value[name]) for name in value if chance.random() < 0.9}
    return value


def test_a_difference_makes_the_new_value_in_python_and_in_a_page():
    chance = Random(1)
    olds = [{"view": [anything(chance, 3) for _each in range(3)]} for _case in range(2000)]
    news = [{"view": altered(chance, old["view"])} for old in olds]
    pairs = [(old, changes(old, new)) for old, new in zip(olds, news, strict=True)]
    assert [changed(*pair) for pair in pairs] == news
    if not shutil.which("node"):
        missing("Node.js is not installed.")
    command = ["node", "--import", "../scripts/english.js", "--input-type=module", "--eval", PAGE]
    answer = subprocess.check_output(
        command, input=json.dumps(pairs), cwd=Path(__file__).parent, text=True, timeout=60
    )
    assert json.loads(answer) == news


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    database = tmp_path_factory.mktemp("differences") / "viuda.sqlite"
    with Server(database) as server:
        yield server


def caught_up(live, player):
    view = player.view()
    assert live.until(lambda each: each["version"] == view["version"]) == view


@pytest.mark.parametrize(
    ("game", "options"),
    [("viuda-negra", {"chips": 10}), ("la-viuda", {"chips": 10}), ("stud", {"stack": 1000})],
)
def test_a_move_costs_each_of_four_pages_under_1500_bytes_with_a_full_chat(
    own_server, game, options
):
    players, chance, moves, sent = own_server.game(game, people=4, **options), Random(1), 60, 0
    for line in range(50):
        players[line % 4].act("chat", text=f"¿Quién trae la cena el viernes que viene? {line}")
    with ExitStack() as stack:
        lives = [stack.enter_context(each.live(differences=True)) for each in players]
        views = [live.next() for live in lives]
        assert len(views[0]["chat"]) == 50
        for _move in range(moves):
            [(mover, view)] = [
                each for each in zip(players, views, strict=True) if each[1]["legal"]
            ]
            knocks = "knock" in view["legal"] and chance.random() < 0.15
            move = "knock" if knocks else any_move(view, chance)
            answer = mover.post("/moves?brief=true", turn=view["turn"], move=move)
            version, sent = ok(answer)["version"], sent + len(answer.content)
            views = [live.until(lambda each, v=version: each["version"] == v) for live in lives]
            assert views[mover.seat] == mover.view()
        assert views[0]["hand"] > 2
        sent += sum(len(text.encode()) for live in lives for text in live.texts[1:])
    print(game, sent / moves / len(players))
    assert sent / moves / len(players) < 1500


def test_each_new_socket_starts_from_a_whole_view_even_after_a_restart(own_server):
    host = own_server.open_table("stud", open_ended=True)
    bo = host.invite("Bo")

    def fold():
        (host, bo)[host.view()["to_act"]].move("f")

    for meanwhile, change in [
        (lambda: None, lambda: host.act("set_options", game="la-viuda", options={})),
        (lambda: host.act("set_options", game="stud", options={}), host.start),
        (fold, fold),
        (own_server.restart, fold),
        (lambda: host.invite("Cai", watch=True), lambda: host.act("last_deal")),
        (fold, lambda: host.act("lobby")),
    ]:
        meanwhile()
        with bo.live(differences=True) as live:
            caught_up(live, bo)
            change()
            caught_up(live, bo)
        assert ["changes" in json.loads(text) for text in (live.texts[0], live.texts[-1])] == [0, 1]


def test_a_program_that_does_not_ask_for_less_gets_whole_views(own_server):
    players = own_server.game()
    mover = players[players[0].view()["to_act"]]
    with mover.live() as live:
        live.next()
        answer = mover.move("knock")
        live.next()
        assert json.loads(live.texts[-1]) == answer == mover.view()


def test_a_brief_answer_keeps_its_grant(own_server):
    answer = ok(own_server.open_table().post("/actions?brief=true", action="move_device"))
    assert set(answer) == {"version", "grant"}
