"""Why a move is not among the legal ones. It is told from a view, so it gives nothing away."""

from viuda.cards import Card
from viuda.errors import IllegalError
from viuda.games.hand.move import Move
from viuda.games.widow.rules import KNOCK, LEAVE, MOST_LAPS, PASS, REBUY
from viuda.games.widow.view import WidowView
from viuda.languages import Text, _


def refusal(view: WidowView, move: Move) -> IllegalError:
    return IllegalError(*_reason(view, move))


def _named(card: Card) -> str:
    return f"{card.face} {card!r}" if card.joker else card.face


def _reason(view: WidowView, move: Move) -> tuple[str, Text]:
    if REBUY in view.legal_moves:
        return "rebuy_due", _("The deal is over: the choice now is to rebuy or to leave.")
    if move in (REBUY, LEAVE):
        return "no_rebuy", _("A rebuy is offered only to a player who has lost their last chip.")
    if view.legal_moves == (KNOCK,):
        return "must_knock", _("After {laps} laps the only move is to knock.", laps=MOST_LAPS)
    if move == PASS and view.rules.open_passing:
        return "no_pass", _("There is no pass while the widow is closed: knock or take.")
    if move == PASS and PASS not in view.rules.moves_while_closed:
        return "no_pass", _("There is no pass in this game: knock to keep the hand.")
    if move == PASS:
        return "no_pass", _("There is no pass once the widow is open: swap, take or knock.")
    if move == KNOCK:
        return "widow_closed", _("Nobody may knock while the widow is closed: pass or take.")
    if not view.widow_open:
        return "widow_closed", _("The widow is closed, so no single card can be swapped.")
    give, take = move.cards
    if give not in view.hand:
        return "card_not_held", _("{card} is not in the player's hand.", card=_named(give))
    return "card_not_in_widow", _("{card} is not in the widow.", card=_named(take))
