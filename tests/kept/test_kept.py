import json
import shutil
import tomllib

import pytest

from tests.clubs import Member, Tournament
from tests.kept.evening import FOLDER, NOBODY_AWAY, replayed
from tests.reliability.forked import ForkedServer, viuda
from tests.server import Player, eventually, ok, play_until

RELEASES = sorted(file.parent for file in FOLDER.glob("*/expected.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def tables_of(release):
    return json.loads((release / "expected.json").read_text())


def cut_to(expected, found):
    """`found` without the fields that a later release has added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {name: cut_to(expected[name], found[name]) for name in expected if name in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return [cut_to(*pair) for pair in zip(expected, found, strict=True)]
    return found


def without_bots(ledger):
    """Releases up to 0.2.0 had people pay bots. In their kept games, only those lines must go."""
    bots = {each["name"] for each in ledger["people"] if each["bot"]}
    return [each for each in ledger["payments"] if not bots & {each["from"], each["to"]}]


def test_the_first_release_is_kept():
    assert RELEASES[0].name == "0.1.0"


@each_release
def test_kept_records_replay_as_they_did(release):
    for name, table in tables_of(release).items():
        if "replay" in table:
            assert cut_to(table["replay"], replayed(release / f"{name}.phhs")) == table["replay"]


@each_release
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_kept_database_opens_whole_and_every_table_plays_on(release, kind, tmp_path, request):
    db = str(shutil.copyfile(release / "viuda.sqlite", tmp_path / "viuda.sqlite"))
    if kind == "postgres":
        file, db = db, request.getfixturevalue("postgres").emptied()
        assert viuda("backup", db, "--db", file)[0] == 0
    with ForkedServer(db, env=NOBODY_AWAY) as server:
        for name, table in tables_of(release).items():
            for token, path, expected in table["answers"]:
                found = ok(Player(server, table["table"], token).get(path))
                if path == "/ledger":
                    expected["payments"] = without_bots(expected)
                assert cut_to(expected, found) == expected, (name, path)
            players = [Player(server, table["table"], token) for token in table["tokens"]]
            if "replay" in table:
                expected = tomllib.loads((release / f"{name}.phhs").read_text(encoding="utf-8"))
                assert cut_to(expected, tomllib.loads(players[0].get("/record").text)) == expected
            play_on(players)
        if (release / "club.json").exists():
            check_the_club(server, json.loads((release / "club.json").read_text()), release.name)


def assert_settled_up(ledger, were, members):
    """Release 0.2.0 listed only those who had paid for a longer period than the one asked for."""
    owing = {row["member"] for row in ledger["people"] if row["due"]}
    assert ledger["settled_up"] == [m["member"] for m in members if m["member"] not in owing]
    assert set(were) <= set(ledger["settled_up"])


def check_the_club(server, kept, release):
    members = [
        Member(server, kept["club"], token, int(who)) for who, token in kept["tokens"].items()
    ]
    for path, expected in kept["answers"].items():
        found = ok(members[0].request("GET", path))
        if "settled_up" in expected and release == "0.2.0":
            assert_settled_up(found, expected.pop("settled_up"), kept["answers"][""]["members"])
        if path.startswith("/tournaments/") and expected["finished"]:
            expected.pop("undo", None)  # It is on offer only that night.
        # Opening the club may tidy its list of tables, which is a change.
        assert cut_to(expected, found) | {"version": 0} == expected | {"version": 0}, path
    tournament = Tournament(members, key=kept["paused"])
    games = members[0].ledger(currency="EUR")["games"]
    tournament.act("resume")
    tournament.act("last_deal")
    for table in tournament.tables():
        play_until(table, lambda view: view["hand_over"], lambda view: "cc")
    eventually(lambda: tournament.view()["finished"])
    assert sum(each["chips"] for each in tournament.view()["players"]) == 100 * len(members)
    assert members[0].ledger(currency="EUR")["games"] == games + 1


def play_on(players):
    host, view = players[0], players[0].view()
    if view["phase"] == "lobby":
        host.start()
    elif view["finished"]:
        host.act("rematch")
    elif view["paused"]:
        host.act("resume")
    if score := host.view().get("score"):
        host.act("undo" if score["undo"] else "lobby")
        return
    hand = host.view()["hand"]
    players += [host.named(each["person"]) for each in host.view()["sharing"]]
    play_until(players, lambda now: now["result"] and now["result"]["hand"] >= hand)
