from random import Random

import pytest

from tests.server import Server, any_move, ok, play_until, refused
from viuda.records import parse_records

SHORT_GAMES = [
    ("viuda-negra", {"chips": 2}),
    ("la-viuda", {"chips": 1, "wilds": True, "open_passing": True}),
    ("stud", {"limit": "no-limit", "stack": 20}),
    ("stud", {"limit": "limit", "stack": 8, "blinds_double": 2}),
]


@pytest.mark.parametrize(("game", "options"), SHORT_GAMES)
def test_two_people_and_a_bot_play_to_a_winner_and_the_record_replays(server, game, options):
    players, generator = server.game(game, bots=["easy"], **options), Random(1)
    end = play_until(players, choose=lambda view: any_move(view, generator))
    [winner] = end["winners"]
    assert [seat for seat, each in enumerate(end["seats"]) if each["chips"]] == [winner]
    for reader in (*players, players[0].spectator()):
        records = parse_records(reader.get("/record").content)
        assert len(records) == end["hand"]
        assert all(record.replay().finished for record in records)
    ledger = ok(players[0].get("/ledger"))
    assert ledger["people"][0]["name"] == end["seats"][winner]["name"]
    assert (
        ledger["people"][0]["taken"] == sum(p["stakes"] for p in ledger["people"]) == end["prize"]
    )


def test_opening_a_table_seats_its_host_and_gives_an_invitation(server):
    opened = ok(server.http.post("/api/tables", json={"game": "stud", "name": "Ana"}), 201)
    assert opened["seat"] == 0
    assert opened["url"] == f"{server.url}/t/{opened['table']}"
    assert server.http.get(f"{opened['url']}/qr.svg").text.count("<svg") == 1


def test_a_refused_move_says_why_and_changes_nothing(server):
    players = server.game()
    before = players[0].view()
    mover, other = players[before["to_act"]], players[1 - before["to_act"]]
    turn = before["turn"]
    assert refused(mover.spectator().post("/moves", turn=turn, move="knock")) == (401, "bad_token")
    assert refused(other.post("/moves", turn=turn, move="knock")) == (403, "not_your_turn")
    assert refused(other.post("/moves", turn=turn + 1, move="knock")) == (409, "stale_turn")
    assert refused(mover.post("/moves", turn=turn, move="pass")) == (422, "no_pass")
    assert refused(mover.post("/moves", turn=turn, move="dance")) == (422, "unknown_move")
    assert refused(mover.post("/moves", move="knock")) == (422, "bad_request")
    assert players[0].view() == before
    assert mover.move("knock", turn)["turn"] == turn + 1
    assert refused(mover.post("/moves", turn=turn, move="knock")) == (409, "stale_turn")


def test_a_socket_gets_its_view_at_once_and_at_every_change(server):
    host = server.open_table()
    with host.live() as own, host.spectator().live() as watcher:
        assert own.next() == host.view()
        assert watcher.next()["me"] is None
        host.invite("Bo")
        assert [seat["name"] for seat in own.next()["seats"]] == ["Ana", "Bo"]
        host.start()
        assert own.next() == host.view()
        seen = watcher.until(lambda view: view["phase"] == "playing")
        assert [seat["cards"] for seat in seen["seats"]] == [["??"] * 5] * 2
        own.socket.send('{"ping": 7}')
        assert own.next() == {"pong": 7}


def test_after_a_restart_every_table_is_as_it_was_and_its_bots_go_on(tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server:
        tables = [server.game(game, people=3, **options) for game, options in SHORT_GAMES]
        for players in tables:
            players[1].act("chat", text="¡Suerte!")
            play_until(players, lambda view: view["turn"] >= 4 or view["finished"])
        before = [player.view() for players in tables for player in players]
        host = server.open_table(watch=True, pace=0.05, chips=2)
        for _bot in range(3):
            host.add_bot()
        host.start()
        server.restart()
        assert [player.view() for players in tables for player in players] == before
        assert host.wait_for(lambda view: view["finished"])["winners"]


def test_turn_never_resets_even_at_a_rematch(server):
    players = server.game(chips=1)
    end = play_until(players)
    again = players[0].act("rematch")
    assert (again["phase"], again["turn"], again["hand"]) == (
        "playing",
        end["turn"],
        end["hand"] + 1,
    )
    assert again["events"][0]["id"] == end["events"][-1]["id"] + 1


def test_real_cards_after_dealt_ones_leave_the_past_hands_in_reach(server):
    ana, bo = players = server.game(chips=1, rebuys=[], stake=5)
    dealt = play_until(players)
    assert refused(ana.get("/wild")) == (409, "not_now")
    ana.act("lobby")
    ana.act("set_options", options={"real_cards": True, "chips": 2})
    ana.start()
    for seats in [[]] * 21 + [[bo.seat]]:
        bo.act("paid", seats=seats)
    assert ok(ana.spectator().get("/wild"))["wild"] == "A"
    assert ana.act("paid", seats=[bo.seat])["winners"] == [ana.seat]
    assert ok(ana.get("/hands"))["hands"][0]["hand"] == dealt["hand"]
    assert len(parse_records(ana.get("/record").content)) == dealt["hand"]
    assert [row["games"] for row in ok(ana.get("/ledger"))["people"]] == [2, 2]
