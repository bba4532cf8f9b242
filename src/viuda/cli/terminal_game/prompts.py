"""Asking a person at a terminal for a move, until they give one that the rules allow."""

import re
from collections.abc import Callable, Sequence

from viuda.cards import Card, parse_cards
from viuda.cards.reading import says_joker
from viuda.cli.terminal_game.menu import HELP, HINT, QUIT, Offer, chosen, folded, means, offers
from viuda.cli.terminal_game.screen import Screen
from viuda.errors import MalformedError, ViudaError, quoted
from viuda.games import GAMES, State, StudView, View, WidowView
from viuda.languages import Text, _, listing

_SIZES = {"all_in": _("All-in"), "half_pot": _("Half pot"), "pot": _("Pot"), "least": _("Least")}
# Among other words, a suit comes first, or follows E, only as a sign: "se" and "es" are words.
_RANK, _SIGN = "(?:10|kn|[2-9tjqkadr])", "[♣♦♥♠]\ufe0f?"
_ONE_CARD = (
    f"{_RANK}(?:[cdhs]|{_SIGN})|e{_SIGN}|{_SIGN}(?:{_RANK}|e)|x[12]|joker|jkr|joquer|comodin?|🃏"
)
# Whole words only, or "the" would hold the ten of hearts.
_CARD = re.compile(rf"(?<!\w)(?:{_ONE_CARD})+(?!\w)")


def ask_move(screen: Screen, state: State, hint: Callable[[], None]) -> str:
    """Raises EOFError if the player quits."""
    view = state.view(state.to_act)
    listed = offers(view, screen.language)
    while True:
        screen.menu([(f"{n} {offer.letter}", offer.label) for n, offer in enumerate(listed, 1)])
        typed = ask(screen, _("Your move:"))
        if means(typed, HELP, screen.language):
            screen.tell(_help(view))
        elif typed:
            try:
                if means(typed, HINT, screen.language):
                    hint()
                elif move := _move(screen, view, listed, typed):
                    return state.legal(move)
            except ViudaError as error:
                screen.warn(error.text)


def ask(screen: Screen, question: Text) -> str:
    typed = screen.read(question)
    if means(typed, QUIT, screen.language):
        raise EOFError
    return typed


def _move(screen: Screen, view: View, listed: Sequence[Offer], typed: str) -> str | None:
    """None if the player thinks better of it halfway."""
    verbs = [offer.verb for offer in listed]
    if "swap" in verbs and (_CARD.match(folded(typed)) or len(_only_cards(typed)) > 1):
        return _swap(screen, view, typed)
    if isinstance(view, StudView) and (size := _named_size(screen, view, typed)):
        return size
    answer = chosen(typed, listed)
    if answer is None and "swap" in verbs and _only_cards(typed):
        return _swap(screen, view, typed)
    if answer is None:
        raise _unclear(typed)
    offer, rest = answer
    if offer.verb == "cbr" and isinstance(view, StudView):
        return _raise(screen, view, rest)
    # "Take Q♦" asks for one card, and must not cost the whole hand.
    if folded(typed) in offer.words:
        rest = ""
    names_cards = bool(_only_cards(rest) or _CARD.search(rest))
    if offer.verb == "swap" or (offer.verb == "take" and names_cards and "swap" in verbs):
        return _swap(screen, view, rest)
    verb = GAMES[view.game].verbs[offer.verb]
    if verb.cards[-1] or verb.amount:
        return f"{verb.name} {rest}"
    if names_cards or not set(re.findall(r"[0-9]+", rest)) <= set(
        re.findall(r"[0-9]+", offer.label)
    ):
        raise _unclear(typed)
    return offer.verb


def _only_cards(typed: str) -> tuple[Card, ...]:
    """The cards of an answer that holds nothing else, however they are spelt."""
    try:
        return parse_cards(typed)
    except MalformedError:
        return ()


