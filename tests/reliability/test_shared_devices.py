"""Several people on one token, through a real server."""

import pytest

from tests.reliability.truth import cards_in
from tests.server import Server, ok, play_until, refused


def family(server, **options):
    """The phone, and Ana and Abuela on it, in the order in which they move."""
    phone = server.open_table("la-viuda", pace=60, **options)
    people = [phone.named(1, 0), phone.share("Abuela", language="es", text_size=150)]
    first = phone.start()["to_act"]
    return phone, people[first], people[1 - first]


def hand(player):
    view = player.view()
    return set(view["seats"][view["you"]]["cards"])


def test_only_a_request_that_asks_for_somebodys_view_gets_their_cards(server):
    phone, first, second = family(server, learning=True)
    with phone.live() as live:
        held = hand(second)
        answers = [first.move("take"), second.act("chat", text="Hola"), phone.view()]
        answers.append(live.until(lambda view: view["version"] == answers[-1]["version"]))
    assert [cards_in([view["seats"], view["your_hand"]]) for view in answers] == [set()] * 4
    assert len(hand(first) | held) == 10
    assert refused(phone.get("/hint")) == refused(phone.get("/review")) == (403, "shared_device")
    assert answers[-1]["chat"][-1]["person"] == second.who


@pytest.mark.parametrize("who", ["0", "-1", "Ana", "", "1.5", "9" * 30])
def test_a_person_is_named_by_their_number(server, who):
    assert refused(server.open_table().get(f"?as={who}")) == (422, "bad_option")


def test_the_timer_waits_for_the_movers_first_look_and_all_of_it_outlasts_a_restart(tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server:
        phone, first, second = family(server, timer=500)
        second.view()
        assert phone.view()["seconds_left"] > 500
        server.restart()
        assert phone.view()["seconds_left"] > 500
        looked = first.view()
        assert (looked["seconds_left"] <= 500, first.view()["version"]) == (True, looked["version"])
        reading = [(each["language"], each["text_size"]) for each in looked["sharing"]]
        assert reading == [(None, None), ("es", 150)]


def test_each_has_a_row_of_the_ledger_and_takes_their_past_hands_to_a_phone_of_their_own(server):
    phone = server.open_table("stud")
    ana, abuela = phone.named(1), phone.share("Abuela")
    phone.start()
    down = abuela.view()["seats"][abuela.seat]["cards"][0]
    phone.act("last_deal")
    play_until([ana, abuela], choose=lambda view: "f")
    assert {row["name"] for row in ok(phone.get("/ledger"))["people"]} == {"Ana", "Abuela"}
    assert [down in cards_in(each.get("/record").text) for each in (phone, ana)] == [False] * 2

    own = phone.invite(key=abuela.act("move_device")["grant"]["key"])
    assert down in cards_in(own.get("/record").text)
    assert "review" in own.view()["me"]["can"]
    assert (phone.view()["you"], refused(abuela.get())) == (0, (403, "not_on_device"))


def test_only_the_tables_own_page_may_frame_a_look(server):
    policy = server.http.get(f"/t/{server.open_table().table}/look").headers
    assert policy["content-security-policy"].endswith("frame-ancestors 'self'")


def test_somebody_who_is_added_back_has_a_seat_and_the_host_is_not_asked_by_herself(server):
    host = server.open_table()
    bo = host.invite("Bo")
    abuela, mormor = host.share("Abuela"), bo.share("Mormor")
    host.start()
    host.act("last_deal")
    play_until([host.named(1), bo.named(2), abuela, mormor])
    host.act("lobby")
    for phone, who, asked in ((host, abuela.person, 0), (bo, mormor.person, 1)):
        host.act("remove", person=who)
        assert phone.post("/seats", person=who, share=True).is_success
        requests = host.view()["requests"]
        assert len(requests) == asked
        for request in requests:
            host.act("let_in", request=request["request"])
        assert who in [seat["person"] for seat in host.view()["seats"]]
        assert who in [each["person"] for each in phone.view()["sharing"]]
