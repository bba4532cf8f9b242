"""The host closes the table to newcomers, and opens it again."""

import pytest

from tests.clubs import found
from tests.room.sitting import ANA, BO, Sitting
from tests.server import refused
from viuda.room.model.refusals import ForbiddenError

CLOSED = 403, "table_closed"


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("how", [{}, {"watch": True}, {"token": "Bo"}])
def test_a_closed_table_takes_no_new_name_even_after_a_restart(real_cards, how):
    room = Sitting(real_cards=real_cards).start().act(ANA, "close_table").restart()
    with pytest.raises(ForbiddenError, match="closed this table"):
        room.join("Dora", **how)
    room.act(ANA, "open_table").restart().join("Dora", **how)
    assert {"closed", "opened"} <= set(room.notices())


def test_those_who_are_there_may_still_sit_come_back_and_add_bots():
    room = Sitting().act(BO, "leave").act(ANA, "close_table").act(BO, "sit")
    room.act(ANA, "add_bot", bot="easy").apply(BO, "new phone")
    room.act(ANA, "let_in", request=room.table.version)
    assert room.view_on("new phone")["me"]["name"] == "Bo"
    assert len(room.view()["seats"]) == 4


def test_a_clubs_member_is_a_newcomer_too(server):
    ana = found(server)
    bo, host = ana.invite("Bo"), ana.open_table(real_cards=True)
    host.act("close_table")
    assert refused(bo.at(host).post("/seats")) == refused(bo.at(host).get()) == CLOSED
    assert refused(host.post("/seats", name="Bo", share=True)) == CLOSED
    host.act("open_table")
    assert bo.sit(host).seat == 1


def test_a_member_whom_the_host_has_removed_stays_out(server):
    ana = found(server)
    bo, host = ana.invite("Bo"), ana.open_table()
    person = bo.sit(host).person
    host.start()
    host.act("remove", person=person)
    host.act("close_table")
    assert refused(bo.at(host).post("/seats")) == CLOSED
    host.act("open_table")
    assert bo.sit(host).person == person


def test_the_host_can_let_in_somebody_who_asked_before_the_closing(server):
    ana = found(server)
    bo, host = ana.invite("Bo"), ana.open_table()
    ana.act("remove", member=bo.id)
    host.spectator().post("/seats", name="Eva")
    host.act("close_table")
    assert refused(host.spectator().post("/seats", name="Fia")) == CLOSED
    [asked] = host.view()["requests"]
    host.act("let_in", request=asked["request"])
    assert [seat["name"] for seat in host.view()["seats"]] == ["Ana", "Eva"]
    assert host.view()["closed"]
