"""Merging, removing and letting back in, at the club and at one of its tables."""

from dataclasses import replace

from tests.club.books import Books, refusal
from tests.room.sitting import ANA, BO, CAI, DORA, Sitting
from viuda.club.people import joining, roster
from viuda.club.tables import members_at_table
from viuda.room.model.ledger import Account, Carried
from viuda.room.model.secrets import hashed


def evening(*names, **options):
    """A club, and a table at which its first members sit."""
    books, sitting = Books(*names), Sitting(people=2, **{"chips": 1, "rebuys": [], **options})
    return books.bring_in(sitting, {ANA: ANA, BO: BO}), sitting


def come(books, sitting, token, *, watch=False):
    sitting.change(
        lambda table: members_at_table.arrived(table, books.club, hashed(token), watch, True)
    )


def acting(sitting, *tokens):
    return [person and person.id for person in map(sitting.table.acts_for, tokens)]


def test_a_merge_gives_one_row_and_one_device_and_undoing_it_gives_both_back():
    books = Books("Bo").join("Bo", "new phone").game({ANA: -300, BO: 100, CAI: 200})
    before = books.ledger()["people"]
    books.act("merge", member=CAI, into=BO).restart()
    assert (books.balances(), books.club.caller("new phone").id) == ({"Bo": 3, "Ana": -3}, BO)
    assert refusal(books.club.caller, "club Bo") == "bad_token"
    books.act("unmerge", member=CAI)
    assert books.ledger()["people"] == before
    assert [books.club.caller(token).id for token in ("club Bo", "new phone")] == [BO, CAI]


def test_undoing_a_merge_revives_no_phone_that_was_lost_and_no_role_that_was_taken():
    books = Books("Bo", "Cai").act("make_organiser", member=CAI).act("merge", member=CAI, into=BO)
    books.act("make_member", member=BO).act("hand_back", member=BO).claim("key", "third")
    books.act("unmerge", member=CAI)
    assert set(books.club.devices) == {hashed("club Ana"), hashed("third")}
    assert [each.name for each in books.club.everybody() if each.organises] == ["Ana"]


def test_a_club_always_keeps_an_organiser_with_a_device():
    books = Books("Bo").act("add_member", name="Àvia").act("make_organiser", member=CAI)
    assert refusal(books.act, "leave") == refusal(books.act, "make_member", member=ANA) == "not_now"
    books.act("make_organiser", member=BO).act("leave")
    assert refusal(books.act, "rename", name="Anna") == "bad_token"


def test_a_device_that_says_it_is_a_members_waits_for_an_organiser():
    books = Books("Bo")
    books.change(lambda club: joining.apply(club, club.people[BO], "new phone")).restart()
    assert refusal(books.club.caller, "new phone") == "not_let_in"
    books.act("let_in", request=books.club.version)
    assert (books.club.caller("new phone").id, books.club.news[-1].kind) == (BO, "let_in")
    assert refusal(books.club.caller, "club Bo") == "bad_token"


def test_a_merge_hands_a_seat_to_the_new_phone_from_the_next_hand_and_can_be_undone():
    books, sitting = evening("Bo", chips=5)
    sitting.start()
    come(books.join("Bo", "new phone"), sitting, "new phone")
    books.act("merge", member=CAI, into=BO).exchange(sitting)
    assert acting(sitting, "club Bo", "new phone") == [None, BO]
    assert (sitting.view(BO)["me"]["blind"], sitting.table.line) == (True, ())
    books.act("unmerge", member=CAI).exchange(sitting.restart())
    assert acting(sitting, "club Bo", "new phone") == [BO, CAI]


def test_two_who_are_merged_while_both_play_never_see_both_hands():
    books, sitting = evening("Bo", "Cai", chips=5)
    come(books, sitting, "club Cai")
    sitting.start()
    books.act("merge", member=CAI, into=BO).exchange(sitting)
    assert acting(sitting, "club Bo", "club Cai") == [None, CAI]
    assert not sitting.table.sharers(sitting.table.people[CAI])
    assert refusal(sitting.act, ANA, "merge", person=CAI, into=BO) == "not_now"


def test_a_lost_phone_stops_acting_even_for_those_who_shared_it():
    books, sitting = evening("Bo")
    sitting.join("Àvia", "club Bo")
    books.act("hand_back", member=BO).exchange(sitting)
    assert acting(sitting, "club Bo") == [None]


def test_a_server_that_has_not_heard_of_a_new_device_cannot_bring_the_old_one_back():
    books, sitting = evening("Bo")
    stale = books.club
    books.act("hand_back", member=BO).claim("key", "new phone").exchange(sitting)
    sitting.change(lambda table: members_at_table.in_step(table, stale))
    books.club = stale
    assert refusal(come, books, sitting, "club Bo") == "bad_token"
    assert acting(sitting, "club Bo", "new phone") == [None, BO]


def test_a_new_name_reaches_the_table_and_a_removed_member_keeps_their_row():
    books, sitting = evening("Bo")
    books.exchange(sitting.start().finish()).act("rename", by="club Bo", name="Bosse")
    assert refusal(books.act, "rename", member=BO, name="ANA") == "name_taken"
    books.exchange(sitting).act("remove", member=BO).exchange(sitting)
    assert books.balances() == sitting.balances()
    assert books.balances().keys() == {"Ana", "Bosse"}
    books.act("hand_back", member=BO).claim("key", "again")
    come(books, sitting, "again")
    assert acting(sitting, "club Bo", "again") == [None, BO]


def test_a_guest_whom_the_host_finds_to_be_a_member_takes_their_results_along():
    books, sitting = evening("Bo")
    sitting.act(BO, "leave").join("Bo", "other browser").start().finish()
    assert books.exchange(sitting).balances().keys() == {"Ana", "Bo 2"}
    books.exchange(sitting.act(ANA, "merge", person=CAI, into=BO))
    assert books.balances() == sitting.balances()
    assert books.club.caller("club Bo").id == BO


def test_the_totals_that_an_old_table_carries_are_brought_in_too():
    books, sitting = Books("Bo"), Sitting(people=2)
    carried = {
        "carried/1": Carried(person=ANA, account=Account(3, 2, 3, 0, 300, 400)),
        "carried/2": Carried(person=BO, account=Account(3, 1, 3, 0, 300, 200)),
    }
    sitting.change(lambda table: replace(table, ledger=carried))
    books.bring_in(sitting, {ANA: ANA, BO: BO}).exchange(sitting)
    assert (books.balances(), books.ledger()["games"]) == ({"Ana": 1, "Bo": -1}, 3)


def test_past_its_limits_a_club_refuses_members_but_never_a_result(monkeypatch):
    monkeypatch.setattr(joining, "MOST_MEMBERS", 2)
    monkeypatch.setattr(roster, "MOST_NAMES", 1)
    books, sitting = evening("Bo")
    assert refusal(books.join, "Cai") == "too_many_members"
    books.exchange(sitting.join("Cai").join("Dora").join("Eli").start().finish())
    at_table = sitting.balances()
    others = at_table.pop("Dora") + at_table.pop("Eli")
    assert (books.balances(), len(books.club.members)) == (at_table | {"…": others}, DORA)
