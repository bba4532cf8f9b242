"""The arguments and flags that several commands share."""

from typing import Annotated

import typer

GameArgument = Annotated[str, typer.Argument(help="viuda-negra, la-viuda or stud.")]
FileArgument = Annotated[str, typer.Argument(help="A .phh or .phhs file, or - for standard input.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print only JSON, one object a line.")]
WildOption = Annotated[str | None, typer.Option(help="The wild rank: 2 to 10, J, Q, K or A.")]
DeckOption = Annotated[int, typer.Option(help="Cards in the deck: 52, 36 or 32.")]
JokersOption = Annotated[int, typer.Option(help="Jokers in the deck: 0, 1 or 2.")]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A house rule, such as jokers=2 or blinds=5/10."),
]
LimitOption = Annotated[str | None, typer.Option(help="Stud: limit, pot-limit or no-limit.")]
SamplesSeedOption = Annotated[int, typer.Option(help="Another seed draws other samples.")]
DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="VIUDA_DB",
        help="A SQLite file or a postgresql:// address. By default, a file in your data folder.",
    ),
]
