"""What every game must do, under every house rule, whatever is played."""

import json
import pickle
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

import viuda
from tests.random_play import house_rules, random_deal, random_move, random_states
from tests.soak import sized
from viuda.cards import CARDS
from viuda.games import GAMES
from viuda.games.wire import view_from_json, view_json

pytestmark = [pytest.mark.soak, pytest.mark.parametrize("game", GAMES)]

# In each of the two tests, so that the three games come to over a million.
HANDS = sized(360, 170_000)
EXAMINE_EVERY = sized(6, 100)
MOST_MOVES = 400
NAMES = [f"Player {seat}" for seat in range(9)]


def chips(state):
    """Every chip that the hand accounts for, less those that rebuys brought in."""
    view = state.view()
    if view.game == "stud":
        return sum(view.stacks) + view.pot
    bought = sum(event.amount for event in view.events if event.kind == "rebuy")
    return sum(view.stacks) + len(view.result.losers if view.result else ()) - bought


def check_chips(state):
    assert chips(state) == sum(state.setup.stacks)
    assert min(state.stacks) >= 0


def check_ending(state):
    check_chips(state)
    assert (state.to_act, state.legal_moves) == (None, ())
    result, setup = state.result, state.setup
    if setup.game == "stud":
        assert sum(state.stacks) == sum(setup.stacks)
        for seat, stack in enumerate(setup.stacks):
            assert state.stacks[seat] <= sum(min(stack, other) for other in setup.stacks)
    else:
        removed = setup.centre + len(result.losers) - state.centre
        assert removed in ((0, 13) if setup.rules.wilds else (0,))
        assert len(result.losers) < len(setup.order)


def check_only_listed_moves_are_accepted(state, generator):
    view = state.view(state.to_act)
    least, most = getattr(view, "min_to", None), getattr(view, "max_to", None)
    cards = [*view.hand[:2], *filter(None, getattr(view, "widow", ())[:2]), generator.choice(CARDS)]
    amounts = {0, *generator.sample(range(60), 3)}
    amounts |= {edge + step for edge in (least, most) if edge for step in (-1, 0, 1)}
    tried = {"knock", "take", "pass", "rebuy", "leave", "f", "cc", "cbr", "swap", ""}
    tried |= {f"cbr {amount}" for amount in amounts} | set(state.legal_moves)
    tried |= {f"swap {give} {take}" for give in cards for take in cards}
    accepted = set()
    for move in tried:
        with suppress(viuda.ViudaError):
            state.play(move)
            accepted.add(move)
    raises = {f"cbr {amount}" for amount in amounts if least and least <= amount <= most}
    assert accepted == set(state.legal_moves) | raises


def check_record(state):
    record = viuda.Record.of(state)
    (read,) = viuda.parse_records(viuda.write_records(record))
    replayed, order = read.replay(), state.setup.order
    assert viuda.Record.of(replayed) == record
    assert replayed.stacks == tuple(state.stacks[seat] for seat in order)
    if order == tuple(range(len(state.stacks))):
        assert replayed == state


def check_each_seats_record(state):
    for seat in (None, state.to_act):
        record = viuda.Record.of_view(state.view(seat, recall=True))
        assert {**record.fields, "actions": 0} == {**viuda.Record.of(state).fields, "actions": 0}
        assert record.replay().stacks == tuple(state.stacks[at] for at in state.setup.order)


def check_json(state):
    rules = vars(getattr(state.setup, "rules", state.setup))
    options = {name: value for name, value in rules.items() if isinstance(value, int | str)}
    for seat in (None, state.to_act, state.setup.dealer):
        view = state.view(seat)
        table = view_json(view, NAMES, "en") | {"options": options, "hand": 1}
        table["hand_over"] = view.finished
        for part in filter(None, [*table["events"], table["result"]]):
            part["hand"] = 1
        assert view_from_json(json.loads(json.dumps(table))) == view


def examine(states, generator):
    """The slow checks, for some of the hands."""
    for state in states:
        # Only a state made of immutable parts has a hash.
        before = dict(vars(state)), hash(state)
        check_chips(state)
        check_only_listed_moves_are_accepted(state, generator)
        if not state.finished:
            assert state.idle_move in state.legal_moves
        assert (vars(state), hash(state)) == before
    for state in (generator.choice(states), states[-1]):
        check_record(state)
        check_each_seats_record(state)
        check_json(state)
        assert pickle.loads(pickle.dumps(state)) == state


def test_a_hand_keeps_its_chips_ends_and_replays(game):
    generator = Random(1)
    for number in range(HANDS):
        states = []
        for state in random_states(random_deal(game, generator), generator):
            states.append(state)
            assert len(states) < MOST_MOVES
        check_ending(states[-1])
        if number % EXAMINE_EVERY == 0:
            examine(states, generator)


def between_hands(match, generator):
    """In an open-ended game people rebuy, sit out and go home. Any game may be cut short."""
    if generator.random() < (0.1 if match.open_ended else 0.005):
        return match.call_last_deal()
    if not match.open_ended:
        return match.next_hand()
    seats = GAMES[match.game.name].players[-1]
    if generator.random() < 0.2:
        match = match.retire(generator.randrange(len(match.stacks)))
    away = [generator.randrange(seats)]
    while not match.can_deal(away):
        match = match.buy_in(generator.randrange(seats))
    return match.next_hand(away)


def play_match(match, generator):
    while not match.finished:
        states = [match.state]
        while not match.state.finished:
            match = match.play(random_move(match.state, generator))
            states.append(match.state)
            assert len(states) < MOST_MOVES
        check_ending(match.state)
        if generator.randrange(5 * EXAMINE_EVERY) == 0:
            examine(states, generator)
        if not match.finished:
            match = between_hands(match, generator)
    return match


def test_a_match_ends_and_shares_out_exactly_the_stakes_paid(game):
    generator, hands, settings = Random(2), 0, house_rules(game)
    for count, options in enumerate(cycle(settings)):
        if count >= len(settings) and hands >= HANDS:
            break
        players = generator.choice(GAMES[game].players)
        match = play_match(viuda.start_match(game, players, seed=generator, **options), generator)
        hands += match.number
        assert match.winners
        assert match.last_deal or sum(map(bool, match.stacks)) == 1
        if not match.open_ended:
            assert sum(map(match.worth, range(players))) == sum(match.stakes)
            if game == "stud":
                assert sum(match.stacks) == players * options["stack"]
            else:
                offers = len(options["rebuys"]) - len(match.state.rebuys)
                assert sum(match.stakes) == players + offers * options["rebuy_stakes"]
