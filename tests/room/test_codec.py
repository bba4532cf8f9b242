import contextlib
import json
from dataclasses import replace
from random import Random

import pytest

from tests.room.sitting import ANA, Sitting
from viuda.cards import Ranker
from viuda.errors import IllegalError, ViudaError
from viuda.games import State
from viuda.languages import _
from viuda.room import actions
from viuda.room.codec.entries import WHOLE_EVERY
from viuda.room.codec.tables import write_table
from viuda.room.history import hand_json, replay_json
from viuda.room.phases import Playing
from viuda.room.views import Views

RARE = ("remove", "leave", "last_deal", "hand_back", "pause", "lobby", "stand_in", "merge")


def anything(room, generator):
    """One thing that somebody at a table might do."""
    table, chance = room.table, generator.random
    someone = generator.choice(list(table.people))
    if room.mover and (legal := room.view(room.mover)["legal"]) and chance() < 0.7:
        return room.move(generator.choice(table.playing.match.state.legal_moves) if legal else None)
    if room.step and chance() < 0.4:
        return room.tick()
    if chance() < 0.06:
        return room.join("Bo", str(chance()), watch=chance() < 0.2, wait=True)
    if chance() < 0.1:
        return generator.choice([room.sleep, room.wake, room.wake])(someone)
    if chance() < 0.03:
        return room.apply(someone, str(chance()))
    who = generator.choice([*(each.id for each in table.people.values() if each.sees), table.host])
    offered = actions.open_actions(table, table.people[who])
    [name] = generator.choices(offered, [0.2 if name in RARE else 1 for name in offered])
    fields = {
        "text": "hej",
        "reaction": "👏",
        "bot": "easy",
        "person": someone,
        "into": generator.choice(list(table.people)),
        "request": max((each["request"] for each in room.view(who)["requests"]), default=0),
        "people": [seat["person"] for seat in room.view()["seats"]][::-1],
        "options": {"timer": generator.choice([None, 5]), "stake": generator.choice([1, 0.35])},
    }
    return room.act(who, name, **fields)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("viuda-negra", {"chips": 1}),
        ("la-viuda", {"chips": 1, "wilds": True, "open_passing": True}),
        ("stud", {"stack": 6, "limit": "pot-limit", "blinds_double": 2, "ace_low": False}),
        ("stud", {"stack": 7, "limit": "no-limit", "open_ended": True}),
    ],
)
def test_whatever_people_do_the_log_gives_back_the_same_table(game, options):
    generator, room = Random(game), Sitting(game, **options)
    while room.table.version < 4 * WHOLE_EVERY:
        with contextlib.suppress(ViudaError):
            anything(room, generator)
        # The last whole entry is all that a server needs.
        whole = max(place for place, entry in enumerate(room.entries) if entry.whole)
        room.entries = [e for place, e in enumerate(room.entries) if e.hand or place >= whole]
        table, (stored, refused) = room.table, room.stored()
        assert refused is None
        assert write_table(stored) == write_table(table)
        if isinstance(table.phase, Playing) and table.phase.match.state.finished:
            # Between hands the state is retold from its events, and has no cards left to deal.
            match = replace(stored.phase.match, state=table.phase.match.state)
            stored = replace(stored, phase=replace(stored.phase, match=match))
        assert stored == table
        who = generator.choice(list(table.people))
        again = Views().of(room.stored().table, stored.people[who], "en")
        assert json.dumps(room.view(who), sort_keys=True) == json.dumps(again, sort_keys=True)
        if generator.random() < 0.1:
            room.restart()


@pytest.fixture
def change_the_rules(monkeypatch):
    """No move is allowed any more, and the order of hands is turned upside down."""

    def refuse(_state, _move):
        raise IllegalError("corrected", _("The hand is over."))

    def change():
        strength = Ranker.strength
        monkeypatch.setattr(State, "play", refuse)
        monkeypatch.setattr(Ranker, "strength", lambda self, cards: -strength(self, cards))

    return change


def looking_back(room):
    ana, hand = room.table.people[ANA], room.past_hand(room.view()["result"]["hand"])
    choices = ("legal", "call", "min_to", "max_to", "sizes", "your_hand")
    steps = replay_json(hand, ana, "en")["steps"]
    return json.dumps(
        [
            {name: value for name, value in room.view(ANA).items() if name != "your_hand"},
            hand_json(hand, ana, "en"),
            [{name: step[name] for name in step if name not in choices} for step in steps],
            hand.record_seen_by(0).fields,
            room.ledger(),
        ],
        sort_keys=True,
    )


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
@pytest.mark.parametrize("finished", [True, False])
def test_a_finished_hand_opens_as_it_was_played_after_a_rule_has_changed(
    game, finished, change_the_rules
):
    room = Sitting(game).start()
    if finished:
        room.act(ANA, "last_deal")
    before = looking_back(room.play_hand(lambda view: "cc" if "cc" in view["legal"] else None))
    change_the_rules()
    assert looking_back(room.restart()) == before
    assert finished or room.act(ANA, "deal").view()["hand"] == 2


def test_a_hand_that_a_changed_rule_refuses_is_called_off_and_its_chips_go_back(
    change_the_rules, monkeypatch
):
    room = Sitting("stud", limit="no-limit").start().play_hand().act(ANA, "deal")
    dealt, ledger = room.view(), room.ledger()
    last_event = room.move("cbr 30").move("cc").view()["events"][-1]["id"]
    change_the_rules()
    view = room.restart().view()
    assert "is dealt again" in view["chat"][-1]["text"]
    assert [seat["chips"] for seat in view["seats"]] == [seat["chips"] for seat in dealt["seats"]]
    assert (view["hand"], view["events"][0]["id"], room.ledger()) == (3, last_event + 1, ledger)
    monkeypatch.undo()
    assert room.restart().play_hand().view()["result"]["hand"] == 3


def test_a_rebuy_in_a_hand_that_is_called_off_is_given_back(change_the_rules):
    def two_out():
        room = Sitting("la-viuda", chips=1, all_but_best_pay=True, rebuys=[1, 1]).start()
        return room.play_until(lambda view: view["result"])

    rooms = (two_out() for _try in range(50))
    room = next(room for room in rooms if len(room.view()["result"]["losers"]) == 2).move("rebuy")
    assert sum(row["stakes"] for row in room.ledger().values()) == 4
    change_the_rules()
    rows = room.restart().ledger().values()
    assert [(row["stakes"], row["rebuys"], row["balance"]) for row in rows] == [(1, 0, 0)] * 3
