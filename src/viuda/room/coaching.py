"""Hints during a game and the review after it, each from what one person saw."""

from collections.abc import Iterable

from viuda.games import View
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.history import reader_of
from viuda.room.past_hand import PastHand
from viuda.room.refusals import ForbiddenError, not_now
from viuda.room.table import Person, Table

MOST_REVIEWED = 50
COSTLIEST = 3


def may_hint(table: Table, person: Person) -> bool:
    if not table.options["learning"] or table.match is None:
        return False
    seat = table.reader(person)
    return seat is not None and seat == table.match.state.to_act


def view_to_hint(table: Table, person: Person) -> View:
    if not table.options["learning"]:
        raise ForbiddenError("no_hints", _("Hints are off at this table."))
    if table.match is None or not may_hint(table, person):
        raise ForbiddenError("not_your_turn", _("It is not your turn."))
    return table.match.state.view(table.reader(person), recall=True)


def advice_json(view: View, language: str) -> list[Json]:
    from viuda.analysis.coach import hint

    return [{"move": str(each.move), "text": each.text.say(language)} for each in hint(view)]


def may_review(table: Table, person: Person) -> bool:
    return bool(table.reviewable and person.account.games)


def hands_to_review(table: Table, person: Person) -> tuple[int, int]:
    if not may_review(table, person):
        raise not_now(_("A review is for after a game that you played."))
    first, last = table.reviewable
    return first, last


def review_json(hands: Iterable[PastHand], person: Person, language: str) -> Json:
    from viuda.analysis.review import review_hand

    decisions: list[Json] = []
    for hand in hands:
        seat = reader_of(hand, person)
        if seat is None:
            continue
        record = hand.record_seen_by(seat)
        is_move = [
            not action.startswith("d ") and " sm" not in action
            for action in record.fields["actions"]
        ]
        decisions += [
            {
                "hand": hand.number,
                "step": sum(is_move[: decision.action - 1]),
                "move": str(decision.move),
                "best": str(decision.best),
                "cost": decision.cost,
                "mistake": decision.mistake,
                "text": decision.text.say(language),
            }
            for decision in review_hand(record, hand.dealing["order"].index(seat))
        ]
    mistakes = sorted((each for each in decisions if each["mistake"]), key=lambda d: -d["cost"])
    return {"decisions": decisions, "costliest": mistakes[:COSTLIEST]}
