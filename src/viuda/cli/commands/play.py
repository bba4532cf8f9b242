"""`viuda play`: a game against bots, at the terminal."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from viuda.cli.flags import GameArgument, LimitOption, RuleOption
from viuda.cli.output import say
from viuda.errors import MalformedError, quoted
from viuda.languages import LANGUAGES, _, choose_language, listing, terminal_language

if TYPE_CHECKING:
    from viuda.games import State

NICKNAMES = ("Ana", "Bo", "Carme", "Diego", "Elsa", "Ferran", "Gunnar", "Helena", "Inés")
USUAL_PLAYERS = 4


def play(
    game: GameArgument,
    players: Annotated[
        int | None, typer.Option(help="Seats, with yours. By default 4, or one more than --bots.")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            help="Your opponents, such as easy,expert or mybot.py:play.", show_default="steady"
        ),
    ] = "",
    name: Annotated[str | None, typer.Option(help="What the table calls you.")] = None,
    lang: Annotated[str | None, typer.Option(help=f"One of {', '.join(LANGUAGES)}.")] = None,
    rule: RuleOption = None,
    limit: LimitOption = None,
    learning: Annotated[
        bool, typer.Option("--learning", help="Name the wild rank and your hand, and give hints.")
    ] = False,
    hands: Annotated[int | None, typer.Option(min=1, help="End after this many hands.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the hands in a new .phhs file.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same cards each time.")] = None,
    pace: Annotated[float, typer.Option(min=0, max=10, help="Seconds that a bot takes.")] = 0.6,
) -> None:
    """Play a game against bots, here in the terminal.

    Example: viuda play viuda-negra --bots easy,steady,steady --lang es --save friday.phhs
    """
    from random import Random

    from viuda.bots import bot_names
    from viuda.bots.playing import find_bot, level_of
    from viuda.cli.house_rules import house_rules
    from viuda.cli.terminal_game.game_loop import TerminalGame
    from viuda.cli.terminal_game.screen import Screen
    from viuda.games import start_match

    if lang is not None:
        # Errors are printed further out, and should be in this language too.
        os.environ["LANGUAGE"] = _language(lang)
    usual = "steady" if "steady" in bot_names(game) else "random"
    levels = [level.strip() for level in bots.split(",") if level.strip()] or [usual]
    if players is None:
        players = len(levels) + 1 if len(levels) > 1 else USUAL_PLAYERS
    options = house_rules(game, rule) | ({"limit": limit} if limit else {})
    if options.get("open_ended"):
        raise MalformedError("unknown_option", _("That house rule is not for the terminal."))
    match = start_match(game, players, seed=seed, **options)
    if len(levels) >= players:
        raise MalformedError("wrong_bot_count", _("There are more bots than seats for them."))
    levels, generator = list(islice(cycle(levels), players - 1)), Random(seed)
    opponents = [find_bot(level, match.game.name, generator) for level in levels]
    known = [None, *map(level_of, levels)]
    screen = Screen(terminal_language(), pace)
    you = name or _("Player").say(screen.language)
    names = [you, *(other for other in NICKNAMES if other != you)][:players]

    with _keeping(save, names) as keep:
        others = listing(f"{bot} ({level})" for bot, level in zip(names[1:], levels, strict=True))
        screen.tell(_("{game} against {others}.", game=match.game.title, others=others), "bold")
        screen.tell(_("Type ? for help, or q to quit."))
        if learning:
            screen.tell(_("Type ! for a hint."))
        try:
            TerminalGame(
                screen, match, names, [None, *opponents], known, learning, hands, keep
            ).play()
        except EOFError:
            say()
        except KeyboardInterrupt:
            say()
            raise


def _language(wish: str) -> str:
    from viuda.cli.terminal_game.menu import folded

    for code, name in LANGUAGES.items():
        if folded(wish) == folded(name) or choose_language(wish) == code == wish[:2].lower():
            return code
    text = _(
        "There is no language {name}. There are {languages}.",
        name=quoted(wish),
        languages=listing(LANGUAGES),
    )
    raise MalformedError("unknown_language", text)


@contextmanager
def _keeping(path: Path | None, names: Sequence[str]) -> "Iterator[Callable[[State], object]]":
    """Each hand is written as it ends, with the cards that the player saw."""
    from viuda.records import Record
    from viuda.records.saving import saving

    if path is None:
        yield lambda _state: None
        return
    with saving(path) as keep:
        try:
            yield lambda state: keep(Record.of(state, names).seen_by(state.setup.order.index(0)))
        except KeyboardInterrupt:
            say(_("The hands are saved in {file}.", file=path))
            raise
    say(_("The hands are saved in {file}.", file=path))
