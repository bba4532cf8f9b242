"""What a release keeps of an evening's play, for every later release to open.

Run `python -m tests.kept.evening` once for each release, and commit the new folder. An older
folder is never changed.
"""

import json
import random
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.kept.club import club_night
from tests.reliability.forked import viuda
from tests.server import Server, any_move, ok, play_until

FOLDER = Path(__file__).parent
# Wording, addresses and what is on offer may change from release to release.
PASSING = {"text", "why", "title", "url", "can", "seconds_left", "strength", "sizes", "your_hand"}
# A club's version, which rises when it tidies away tables that time has left idle.
PASSING |= {"seen"}
NOBODY_AWAY = {"VIUDA_ABSENT_SECONDS": "3600", "VIUDA_HOST_SECONDS": "3600"}
KEEN = ("rebuy", "knock", "pass")


def lasting(data):
    if isinstance(data, list):
        return [lasting(item) for item in data]
    if not isinstance(data, dict):
        return data
    passing = PASSING | {"name"} if "category" in data else PASSING
    said = {"text": data["text"]} if data.get("kind") in ("chat", "reaction") else {}
    return {name: lasting(value) for name, value in data.items() if name not in passing} | said


def replayed(file):
    status, lines = viuda("replay", str(file), "--json")
    assert status == 0, lines
    return [json.loads(line) for line in lines.splitlines()]


def play(server):
    """The people of each table. No table is left with a bot or a timer about to act."""
    generator, tables = random.Random(1), {}

    def choose(view):
        return any_move(view, generator)

    def mid_hand(number):
        return lambda view: view["finished"] or (view["hand"] >= number and view["legal"])

    host = server.open_table("la-viuda", "Zoë <b>", stake=2.5, open_passing=True, timer=30)
    tables["lobby"] = [host, host.invite("Åsa"), host.invite("Núria", watch=True)]
    host.add_bot("easy")
    for game, options in (("viuda-negra", {}), ("la-viuda", {}), ("stud", {"stack": 12})):
        players = tables[f"{game}-finished"] = server.game(game, 2, ["steady"], **options)
        players[1].act("chat", text='¡Quintilla! 🂡 =1+1 "så"')
        players[0].act("react", reaction="👏")
        play_until(players, choose=choose)
        players = tables[f"{game}-mid-hand"] = server.game(game, 3, stake=0.5)
        play_until(players, mid_hand(2), choose)
    players = tables["stud-paused"] = server.game("stud", 3, limit="pot-limit", open_ended=True)
    # Long enough to be stored whole a second time.
    play_until(players, mid_hand(10), lambda view: "cc")
    players[0].act("pause")
    return tables | comings_and_goings(server)


def comings_and_goings(server):
    """Shares that do not divide, and people who have left, are removed or are on a new device."""
    tables = {}
    ana, bo, cai, dora = players = server.game(people=4, chips=2, stake=0.35)
    for _game in range(2):
        ana.act("last_deal")
        play_until(players)
        ana.act("rematch")
    ana.act("remove", person=dora.person)
    play_until([ana, bo, cai], lambda view: view["hand"] == 4 and view["to_act"] == 0)
    found = ana.invite(key=ana.act("hand_back", person=cai.person)["grant"]["key"])
    tables["handed-back"] = [ana, found, bo, ana.invite("Bo")]

    options = {"open_ended": True, "limit": "no-limit", "stack": 7, "stake": 0.35}
    ana, bo, cai, dora = players = server.game("stud", people=4, **options)
    play_until(players, lambda view: view["hand"] == 2, lambda view: "f")
    bo.act("leave")
    play_until(players, lambda view: view["hand"] == 3, lambda view: "f")
    ana.act("last_deal")
    play_until(players, choose=lambda view: "f")
    tables["left-early"] = players
    return tables


