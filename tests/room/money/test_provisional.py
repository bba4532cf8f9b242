"""The mark of a device that the owner did not let in, and tables that have lost their host."""

import pytest

from tests.room.sitting import ANA, BO, CAI, Sitting
from viuda.errors import ViudaError
from viuda.room.model.limits import Limits
from viuda.room.model.secrets import hashed
from viuda.room.people import devices, hostless_entry, merging, presence


def deletes(room, token):
    """After a restart, and with everybody awake."""
    room.restart().wake(*room.table.people)
    assert room.table.caller(token).id == room.table.hosts.owner
    return "delete" in room.view_on(token)["me"]["can"]


def use_key(room, token):
    return room.change(lambda table: devices.claim(table, "key", token))


def let_in(room, host, who, token):
    return room.apply(who, token).act(host, "let_in", request=room.table.version)


def with_a_deputy():
    return Sitting().sleep(ANA)


def posing():
    """The deputy has let "new" in as the owner."""
    return let_in(with_a_deputy(), BO, ANA, "new").wake(ANA)


def test_no_way_of_a_deputys_gives_a_device_the_right_to_delete():
    assert not deletes(posing(), "new")
    assert not deletes(use_key(with_a_deputy().act(BO, "hand_back", person=ANA), "new"), "new")
    assert not deletes(with_a_deputy().act(BO, "merge", person=BO, into=ANA), "Bo")
    assert not deletes(with_a_deputy().act(BO, "merge", person=ANA, into=BO, device=BO), "Bo")
    room = with_a_deputy().act(BO, "hand_back", person=ANA)
    room.change(lambda table: devices.claim(table, "key", "Bo"))
    assert not deletes(room.wake(ANA), "Bo")


def test_the_mark_follows_every_key_and_handover():
    assert not deletes(use_key(posing().act(ANA, "move_device"), "third"), "third")
    assert not deletes(let_in(posing(), ANA, ANA, "third"), "third")
    assert not deletes(posing().act(ANA, "make_host", person=CAI), "Cai")
    assert not deletes(posing().act(ANA, "merge", person=CAI, into=ANA), "Cai")
    assert not deletes(posing().act(ANA, "merge", person=ANA, into=CAI), "new")
    room = posing().act(CAI, "move_device")
    room.change(lambda table: merging.claim_as_oneself(table, "key", "third", "new"))
    assert not deletes(room, "third")


def test_the_owners_own_word_and_own_device_bear_no_mark():
    assert deletes(let_in(Sitting(), ANA, ANA, "new"), "new")
    assert deletes(use_key(Sitting().act(ANA, "move_device"), "new"), "new")
    assert deletes(Sitting().act(ANA, "make_host", person=CAI), "Cai")
    assert deletes(with_a_deputy().act(BO, "merge", person=ANA, into=CAI), "Ana")
    assert deletes(with_a_deputy().act(BO, "merge", person=CAI, into=ANA, device=ANA), "Ana")


def after_a_silence(room, seconds, heard=()):
    def silence(who):
        return (0, True) if who in heard else (seconds, False)

    return room.change(lambda table: presence.roll_call(table, silence, Limits()))


def test_with_real_cards_a_request_is_granted_after_five_silent_minutes_and_no_sooner():
    def granted(seconds, heard=(), **options):
        room = after_a_silence(Sitting(**options).start().apply(ANA, "new"), seconds, heard)
        return bool(room.table.acts_for("new"))

    assert granted(301, real_cards=True)
    assert not granted(299, real_cards=True)
    assert not granted(301, [CAI], real_cards=True)
    assert not granted(301)


def test_the_old_phone_has_its_table_back_whatever_the_new_one_did():
    room = after_a_silence(Sitting(real_cards=True).apply(ANA, "new"), 301)
    use_key(room.act(ANA, "move_device"), "third")
    room.act(ANA, "make_host", person=BO).act(BO, "remove", person=ANA).restart()
    room.change(lambda table: hostless_entry.take_back(table, hashed("Ana")))
    assert deletes(room, "Ana")
    for other in ("new", "third", "Bo"):
        with pytest.raises(ViudaError, match="another device"):
            room.change(lambda table, other=other: hostless_entry.take_back(table, hashed(other)))
