from tests.server import Server


def test_a_vanished_hosts_role_passes_to_a_player_and_comes_back(tmp_path):
    quick = {"VIUDA_ABSENT_SECONDS": "1", "VIUDA_HOST_SECONDS": "1"}
    with Server(tmp_path / "viuda.sqlite", env=quick) as server:
        ana = server.open_table()
        watcher, bo = ana.invite("Wes", watch=True), ana.invite("Bo")
        first, second = ana.person, bo.person
        with watcher.live(), bo.live() as live:
            view = live.until(lambda view: view["host"] == second)
            assert view["seats"][0]["absent"]
            assert "start" in view["me"]["can"]
            assert bo.request("DELETE").status_code == 403
            with ana.live():
                assert not live.until(lambda view: view["host"] == first)["seats"][0]["absent"]


def test_a_stand_in_gives_way_when_the_lost_phone_connects_again(tmp_path):
    with Server(tmp_path / "viuda.sqlite", env={"VIUDA_ABSENT_SECONDS": "1"}) as server:
        ana, bo = server.game(pace=60)
        ana.act("stand_in", person=bo.person)
        with ana.live() as live:
            live.until(lambda view: view["seats"][1]["absent"])
            with bo.live() as back:
                assert not back.next()["seats"][1]["stand_in"]