def newer_ways(server):
    """What release 0.1.0 did not have."""
    options = {"jokers": 2, "all_pass": "open", "rebuys": [3], "rebuy_stakes": 2, "clockwise": True}
    ana, bo = players = server.game("la-viuda", chips=1, **options)
    play_until(players, choose=lambda view: next(m for m in KEEN if m in view["legal"]))
    again = ana.invite("Bo")
    ana.act("merge", person=again.person, into=bo.person)
    ana.invite(person=again.person)
    ana.act("rematch")
    tables = {"merged": [ana, again]}

    ana, bo, cai = tables["real-cards"] = server.game(people=3, chips=1, real_cards=True)
    for player in (bo, cai):
        ana.act("paid", seats=[player.seat])
        player.move("rebuy" if player is bo else "leave")
    ana.act("last_deal", now=True)
    bo.act("undo")

    ana, bo = tables["real-chips"] = server.game("stud", real_cards=True)
    bo.act("rebuy")
    ana.act("counts", chips=[120, 180])

    ana, *_others = tables["real-desk"] = server.game("stud", people=6, real_cards=True)
    ana.act("counts", chips=[150, 100, 100, 100, 100, 43], share=True)

    ana, bo = tables["helped"] = server.game()
    ana.act("help", person=bo.person)
    bo.act("settings", face="grandmother")
    ana.act("close_table")
    play_until([ana, bo], lambda view: view["hand"] == 2)

    limits = {"least_buy_in": 10, "most_buy_in": 50, "open_ended": True}
    ana = server.open_table("stud", currency="EUR", blinds=[0.5, 1], stake=20, **limits)
    players = tables["euros"] = [ana, ana.invite("Bo", amount=12.35)]
    ana.start()
    play_until(players, lambda view: view["hand"] == 3, lambda view: "cc")

    ana, bo, _cai = players = server.game("stud", people=3, open_ended=True)
    bo.act("leave")
    play_until(players, lambda view: view["hand"] == 4, lambda view: "f")
    tables["pocket"] = players

    phone = server.open_table()
    abuela, bo = phone.share("Abuela", language="es", text_size=150), phone.invite("Bo")
    phone.start()
    play_until([phone.named(1), abuela, bo], lambda view: view["hand"] == 2)
    ok(bo.post("/seats", person=abuela.person, share=True), 201)
    return tables | {"shared": [phone, bo]}


def keep_a_club(server, folder):
    members, paused, paths = club_night(server)
    answers = {path: lasting(ok(members[0].request("GET", path))) for path in paths}
    # These follow the date.
    del answers[""]["tonight"], answers[""]["tables"]
    club = {"club": members[0].club, "tokens": {each.id: each.token for each in members}}
    (folder / "club.json").write_text(
        json.dumps(club | {"paused": paused, "answers": answers}) + "\n"
    )


def keep(server, folder, tables):
    folder.mkdir()
    expected = {}
    for name, players in tables.items():
        host = players[0]
        dealt = name != "lobby" and not name.startswith("real-")
        paths = ["/ledger", "/hands?before=3"] + (["/hands/1"] if dealt else [])
        asked = [(player, "") for player in (*players[:2], host.spectator())]
        asked += [(host, path) for path in paths]
        expected[name] = {
            "table": host.table,
            "tokens": [player.token for player in players],
            "answers": [[who.token, path, lasting(ok(who.get(path)))] for who, path in asked],
        }
        if dealt:
            record = folder / f"{name}.phhs"
            record.write_bytes(host.get("/record").content)
            expected[name]["replay"] = replayed(record)
    keep_a_club(server, folder)
    assert viuda("backup", str(folder / "viuda.sqlite"), "--db", server.db)[0] == 0
    lines = (f"{json.dumps(name)}: {json.dumps(table)}" for name, table in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "viuda.sqlite"), env=NOBODY_AWAY) as running,
    ):
        keep(running, FOLDER / version("viuda"), play(running) | newer_ways(running))
