"""The command line and a club: the way back for an organiser, backup and prune."""

import re

from tests.clubs import Tournament, found
from tests.reliability.forked import ForkedServer, viuda
from tests.server import eventually, ok, refused
from tests.store.logs import run_sql


def key_in(said):
    return re.search(r"^http://cards\.example/c/\w{24}#key=(\S+)$", said, re.MULTILINE)[1]


def test_a_sole_organiser_gets_back_in_by_the_command_line_while_the_server_runs(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        rescue = ("organiser", "--db", server.db, "--url", "http://cards.example")
        assert viuda(*rescue) == (0, "There are no clubs in this database.")
        lost, _other = found(server, "Els Dijous"), found(server, "Jul", "Åsa")
        bo, host = lost.invite("Bo"), lost.open_table()
        assert viuda(*rescue)[1].splitlines()[0] == f"{lost.club}  Els Dijous  (Ana)"
        assert viuda(*rescue, "Poker")[0] == 1

        again = lost.invite(key=key_in(viuda(*rescue, " els  dijous")[1]))
        assert again.view()["me"]["organiser"]
        assert "delete" in again.at(host).view()["me"]["can"]
        assert refused(lost.get()) == refused(host.get()) == (401, "bad_token")
        assert [each["notice"] for each in bo.view()["news"]][-2:] == ["rescued", "moved"]

        heir = lost.invite(key=key_in(viuda(*rescue, again.view()["url"], "--name", "bo")[1]))
        assert (heir.id, heir.view()["me"]["organiser"]) == (bo.id, True)
        assert viuda(*rescue, lost.club) == (1, "Say with --name which you mean, of Ana and Bo.")


def test_pruning_beside_a_server_books_a_game_in_play_and_spares_a_tournament(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        ana = found(server)
        host = ana.open_table("stud", real_cards=True, currency="EUR", stake=20)
        (bo := ana.invite("Bo")).sit(host)
        host.start()
        host.act("counts", chips=[500, None])
        tournament = Tournament([ana, bo]).start()
        said = viuda("prune", "--older-than", "0", "--clubs", "--db", server.db)
        assert said == (0, "Deleted 1 table and kept 1.\nDeleted 0 clubs and kept 1.")
        eventually(lambda: host.get().status_code == 404)
        assert (ana.balances(), ana.ledger()["games"]) == ({"Ana": -15, "Bo": 15}, 1)
        assert tournament.view()["stage"] == "running"


def test_pruning_spares_chips_that_are_yet_to_be_counted_and_their_club(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        ana = found(server)
        ana.invite("Bo").sit(host := ana.open_table("stud", real_cards=True))
        host.start()
        said = viuda("prune", "--older-than", "0", "--clubs", "--db", server.db)
        assert said == (0, "Deleted 0 tables and kept 1.\nDeleted 0 clubs and kept 1.")


def test_a_tournaments_table_that_has_lost_its_club_closes_and_can_be_deleted(tmp_path):
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        ana = found(server)
        [players] = Tournament([ana, ana.invite("Bo")]).start().tables()
        run_sql(server.db, "UPDATE card_tables SET sequence = -1 WHERE id LIKE 'club:%'")
        eventually(lambda: players[0].view()["finished"])
        host = next(each for each in players if each.token == ana.token)
        assert host.request("DELETE").status_code == 204


def test_a_club_is_backed_up_into_postgres_and_pruned_only_on_request(tmp_path, postgres):
    def seen_by(member):
        paths = ("/ledger", "/nights", "/entries")
        return [ok(member.get(path, plot=True)) for path in paths]

    url = postgres.emptied()
    with ForkedServer(tmp_path / "viuda.sqlite") as server:
        ana = found(server)
        ana.play(bo := ana.invite("Bo"))
        ana.enter("correction", amounts={ana.id: 1, bo.id: -1})
        then = seen_by(bo)
        assert viuda("backup", url, "--db", server.db)[1].endswith("also holds 1 club.")

        prune = ("prune", "--older-than", "0", "--db", server.db)
        assert viuda(*prune)[1] == "Deleted 1 table and kept 0.\nDeleted 0 clubs and kept 1."
        assert seen_by(bo) == then
        assert viuda(*prune, "--clubs")[1].endswith("Deleted 1 club and kept 0.")
        eventually(lambda: bo.get().status_code == 404)

    with ForkedServer(url) as restored:
        ana, bo = ana.through(restored), bo.through(restored)
        assert [{**each, "version": 0} for each in seen_by(bo)] == [
            {**each, "version": 0} for each in then
        ]
        ana.play(bo)
        assert bo.ledger()["games"] == 2
        said = viuda("organiser", "Els Dijous", "--db", url, "--url", "http://cards.example")[1]
        assert ana.invite(key=key_in(said)).view()["me"]["organiser"]
