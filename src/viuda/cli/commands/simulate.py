"""`viuda simulate`: measure bots against each other."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from viuda.cli.figures import print_table, progress_bar
from viuda.cli.flags import GameArgument, JsonFlag, LimitOption, RuleOption, WildOption
from viuda.cli.output import complain, error_json, print_json, report, say
from viuda.errors import ViudaError
from viuda.languages import _, ngettext

if TYPE_CHECKING:
    from viuda.analysis import Simulation

USUAL_DEALS = 10_000

_COLUMNS = {
    "win_rate": (_("Games won"), "{:.1%}"),
    "loss_rate": (_("Deals paid"), "{:.2%}"),
    "bb_per_100": (_("Big blinds won in 100 hands"), "{:.1f}"),
}


def simulate(
    game: GameArgument,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="A bot for each seat: random, easy, steady or expert; in stud also caller or"
            " raiser; or your own, as mybot.py:play.",
        ),
    ],
    deals: Annotated[
        int | None, typer.Option(help=f"How many deals to play. By default {USUAL_DEALS:,}.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(help="Play so many whole games instead, and count who wins.")
    ] = None,
    wild: WildOption = None,
    limit: LimitOption = None,
    rule: RuleOption = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    threads: Annotated[int | None, typer.Option(help="By default, one for each core.")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the hands in a new .phhs file.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, rotating them through the seats.

    Example: viuda simulate viuda-negra --bots easy,steady,steady --deals 100000 --wild 2
    """
    from viuda import analysis
    from viuda.cli.house_rules import house_rules

    flags = {"wild": wild, "limit": limit}
    given = {name: value for name, value in flags.items() if value is not None}
    deals = USUAL_DEALS if deals is None and games is None else deals
    total = deals or games or 0
    try:
        # What a user's bot prints must not end up among the results.
        with progress_bar(_("Dealing"), total) as progress, redirect_stdout(sys.stderr):
            result = analysis.simulate(
                game,
                [bot for bot in bots.split(",") if bot.strip()],
                deals,
                games=games,
                seed=seed,
                threads=threads,
                cluster=cluster,
                progress=progress,
                save=save,
                **house_rules(game, rule) | given,
            )
    except ViudaError as error:
        _report(error, as_json)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        complain(_("Stopped before the last deal."))
        raise typer.Exit(130) from None
    if as_json:
        print_json(result.as_json())
    else:
        _print_result(result)
        if save:
            say(_("The hands are saved in {file}.", file=save))


def _report(error: ViudaError, as_json: bool) -> None:
    record = getattr(error, "record", "")
    report(error)
    if as_json:
        print_json(error_json(error, record=record) if record else error_json(error))


def _print_result(result: "Simulation") -> None:
    heading, form = _COLUMNS.get(result.measure, (_("Chips won in a deal"), "{:.3f}"))
    print_table(
        (_("Bot"), heading, _("95% interval")),
        (
            (bot.name, form.format(bot.score), "" if bot.ci is None else "± " + form.format(bot.ci))
            for bot in result.bots
        ),
    )
    say()
    if result.games:
        say(_("Games played: {count}.", count=f"{result.games:,}"))
    say(
        ngettext(
            "{deals} deal of {moves} moves in {seconds} s, with seed {seed}.",
            "{deals} deals of {moves} moves on average in {seconds} s, with seed {seed}.",
            result.deals,
            deals=f"{result.deals:,}",
            moves=f"{result.moves_per_deal:.2f}",
            seconds=f"{result.seconds:.2f}",
            seed=result.seed,
        )
    )
