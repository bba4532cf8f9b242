from tests.reliability.forked import ForkedServer, viuda
from tests.server import eventually, play_until
from tests.store.logs import run_sql


def seen_by(players):
    return [
        ({**player.view(), "url": None}, player.get("/record").text, player.get("/ledger").text)
        for player in players
    ]


def test_a_live_server_is_backed_up_and_pruned_and_the_backup_plays_on(tmp_path):
    backup = str(tmp_path / "friday.sqlite")
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        players, recent = server.game(), server.open_table()
        play_until(players, lambda view: view["hand"] == 2)
        then = seen_by(players)
        assert viuda("backup", backup, "--db", server.db) == (0, f"Copied 2 tables to {backup}")

        run_sql(server.db, f"UPDATE card_tables SET at = 0 WHERE id = '{players[0].table}'")
        prune = ("prune", "--older-than", "30", "--db", server.db)
        assert viuda(*prune, "--dry-run") == (0, "Would delete 1 table and keep 1.")
        assert viuda(*prune) == (0, "Deleted 1 table and kept 1.")
        eventually(lambda: players[0].get().status_code == 404)
        assert recent.invite("Bo").seat == 1

    with ForkedServer(backup) as restored:
        players = [player.through(restored) for player in players]
        assert seen_by(players) == then
        assert play_until(players)["winners"]
