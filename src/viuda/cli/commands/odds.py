"""`viuda odds`: each stud hand's share of the pot, or the risk of each move in a widow game."""

from typing import Annotated, Any

import typer

from viuda.cards import Deck, parse_cards, parse_with_unknowns, show_cards
from viuda.cards.card import card_codes
from viuda.cards.reading import parse_hands
from viuda.cli.figures import print_table, progress_bar
from viuda.cli.flags import GameArgument, JsonFlag, RuleOption, SamplesSeedOption, WildOption
from viuda.cli.output import error_json, print_json, say
from viuda.errors import MalformedError, ViudaError
from viuda.languages import _, ngettext


def odds(
    game: GameArgument,
    hands: Annotated[
        list[str],
        typer.Argument(
            help="Stud: two to five hands so far, each in quotes; ?? is a card not known."
            " Widow games: your five cards."
        ),
    ],
    deck: Annotated[
        int | None, typer.Option(help="Stud: 32, 36 or 52. By default 32, or 36 for five hands.")
    ] = None,
    dead: Annotated[
        str | None, typer.Option(metavar="CARDS", help="Stud: cards that were folded.")
    ] = None,
    widow: Annotated[
        str | None, typer.Option(metavar="CARDS", help="The widow's cards, if it is open.")
    ] = None,
    players: Annotated[int | None, typer.Option(help="Widow games: 2 to 9. By default 4.")] = None,
    wild: WildOption = None,
    centre: Annotated[
        int | None, typer.Option(help="The chips in the centre, instead of --wild.")
    ] = None,
    jokers: Annotated[int | None, typer.Option(help="Widow games: 0, 1 or 2.")] = None,
    rule: RuleOption = None,
    knocked: Annotated[bool, typer.Option("--knocked", help="Someone has knocked.")] = False,
    seat: Annotated[
        str | None,
        typer.Option(metavar="pN", help="Widow games: your place, if others passed or stood."),
    ] = None,
    seed: SamplesSeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Work out each stud hand's share of the pot, or each move's risk in a widow game.

    Example: viuda odds stud "As Ah 9d" "Kc Qc Jc" --dead "10c 7h"

    Example: viuda odds viuda-negra "Qs Qh 9d 7c 4c" --widow "Qd 9s 6h 3c 2d" --players 5 --wild 2
    """
    from viuda.cli.house_rules import house_rules
    from viuda.games import find_game
    from viuda.games.widow.rules import VARIANTS

    for_stud = _given(deck=deck, dead=dead)
    for_widow = _given(
        widow=widow,
        players=players,
        wild=wild,
        centre=centre,
        knocked=knocked or None,
        seat=seat,
        jokers=jokers,
    )
    try:
        chosen = find_game(game)
        if chosen.name not in ("stud", *VARIANTS):
            raise MalformedError("no_coach", _("The coach does not know this game."))
        for name in for_widow if chosen.name == "stud" else for_stud:
            text = _("--{name} does not apply to {game}.", name=name, game=chosen.title)
            raise MalformedError("unknown_option", text)
        rules = house_rules(game, rule)
        if chosen.name == "stud":
            _stud(hands, rules | for_stud, seed, as_json)
        else:
            wilds = {} if centre is None else {"wilds": True}
            _widow(chosen.name, " ".join(hands), wilds | rules | for_widow, as_json)
    except ViudaError as error:
        if as_json:
            print_json(error_json(error))
        raise


def _given(**options: object) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _stud(texts: list[str], options: dict[str, Any], seed: int, as_json: bool) -> None:
    from viuda.analysis.odds.stud import SAMPLES, stud_equity
    from viuda.games.hand.view import known

    typed = [parse_with_unknowns(text) for text in texts]
    dead, deck = parse_cards(options.get("dead", "")), options.get("deck")
    for cards in typed:
        if not 0 < len(cards) <= 5:
            text = _("A stud hand has one to five cards, not {count}.", count=len(cards))
            raise MalformedError("wrong_count", text)
    hands = [known(cards) for cards in typed]
    try:
        with progress_bar(_("Dealing"), SAMPLES) as progress:
            equity = stud_equity(hands, deck, dead, seed, progress, options.get("ace_low", True))
    except MalformedError as error:
        if error.code != "outside_deck":
            raise
        needed = Deck.smallest_with(set(dead).union(*hands))
        if needed.jokers:
            raise
        text = _("{why} Pass --deck {deck}.", why=error.text, deck=needed.size)
        raise MalformedError(error.code, text) from None
    if as_json:
        figures = {name: value for name, value in vars(equity).items() if name != "shares"}
        print_json({"hands": list(map(card_codes, typed)), "equity": equity.shares, **figures})
        return
    rows = [
        (show_cards(cards), f"{share:.2%}", f"± {ci:.2%}")
        for cards, share, ci in zip(typed, equity.shares, equity.ci, strict=True)
    ]
    columns = 2 if equity.exact else 3
    headings = (_("Hand"), _("Share of the pot"), _("95% interval"))
    print_table(headings[:columns], [row[:columns] for row in rows])
    say()
    values = {"count": f"{equity.run_outs:,}", "deck": equity.deck}
    say(
        ngettext(
            "Exact: {count} run-out, from {deck} cards.",
            "Exact: all {count} run-outs, from {deck} cards.",
            equity.run_outs,
            **values,
        )
        if equity.exact
        else _("Sampled: {count} run-outs, from {deck} cards.", **values)
    )


def _widow(game: str, hand: str, options: dict[str, Any], as_json: bool) -> None:
    from viuda.analysis.coach.widow.risks import CHECKED, ERROR, MoveRisks
    from viuda.analysis.odds.widow import supposed_view
    from viuda.analysis.simulation.tally import NINETY_FIVE
    from viuda.games import GAMES
    from viuda.records.actions import read_player

    if "widow" in options:
        cards, options["widow"] = parse_hands([hand, options["widow"]])
    else:
        cards = parse_cards(hand)
    needed = Deck.smallest_with([*cards, *options.get("widow", ())]).jokers
    if needed > options.get("jokers", 0) >= 0:
        text = _("These cards need a deck with jokers. Pass --jokers {count}.", count=needed)
        raise MalformedError("outside_deck", text)
    if "seat" in options:
        options["seat"] = read_player(options["seat"], options.get("players", 4)) + 1
    view = supposed_view(game, cards, **options)
    risks, interval = MoveRisks(view).risks, NINETY_FIVE * ERROR
    if as_json:
        moves = [{"move": move, "risk": risk, "ci": interval} for move, risk in risks.items()]
        print_json({"moves": moves, "wild": view.wild, "samples": CHECKED})
        return
    words, names = GAMES[game].words, [f"p{seat + 1}" for seat in view.order]
    for event in view.events:
        if event.kind not in ("cut", "deal"):
            say(words.tell(event, names) or "")
    say(_("You are {name}, with {cards}.", name=names[view.you or 0], cards=show_cards(view.hand)))
    say()
    print_table(
        (_("Move"), _("Chance of paying"), _("95% interval")),
        (
            (view.name_move(move), f"{risk:.1%}", f"± {interval:.1%}")
            for move, risk in risks.items()
        ),
    )
