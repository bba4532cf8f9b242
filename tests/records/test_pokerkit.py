"""Our stud records in PokerKit's hands, and its records in ours."""

from random import Random

import pytest

import viuda
from tests.pokerkit_stud import DEALT_BY_HAND, StudHistory, stud_game
from tests.random_play import random_states
from tests.table import moves, stud

each_limit = pytest.mark.parametrize("limit", ["limit", "pot-limit", "no-limit"])


def replayed_by_pokerkit(record):
    """Its stacks at the end, and the actions that it took: it makes up any that it misses."""
    history = StudHistory.loads(viuda.write_records(record))
    *_steps, end = history
    taken = StudHistory.from_game_state(history.create_game(), end, compression_status=False)
    assert not end.status
    return end.stacks, taken.actions


def finished_hands(limit, count):
    """Stacks that are even, or a whole number of big bets, keep clear of our own rulings."""
    generator = Random(limit)
    while count:
        players = generator.randint(2, 5)
        stacks = [generator.choice([8, 12, 200]) if limit == "limit" else 60] * players
        start = viuda.deal("stud", players, seed=generator, limit=limit, stacks=stacks)
        *states, end = random_states(start, generator)
        if not any(map(short_raise, states, [*states[1:], end])) and not split(end):
            count -= 1
            yield end


def short_raise(before, after):
    move = after.events[len(before.events)]
    return (
        move.kind in ("bet", "raise")
        and move.amount < before.betting.top + before.betting.full_size
    )


def split(state):
    return any(len(pot.winners) > 1 for pot in state.result.pots)


@each_limit
def test_pokerkit_replays_our_records_without_adding_an_action(limit):
    run_outs = 0
    for state in finished_hands(limit, 50):
        if not state.result.hands and state.stacks[0] % 2:
            state = state.show(state.result.winners[0])
        record = viuda.Record.of(state)
        assert replayed_by_pokerkit(record) == (list(state.stacks), record.fields["actions"])
        run_outs += sum(" sm " in action for action in record.fields["actions"]) > len(
            state.result.hands or [0]
        )
    assert run_outs


@pytest.mark.parametrize(
    ("stacks", "played"),
    [([1, 2, 2], ["cc"]), ([2, 1], []), ([9, 30, 50], ["cbr 50", "cc", "cc"])],
    ids=["called all-in", "blinds all-in", "side pot"],
)
def test_an_all_in_run_out_is_shown_before_and_after_its_cards(stacks, played):
    hands = ["As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h", "Qs Qh Jd Tc 7d"][: len(stacks)]
    state = moves(stud(*hands, limit="no-limit", stacks=stacks), *played)
    record = viuda.Record.of(state)
    actions = record.fields["actions"]
    assert actions.index("p1 sm AsAh") < actions.index("d dh p1 Kd")
    assert replayed_by_pokerkit(record) == (list(state.stacks), actions)
    assert record.replay() == record.seen_by(None).replay() == state


@each_limit
def test_pokerkit_replays_a_spectators_record(limit):
    for state in finished_hands(limit, 10):
        record = viuda.Record.of(state).seen_by(None)
        assert replayed_by_pokerkit(record) == (list(state.stacks), record.fields["actions"])


@each_limit
def test_we_read_the_records_that_pokerkit_writes(limit):
    states, histories = list(finished_hands(limit, 40)), []
    for state in states:
        players = len(state.stacks)
        game = stud_game(limit, automations=DEALT_BY_HAND, players=players)
        peer = game(state.setup.stacks, players)
        played = [action.split()[1:] for action in viuda.Record.of(state).fields["actions"]]
        played = iter(words for words in played if words[0] in ("f", "cc", "cbr"))
        while peer.status:
            if peer.can_deal_hole():
                seat = peer.hole_dealee_index
                peer.deal_hole(repr(state.cards[seat][len(peer.hole_cards[seat])]))
            elif (words := next(played))[0] == "cbr":
                peer.complete_bet_or_raise_to(int(words[1]))
            else:
                peer.fold() if words == ["f"] else peer.check_or_call()
        notes = {"finishing_stacks": peer.stacks, "event": "Friday's game"}
        histories.append(StudHistory.from_game_state(game, peer, False, **notes))
    text = StudHistory.dumps_all(histories)
    assert " sm'" in text, "Some beaten hand should have been thrown away unshown."
    ends = [record.replay() for record in viuda.parse_records(text)]
    assert [(end.finished, end.stacks) for end in ends] == [(True, end.stacks) for end in states]
