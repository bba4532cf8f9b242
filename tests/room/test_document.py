import contextlib
import json
from random import Random

import pytest

from viuda.errors import ViudaError
from viuda.room import actions, clock, play, seating
from viuda.room.actions import Asked
from viuda.room.document import WHOLE_EVERY, document_after, entry_for, table_from
from viuda.room.ledger import ledger_json
from viuda.room.past_hand import PastHand
from viuda.room.views import Outlook, Views

RARE = ("remove", "leave", "last_deal", "hand_back", "pause", "lobby", "stand_in")


def anything(table, generator):
    """One thing that somebody at a table might do."""
    if table.to_act() and generator.random() < 0.7:
        return play.moved(table, generator.choice(table.match.state.legal_moves))
    if (step := clock.next_step(table, 0)) and generator.random() < 0.3:
        return clock.stepped(table, step)
    if generator.random() < 0.04:
        return seating.join(table, "Bo", str(generator.random()), generator.random() < 0.2)
    people = [person for person in table.people.values() if person.token]
    person = generator.choice([*people, table.people[table.host]])
    offered = actions.open_actions(table, person)
    [name] = generator.choices(offered, [0.2 if name in RARE else 1 for name in offered])
    fields = {
        "text": "hej",
        "reaction": "👏",
        "bot": "easy",
        "person": generator.choice(list(table.people)),
        "people": list(table.seats[::-1]),
        "options": {"timer": generator.choice([None, 5]), "stake": generator.choice([1, 0.35])},
    }
    return actions.act(table, person, name, Asked(fields, "key", 1))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("viuda-negra", {"chips": 1}),
        ("la-viuda", {"chips": 1, "wilds": True, "open_passing": True}),
        ("stud", {"stack": 6, "limit": "pot-limit", "blinds_double": 2, "ace_low": False}),
        ("stud", {"stack": 7, "limit": "no-limit", "open_ended": True}),
    ],
)
def test_whatever_people_do_the_log_gives_back_the_same_table_and_the_ledger_balances(
    game, options
):
    generator, outlook = Random(game), Outlook("en", "", 0, 0)
    table = seating.join(seating.new_table("0" * 24, game, options), "Ana", "a", False)
    old, document, read, hands = None, {}, {}, {}
    views = Views()
    for version in range(1, 8 * WHOLE_EVERY):
        table = play.settled(table).but(version=version)
        entry, document = entry_for(document, old, table, 0, None)
        read = document_after(read, [entry])
        if entry.hand:
            hands[entry.hand_number] = PastHand.from_text(entry.hand)
        stored = table_from(
            read, version, hands[read["last"]["number"]] if "last" in read else None
        )
        assert stored == table
        assert round(sum(line["balance"] for line in ledger_json(table)["people"]), 2) == 0
        reader = generator.choice(list(table.people.values()))
        view = json.loads(views.write(table, reader, outlook))
        assert view == json.loads(Views().write(stored, reader, outlook))
        assert [seat["person"] for seat in view["seats"]] == list(table.seats)
        old = table
        with contextlib.suppress(ViudaError):
            table = anything(table, generator)
    assert sorted(hands) == list(range(1, len(hands) + 1))
    assert len(hands) > 5
