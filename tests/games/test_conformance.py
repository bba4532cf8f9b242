"""What every game must do, under every house rule, whatever is played."""

import json
import pickle
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

import viuda
from tests.random_play import house_rules, random_deal, random_move, random_options, random_states
from tests.soak import sized
from viuda.cards import CARDS
from viuda.games import GAMES
from viuda.games.wire import view_from_json, view_json

pytestmark = pytest.mark.soak

# In each of the two tests, so that the three games come to over a million.
HANDS = sized(360, 170_000)
EXAMINE_EVERY = sized(6, 100)
MOST_MOVES = 400
NAMES = [f"Player {seat}" for seat in range(9)]


def check_all_hold(claims):
    assert claims
    assert [claim for claim, holds in claims.items() if not holds] == []


def check_invariants(state):
    check_all_hold(GAMES[state.setup.game].invariants.of_hand(state))
    assert min(state.stacks) >= 0


def check_ending(state):
    check_invariants(state)
    assert (state.to_act, state.legal_moves) == (None, ())
    assert state.result


def check_only_listed_moves_are_accepted(state, generator):
    view, verbs = state.view(state.to_act), GAMES[state.setup.game].verbs
    least, most = getattr(view, "min_to", None), getattr(view, "max_to", None)
    named = [card for move in state.legal_moves[-1:] for card in move.cards]
    cards = [*view.hand[:2], *named, generator.choice(CARDS), "??"]
    amounts = {0, *generator.sample(range(60), 3)}
    amounts |= {edge + step for edge in (least, most) if edge for step in (-1, 0, 1)}
    endings = ["", *amounts, *cards, *(f"{one} {other}" for one in cards for other in cards)]
    tried = {"", *(verb.name for game in GAMES.values() for verb in game.verbs)}
    tried |= {f"{verb.name} {ending}".strip() for verb in verbs for ending in endings}
    accepted = set()
    for text in tried | set(state.legal_moves):
        with suppress(viuda.ViudaError):
            after = state.play(text)
            assert verbs.move_of(after.events[len(state.events)]) == text
            accepted.add(text)
    in_range = {
        f"{move.verb} {amount}"
        for move in state.legal_moves
        for amount in amounts
        if move.amount and least <= amount <= most
    }
    # A game may take a move's cards in any order.
    assert accepted >= set(state.legal_moves) | in_range
    assert {frozenset(text.split()) for text in accepted} == {
        frozenset(text.split()) for text in {*state.legal_moves, *in_range}
    }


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
        stored = viuda.Record.of(state).retold_to(seat, state.events, state.setup.order)
        place = None if seat is None else state.setup.order.index(seat)
        assert stored == viuda.Record.of(state).seen_by(place)
        assert stored.replay().stacks == record.replay().stacks


def check_retelling(states):
    """From its events alone, a hand shows each seat what it saw, less the moves on offer."""
    end = states[-1]
    states = [*states, *(end.show(seat) for seat in end.setup.order if end.may_show(seat))]
    game, events = GAMES[end.setup.game], states[-1].events
    retold = list(game.retold(end.setup, events, end.result))
    for told, state in zip(retold, states, strict=True):
        for seat in (None, state.to_act):
            assert no_offer(told.view(seat)) == no_offer(state.view(seat))
        assert [*map(told.may_show, end.setup.order)] == [*map(state.may_show, end.setup.order)]
    assert viuda.Record.of(retold[-1]) == viuda.Record.of(states[-1])


def no_offer(view):
    prices = {name: None for name in ("call", "min_to", "max_to") if hasattr(view, name)}
    return replace(view, legal_moves=(), **prices)


def check_json(state, options):
    for seat in (None, state.to_act, state.setup.dealer):
        view = state.view(seat)
        table = view_json(view, NAMES, "en") | {"options": options, "hand": 1}
        table["hand_over"] = view.finished
        for part in filter(None, [*table["events"], table["result"]]):
            part["hand"] = 1
        assert view_from_json(json.loads(json.dumps(table))) == view


def examine(states, options, generator):
    """The slow checks, for some of the hands."""
    for state in states:
        # Only a state made of immutable parts has a hash.
        before = dict(vars(state)), hash(state)
        check_invariants(state)
        check_only_listed_moves_are_accepted(state, generator)
        if not state.finished:
            assert state.idle_move in state.legal_moves
        assert (vars(state), hash(state)) == before
    for state in (generator.choice(states), states[-1]):
        check_record(state)
        check_each_seats_record(state)
        check_json(state, options)
        assert pickle.loads(pickle.dumps(state)) == state
    check_retelling(states)


def test_a_hand_keeps_its_chips_ends_and_replays(any_game):
    generator = Random(1)
    for number in range(HANDS):
        states, options = [], random_options(any_game, generator)
        for state in random_states(random_deal(any_game, generator, options), generator):
            states.append(state)
            assert len(states) < MOST_MOVES
        check_ending(states[-1])
        if number % EXAMINE_EVERY == 0:
            examine(states, options, generator)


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
            examine(states, match.options, generator)
        if not match.finished:
            match = between_hands(match, generator)
    return match


def test_a_match_ends_and_shares_out_exactly_the_stakes_paid(any_game):
    game = any_game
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
        check_all_hold(match.game.invariants.of_match(match))
