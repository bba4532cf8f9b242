"""`viuda review`: go through one player's decisions in a record."""

from typing import TYPE_CHECKING, Annotated

import typer

from viuda.cli.figures import first_use_notice, progress_bar
from viuda.cli.flags import FileArgument, JsonFlag, SamplesSeedOption
from viuda.cli.output import complain, print_json, say
from viuda.cli.record_file import check_dealt_in, fault_in, fault_json, load_records, seat_in
from viuda.errors import ViudaError
from viuda.languages import _, terminal_language

if TYPE_CHECKING:
    from viuda.analysis import Decision
    from viuda.records import Record

COSTLIEST = 3


def review(
    file: FileArgument,
    seat: Annotated[
        str,
        typer.Option(
            metavar="pN", help="Whose decisions. A name follows a player as the deal moves round."
        ),
    ],
    seed: SamplesSeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Judge a player's decisions by what they knew then, and pick out the costliest.

    Example: viuda review friday.phhs --seat p2
    """
    try:
        records = load_records(file)
        reviewed, faults = _review_all(records, seat, seed)
    except ViudaError as error:
        if as_json:
            print_json(fault_json(error, error.text))
        raise
    for number in sorted(reviewed | faults):
        if number in faults:
            text = fault_in(file, number, faults[number])
            if as_json:
                print_json({"hand": number, **fault_json(faults[number], text)})
            else:
                complain(text)
        elif as_json:
            decisions = [{"action": each.action} | vars(each) for each in reviewed[number]]
            print_json({"hand": number, "chip": records[number - 1].chip, "decisions": decisions})
        elif reviewed[number]:
            say(_("Hand {number}", number=number))
            if records[number - 1].chip != 1:
                say(_("Amounts here are in hundredths: 250 is the record's 2.5."))
            for decision in reviewed[number]:
                say(_line(decision))
                if not decision.as_good:
                    say(" " * 7 + decision.reason)
            say()
    if reviewed and not as_json:
        _sum_up(reviewed)
    if faults:
        raise typer.Exit(1)


def _review_all(
    records: "list[Record]", player: str, seed: int
) -> "tuple[dict[int, list[Decision]], dict[int, ViudaError]]":
    from viuda import analysis

    check_dealt_in(records, player)
    reviewed, faults, language = {}, {}, terminal_language()
    games = {record.game.name for record in records}
    with first_use_notice(games), progress_bar(_("Reviewing"), len(records)) as progress:
        for number, record in enumerate(records, 1):
            try:
                if (seat := seat_in(record, player)) is not None:
                    reviewed[number] = analysis.review(record, seat, language=language, seed=seed)
            except ViudaError as error:
                faults[number] = error
            progress(number)
    return reviewed, faults


def _line(decision: "Decision") -> str:
    return f"{'?' if decision.mistake else ' '} {decision.action:>3}. {decision.text}"


def _sum_up(reviewed: "dict[int, list[Decision]]") -> None:
    mistakes = [(number, each) for number in reviewed for each in reviewed[number] if each.mistake]
    count = sum(map(len, reviewed.values()))
    say(_("Decisions: {count}. Mistakes: {mistakes}.", count=count, mistakes=len(mistakes)))
    if mistakes:
        say()
        say(_("The costliest:"))
    for number, each in sorted(mistakes, key=lambda mistake: -mistake[1].cost)[:COSTLIEST]:
        values = {"number": number, "action": each.action, "cost": f"{each.cost:.2f}"}
        say(_("Hand {number}, action {action}, at {cost} chips on average:", **values))
        say(f"  {each.text}")
        say(f"  {each.reason}")
