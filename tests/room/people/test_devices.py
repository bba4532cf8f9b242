from tests.server import ok, play_until, refused


def test_a_seat_moves_to_another_device_with_its_cards(server):
    _ana, bo = server.game()
    cards = bo.view()["seats"][1]["cards"]
    grant = bo.act("move_device")["grant"]
    assert grant["url"].endswith(f"/t/{bo.table}#key={grant['key']}")
    tablet = bo.invite(key=grant["key"])
    assert tablet.view()["seats"][1]["cards"] == cards
    assert refused(bo.get()) == (401, "bad_token")
    assert refused(bo.spectator().post("/seats", key=grant["key"])) == (403, "bad_key")


def test_a_seat_handed_back_is_announced_and_starts_with_the_next_hand(server):
    ana, bo = server.game(chips=5, pace=0.01)
    view = ana.act("hand_back", person=bo.person)
    assert "handing Bo's seat" in view["chat"][-1]["text"]
    assert refused(bo.get()) == (401, "bad_token")
    found = ana.invite(key=view["grant"]["key"])
    blind = found.view()
    assert (blind["you"], blind["legal"]) == (1, [])
    assert blind["seats"][1]["cards"] == ["??"] * 5
    play_until([ana], lambda view: view["hand_over"])
    assert ok(found.get("/hands/1"))["you"] is None
    ana.act("continue")
    seat = found.wait_for(lambda view: view["hand"] == 2)["seats"][1]
    assert "??" not in seat["cards"]
    assert not seat["stand_in"]


def test_a_latecomer_who_is_dealt_in_before_using_their_key_has_a_stand_in(server):
    ana, bo = server.game(chips=5)
    late = ana.invite("Cai")
    ana.act("hand_back", person=late.person)
    ana.act("last_deal")
    play_until([ana, bo], lambda view: view["finished"])
    seat = ana.act("rematch")["seats"][2]
    assert (seat["name"], seat["stand_in"]) == ("Cai", True)
