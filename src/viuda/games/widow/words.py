"""The widow games in sentences."""

from viuda.cards import RANKS, show_cards
from viuda.cards.names import MANY
from viuda.cards.verdict import extremes, verdict, with_article
from viuda.games.hand.event import Event, Names
from viuda.games.hand.result import Result
from viuda.games.hand.words import tell_shared
from viuda.languages import Text, _, listing, ngettext


def tell(event: Event, names: Names) -> Text | None:
    if event.kind == "turn_up":
        return _(
            "All have passed, so the widow is turned up: {cards}.", cards=show_cards(event.cards)
        )
    if event.seat is None:
        return None
    name, cards = names[event.seat], event.cards
    match event.kind:
        case "draw" if event.amount:
            return _("{name} tied, and draws again: {card}.", name=name, card=show_cards(cards))
        case "draw":
            return _("{name} draws {card} for the deal.", name=name, card=show_cards(cards))
        case "hand":
            return _("Hand {number}: {name} deals.", number=event.amount, name=name)
        case "cut":
            return _("{name} cuts.", name=name)
        case "pass":
            return _("{name} passes.", name=name)
        case "knock":
            return _("{name} knocks. Everyone else has one last move.", name=name)
        case "stand":
            return _("{name} stands.", name=name)
        case "take" if None in event.down:
            return _(
                "{name} takes the widow and lays down {old}.", name=name, old=show_cards(cards)
            )
        case "take" | "retake":
            return _(
                "{name} takes the widow, {new}, and lays down {old}.",
                name=name,
                new=show_cards(event.down or cards[5:]),
                old=show_cards(cards[:5]),
            )
        case "swap":
            give, take = show_cards(cards[:1]), show_cards(cards[1:])
            return _("{name} swaps {give} for {take}.", name=name, give=give, take=take)
        case "pay":
            return _("{name} pays a chip to the centre.", name=name)
        case "rebuy":
            return ngettext(
                "{name} is back in with {n} chip.",
                "{name} is back in with {n} chips.",
                event.amount,
                name=name,
            )
        case "leave":
            return _("{name} has no chips left, and does not rebuy.", name=name)
        case "out":
            return _("{name} is out.", name=name)
    return tell_shared(event, names)


def explain(result: Result, names: Names) -> list[Text]:
    if result.reason == "declared":
        return [] if result.losers else [_("Nobody pays.")]
    named = dict(enumerate(names))
    why = []
    if result.wild:
        why.append(_("Wild in this deal: {ranks}.", ranks=MANY[RANKS.index(result.wild)]))
    others_pay = len(result.losers) > len(extremes(result.hands, lowest=True))
    # The verdict itself then names the best hand.
    if result.winners and (others_pay or len(result.winners) == len(result.hands)):
        why.append(_("All passed."))
    elif result.winners:
        why.append(
            ngettext(
                "All passed, and {names} wins the deal with {hand}.",
                "All passed, and {names} win the deal with {hand}.",
                len(result.winners),
                names=listing(names[seat] for seat in result.winners),
                hand=with_article(result.hands[result.winners[0]]),
            )
        )
    if others_pay:
        return [*why, verdict(result.hands, named, lowest=False), _("All the others pay.")]
    why.append(verdict(result.hands, named, lowest=True))
    return why if result.losers else [*why, _("Nobody pays.")]
