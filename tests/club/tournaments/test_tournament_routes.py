from tests.club.tournament_night import all_in
from tests.clubs import Tournament, found
from tests.server import eventually, ok, refused


def test_twelve_members_and_a_bot_play_to_a_winner_and_settle_once(server):
    ana = found(server)
    members = [ana, *(ana.invite(f"M{number}") for number in range(2, 13))]
    tournament = Tournament(members, ["steady"], limit="no-limit", stack=10, stake=10).start()
    assert len(tournament.view()["tables"]) == 3

    def play_on():
        for player in (player for table in tournament.tables() for player in table):
            if (view := player.view())["legal"]:
                player.move(all_in(view), view["turn"])
        view = tournament.view()
        assert sum(each["chips"] for each in view["players"]) == 130
        return view["finished"]

    eventually(play_on)
    players = tournament.view()["players"]
    assert (players[0]["place"], players[0]["chips"], players[0]["prize"]) == (1, 130, 65)
    assert not any(each["table"] for each in players)
    assert ana.balances() == {each["name"]: round(each["prize"] - 10, 2) for each in players}


def test_the_clock_runs_by_itself_and_a_tv_follows_it_without_learning_the_club(server):
    ana = found(server)
    levels = [{"minutes": 0.01, "blinds": [1, 2]}, {"blinds": [5, 10]}]
    tournament = Tournament([ana, ana.invite("Bo")], levels=levels).start()
    [[player, _other]] = tournament.tables()
    eventually(lambda: player.view()["tournament"]["level"] == 2)
    assert (player.view()["blinds"], player.view()["options"]["blinds"]) == ([1, 2], [5, 10])
    seen = tournament.spectator(player.table).get("/tournament")
    assert (ok(seen)["clock"]["blinds"], ana.club in seen.text) == ([5, 10], False)
    assert refused(server.open_table().get("/tournament")) == (404, "no_such_tournament")


def test_a_schedule_is_suggested_for_the_players_and_the_time(server):
    ana = found(server)
    suggested = ok(
        ana.get("/schedule", players=12, minutes=90, stack=1000, big_blind=20, small_blind=10)
    )
    assert (suggested["levels"][0]["blinds"], suggested["payouts"]) == ([10, 20], [50, 30, 20])
    tournament = Tournament([ana, ana.invite("Bo")], levels=suggested["levels"])
    assert tournament.view()["clock"]["levels"] == suggested["levels"]
    assert refused(ana.get("/schedule", players=41)) == (422, "bad_entrants")


def test_a_night_with_real_cards_and_a_cash_desk_beside_it_is_settled_once(server):
    ana = found(server)
    bo, cy = ana.invite("Bo"), ana.invite("Cy")
    money = {"real_cards": True, "currency": "EUR", "stake": 10}
    tournament = Tournament([ana, bo, cy], **money).start()
    sign = tournament.view()["tables"][0]["table"]
    assert [each["tournament"] for each in ana.ledger()["open"]] == [tournament.key]
    assert ana.view()["tables"] == []
    code = ok(server.http.get(f"/api/tables/{sign}"))["code"]
    assert "tournament-seating" in server.http.get(f"/t/{sign}").text and code
    assert ana.at(tournament.spectator(sign)).post("/start").status_code == 409

    tournament.act("out", members=[bo.id, cy.id])
    desk = bo.open_table("stud", **money)
    cy.sit(desk)
    desk.start()
    desk.act("counts", chips=[1425, 475], share=True)
    entries = ok(ana.get("/entries"))["entries"]
    assert [(each["by"], each["shared"]) for each in entries] == [("Bo", 1), ("Ana", 0)]
    assert ana.balances() == {"Ana": 20, "Bo": -5, "Cy": -15}
    assert [each["amount"] for each in ana.ledger()["payments"]] == [15, 5]