def _swap(screen: Screen, view: View, typed: str) -> str | None:
    named = _only_cards(typed) or parse_cards(" ".join(_CARD.findall(folded(typed))))
    swaps = [move.cards for move in view.legal_moves if move.cards]
    hand, widow = (sorted(set(side), reverse=True) for side in zip(*swaps, strict=True))
    if says_joker(typed):
        named = _jokers_meant(named, hand, widow)
    gives, takes = ([card for card in named if card in side] for side in (hand, widow))
    for card in named:
        if card not in hand + widow:
            text = _("{card} is in neither your hand nor the widow.", card=card.face)
            raise MalformedError("bad_move", text)
    if len(gives) > 1 or len(takes) > 1:
        raise MalformedError("bad_move", _("A swap is one of your cards for one of the widow's."))
    give = gives[0] if gives else _pick(screen, _("Give which card?"), hand)
    take = give and (takes[0] if takes else _pick(screen, _("Take which card?"), widow))
    return f"swap {give} {take}" if take else None


def _jokers_meant(named: Sequence[Card], *sides: Sequence[Card]) -> tuple[Card, ...]:
    """The word `joker` is one on a side that no other card is named from. If both are, ask."""
    plain = [card for card in named if not card.joker]
    unnamed = [side for side in sides if not set(side) & set(plain)]
    found = [card for side in unnamed for card in [card for card in side if card.joker][:1]]
    if len(found) < len(named) - len(plain):
        return tuple(named)
    return (*plain, *found) if len(plain) + len(found) == len(named) else tuple(plain)


def _pick(screen: Screen, question: Text, cards: Sequence[Card]) -> Card | None:
    by_number = {str(number): card for number, card in enumerate(cards, 1)}
    while True:
        screen.menu([(number, card.face) for number, card in by_number.items()])
        typed = ask(screen, question)
        if not typed or typed in by_number:
            return by_number.get(typed)
        # A rank alone is not taken for a card, or "3" could mean two of them.
        named = _only_cards(typed)
        for card in cards:
            if named == (card,) or (card.joker and len(named) == 1 and says_joker(typed)):
                return card
        screen.warn(_("Type a number from the list or a card, or just Enter to go back."))


def _raise(screen: Screen, view: StudView, typed: str) -> str | None:
    if not re.search(r"[0-9]", typed) and not _named_size(screen, view, typed):
        if view.min_to == view.max_to:
            return f"cbr {view.min_to}"
        sizes = GAMES[view.game].notation.view_fields(view, False)["sizes"]
        screen.menu([(str(to), _SIZES[name].say(screen.language)) for name, to in sizes.items()])
        typed = ask(screen, _("To how much?"))
        if not typed:
            return None
    amount = re.sub(r"^[^\W\d]+\s+(?=[0-9])", "", typed)
    return _named_size(screen, view, typed) or f"cbr {amount}"


def _named_size(screen: Screen, view: StudView, typed: str) -> str | None:
    assert view.you is not None
    size = next((key for key, name in _SIZES.items() if means(typed, [name], screen.language)), "")
    if size == "all_in":
        stack = view.stacks[view.you]
        return "cc" if view.call == stack else f"cbr {view.bets[view.you] + stack}"
    if not size or view.min_to is None:
        return None
    return f"cbr {view.raise_to({'least': 0, 'half_pot': 0.5, 'pot': 1}[size])}"


def _unclear(typed: str) -> MalformedError:
    text = _("{answer} is not one of the moves on offer. Type ? for help.", answer=quoted(typed))
    return MalformedError("unknown_move", text)


def _help(view: View) -> Text:
    if isinstance(view, StudView):
        return _(
            "Type a move's number, its letter or its name. After a bet or raise, add the amount "
            "that it goes to. The best five cards win the pot. Type q to quit."
        )
    if isinstance(view, WidowView):
        return _(
            "Type a move's number, its letter or its name. To swap, you can just type both cards, "
            "such as 3c Qd (c ♣, d ♦, h ♥, s ♠). The lowest hand pays a chip. Type q to quit."
        )
    examples = listing(f'"{verb.example}"' for verb in GAMES[view.game].verbs)
    return _("Moves are written like {moves}. Type q to quit.", moves=examples)
