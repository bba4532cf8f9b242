"""Finished hands, as one person saw them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest

from viuda.errors import ViudaError
from viuda.games import GAMES, State
from viuda.games.hand.view import visible_events
from viuda.games.wire import board_json
from viuda.room.model.past_hand import PastHand
from viuda.room.model.people import Person
from viuda.room.views.wording import told_events
from viuda.view_types.board import HandView, Replay, StepView


def reader_of(hand: PastHand, person: Person | None) -> int | None:
    """The seat whose cards this person saw. Whoever sat there later did not."""
    return person.seat_seen(hand.number, hand.people) if person else None


def hand_json(hand: PastHand, person: Person | None, language: str) -> HandView:
    events = hand.prelude + visible_events(hand.events, reader_of(hand, person))
    currency = hand.record.currency
    return {
        "hand": hand.number,
        "game": hand.game,
        "names": hand.names,
        "hundredths_of": currency,
        "events": told_events(
            hand.game, events, hand.names, language, hand.number, hand.first_event, currency
        ),
        "result": hand.told_result(language),
    }


def replay_json(hand: PastHand, person: Person | None, language: str) -> Replay:
    reader, told = reader_of(hand, person), hand_json(hand, person, language)
    steps: list[StepView] = []
    start = 0
    for state in with_choices(hand):
        end = len(hand.prelude) + len(state.events)
        board = board_json(state.view(reader, recall=True), hand.names, language, learning=True)
        steps.append(
            {**board, "hundredths_of": told["hundredths_of"], "events": told["events"][start:end]}
        )
        start = end
    return {
        **told,
        "you": reader,
        "clockwise": hand.clockwise,
        "house_rules": hand.opening.fields.get("house_rules", {}),
        "steps": steps,
    }


def with_choices(hand: PastHand) -> Iterator[State]:
    """The steps of a hand. They have the moves that were open, as long as today's rules agree."""
    steps, ruled = list(hand.steps()), []
    move_of = GAMES[hand.game].verbs.move_of
    with suppress(ViudaError):
        state = steps[0].setup.begin()
        for event in hand.events:
            if event.kind == "deal":
                state = state.dealt(event.seat, event.down + event.cards)
            elif move := move_of(event):
                ruled.append(state)
                state = state.play(move)
    for told, played in zip_longest(steps, ruled):
        same = played and played.to_act == told.to_act and played.events == told.events
        yield played if same else told
