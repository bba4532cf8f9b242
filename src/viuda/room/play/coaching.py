"""Hints during a game and the review after it, each from what one person saw."""

from viuda.analysis.coach import hint, review
from viuda.games import Move, View
from viuda.games.wire import Json
from viuda.languages import _
from viuda.languages.money import chips_written
from viuda.records import RecordError
from viuda.room.model.past_hand import PastHand
from viuda.room.model.people import Person
from viuda.room.model.refusals import ForbiddenError, not_now, not_your_turn
from viuda.room.model.table import Table
from viuda.room.play.turns import may_move
from viuda.view_types.board import DecisionView, Review

MOST_REVIEWED = 50
COSTLIEST = 3


def is_learning(table: Table, person: Person | None) -> bool:
    """Whether this reader is given hints, and is told the wild rank and their hand's name."""
    return bool(table.options["learning"] or (person and person.helped))


def may_hint(table: Table, person: Person) -> bool:
    return is_learning(table, person) and may_move(table, person)


def view_to_hint(table: Table, person: Person) -> View:
    if not is_learning(table, person):
        raise ForbiddenError("no_hints", _("Hints are off at this table."))
    if not may_hint(table, person):
        raise not_your_turn()
    view = table.dealing.match.state.view(table.reader(person), recall=True)
    return view.with_bots(table.bots_of(table.dealing.hand.dealt))


def advice_json(table: Table, view: View, language: str) -> list[Json]:
    dealt = table.dealing.hand.dealt
    return [
        {"move": str(each.move), "text": each.text, "reason": each.reason, "as_good": each.as_good}
        for each in hint(view, table.names_of(dealt), language, table.played_in)
    ]


def hands_to_review(person: Person) -> range:
    if not person.last_game:
        raise not_now(_("A review is for after a game that you played."))
    return person.last_game


def decisions_json(table: Table, hand: PastHand, seat: int, language: str) -> list[DecisionView]:
    """None, for a hand that today's rules refuse: the coach knows only those."""
    record, order = hand.record_seen_by(seat), hand.opening.order
    bots = table.bots_of(tuple(hand.people[each] for each in order))
    is_move = [
        not action.startswith("d ") and " sm" not in action for action in record.fields["actions"]
    ]
    try:
        decisions = review(record, order.index(seat), bots=bots, language=language)
    except RecordError:
        return []
    states, game = list(record.states()), record.game
    views = [states[decision.action - 1].view(order.index(seat)) for decision in decisions]

    def named(view: View, move: Move) -> str:
        name = view.name_move(move).with_numbers(game.chip_names, chips_written(record.currency))
        return name.say(language)

    return [
        {
            "hand": hand.number,
            "step": sum(is_move[: decision.action - 1]),
            "move": str(decision.move),
            "best": str(decision.best),
            "move_name": named(view, decision.move),
            "best_name": named(view, decision.best),
            "value": decision.value,
            "big_blind": max(
                game.notation.view_fields(view, False).get("blinds", ()), default=None
            ),
            "cost": decision.cost,
            "mistake": decision.mistake,
            "as_good": decision.as_good,
            "text": decision.text,
            "reason": decision.reason,
        }
        for decision, view in zip(decisions, views, strict=True)
    ]


def review_json(
    decisions: list[DecisionView], game: str | None, first_hand: int, played: int
) -> Review:
    """Of the hands that a person `played`, the decisions are those of the last few."""
    mistakes = sorted((each for each in decisions if each["mistake"]), key=lambda d: -d["cost"])
    return {
        "game": game,
        "first_hand": first_hand,
        "decisions": decisions,
        "costliest": mistakes[:COSTLIEST],
        "hands": played,
        "reviewed": min(played, MOST_REVIEWED),
    }
