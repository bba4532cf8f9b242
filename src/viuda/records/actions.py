"""A record's actions: writing them from events, and applying one to a state."""

import re
from collections.abc import Sequence

from viuda.cards import parse_with_unknowns, write_cards
from viuda.errors import IllegalError, MalformedError, quoted
from viuda.games import Event, Game, State
from viuda.games.hand.event import Cards
from viuda.languages import _
from viuda.records.chip_unit import WHOLE_CHIPS, Unit

LONGEST = 1000


def write_actions(
    game: Game, events: Sequence[Event], order: Sequence[int], unit: Unit = WHOLE_CHIPS
) -> list[str]:
    """It is given only one reader's events, so it can write no card that they did not see."""
    players: dict[int | None, str] = {seat: f"p{place}" for place, seat in enumerate(order, 1)}
    actions = []
    for event in game.recorded(events):
        player = players.get(event.seat)
        if event.kind == "deal":
            cards = write_cards(event.down + event.cards)
            actions.append(f"d dh {player} {cards}" if player else f"d dw {cards}")
        elif event.kind in ("show", "muck"):
            actions.append(f"{player} sm {write_cards(event.cards)}".rstrip())
        elif move := game.verbs.move_of(event):
            said = move if move.amount is None else f"{move.verb} {unit.number(move.amount)}"
            actions.append(f"{player} {said}")
    return actions


def read_player(word: str, players: int) -> int:
    """The seat of `p1`, `p2` and so on."""
    named = re.fullmatch(r"[pP]([0-9]{1,3})", word.strip())
    if not named or not 1 <= int(named[1]) <= players:
        raise MalformedError(
            "no_such_player",
            _(
                "There is no player {word}: they are p1 to p{last}.",
                word=quoted(word),
                last=players,
            ),
        )
    return int(named[1]) - 1


def apply_action(state: State, action: str, unit: Unit = WHOLE_CHIPS) -> State:
    if len(action) > LONGEST:
        raise MalformedError(
            "too_long", _("An action has at most {most} characters.", most=LONGEST)
        )
    words = action.partition("#")[0].split()
    players = len(state.stacks)
    match [word.lower() for word in words[:2]] + words[2:]:
        case []:
            return state
        case ["d", "dh", player, *cards]:
            return state.dealt(read_player(player, players), _new_cards(state, cards))
        case ["d", "dw", *cards]:
            return state.dealt(None, _new_cards(state, cards))
        case ["d", *_rest]:
            raise MalformedError(
                "unknown_action", _('A deal is written like "d dh p1 AsKh" or "d dw AsKhQd7c2s".')
            )
        case [player, "sm"]:
            return state.muck(read_player(player, players))
        case [player, "sm", *cards]:
            shown = None if cards == ["-"] else parse_with_unknowns(" ".join(cards))
            return state.show(read_player(player, players), shown)
    seat = read_player(words[0], players)
    if state.to_act not in (seat, None):
        raise IllegalError(
            "out_of_turn", _("It is the turn of {player}.", player=f"p{(state.to_act or 0) + 1}")
        )
    move = words[1:]
    if len(move) == 2 and any(verb.amount and verb.name == move[0].lower() for verb in state.VERBS):
        move[1] = unit.read_amount(move[1])
    return state.play(" ".join(move))


def _new_cards(state: State, words: Sequence[str]) -> Cards:
    dealt = [card for event in state.events for card in event.down + event.cards]
    return parse_with_unknowns(" ".join(words), beside=dealt)
