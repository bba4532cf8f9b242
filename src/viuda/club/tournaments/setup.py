"""Setting a tournament up: its rules, and who plays."""

from collections.abc import Sequence
from dataclasses import replace

from viuda.bots import make_bot
from viuda.club.model.club import Club
from viuda.club.model.limits import KEPT_TOURNAMENTS, MOST_ENTRANTS, MOST_LEVELS, MOST_TOURNAMENTS
from viuda.club.model.members import Member, Role
from viuda.club.model.prizes import read_payouts
from viuda.club.model.tournament import GAME, Entered, Tournament
from viuda.club.model.tournament_clock import Clock
from viuda.club.people import joining
from viuda.club.tournaments import schedule
from viuda.club.tournaments.real_cards import may_undo
from viuda.errors import MalformedError
from viuda.games.options import Options, whole_number
from viuda.games.wire import Json
from viuda.languages import _
from viuda.languages.money import step_of
from viuda.room.model.currency import in_currency
from viuda.room.model.names import NICKNAMES
from viuda.room.model.options import CURRENCY, changed_options
from viuda.room.model.refusals import TooManyError

# A club's stud rules that hold here too. Its blinds and stacks may be money, and these are not.
_FROM_THE_CLUB = ("limit", "ace_low", "stake", "currency", "timer", "pace", "learning")


def set_up(
    club: Club, key: str, by: Member, members: Sequence[int], bots: Sequence[str], given: Json
) -> Club:
    if sum(not each.over for each in club.tournaments.values()) >= MOST_TOURNAMENTS:
        text = _("There can be at most {most} tournaments at a time.", most=MOST_TOURNAMENTS)
        raise TooManyError("too_many_tournaments", text)
    check_entrants(len(members) + len(bots))
    entrants = [joining.find_member(club, who).id for who in members]
    if twice := next((who for who in entrants if entrants.count(who) > 1), None):
        text = _("{name} is entered twice.", name=club.people[twice].name)
        raise MalformedError("entered_twice", text)
    for level in bots:
        club, bot = _with_a_bot(club, level, entrants)
        entrants.append(bot)
    tournament = _tournament(club, key, by, entrants, given)
    if bots and tournament.real_cards:
        raise MalformedError("bad_option", _("Bots cannot play with real cards."))
    ended = [each for each in club.tournaments.values() if each.over]
    dropped = sorted(ended, key=lambda each: each.at)[:-KEPT_TOURNAMENTS]
    kept = {
        each.id: each if may_undo(club, each, club.at) else replace(each, steps=())
        for each in club.tournaments.values()
        if each not in dropped
    }
    return replace(club, tournaments=kept | {key: tournament})


def check_entrants(count: int) -> None:
    if not 2 <= count <= MOST_ENTRANTS:
        raise MalformedError(
            "bad_entrants",
            _(
                "A tournament is for 2 to {most} players, not {count}.",
                most=MOST_ENTRANTS,
                count=count,
            ),
        )


def _with_a_bot(club: Club, level: str, entered: list[int]) -> tuple[Club, int]:
    """Bots that have played before are used again, so that the ledger has few of them."""
    make_bot(level, GAME.name)
    bots = [each for each in club.members.values() if each.role is Role.BOT]
    for bot in bots:
        if bot.origin == level and bot.id not in entered:
            return club, bot.id
    name = joining.free_name(club, NICKNAMES[len(bots) % len(NICKNAMES)])
    bot = Member(id=len(club.members) + 1, name=name, role=Role.BOT, origin=level)
    return club.with_members(bot), bot.id


def _tournament(club: Club, key: str, by: Member, entrants: list[int], given: Json) -> Tournament:
    usual = club.rules_for(GAME)
    rules = {name: usual[name] for name in _FROM_THE_CLUB if name in usual} | given
    payouts, levels = rules.pop("payouts", None), rules.pop("levels", None)
    minutes = schedule.read_minutes(rules.pop("minutes", None))
    until = rules.pop("entry_until", None)
    currency = CURRENCY.read(rules.pop("currency", None))
    if "stake" in rules:
        rules["stake"] = in_currency("stake", rules["stake"], currency)
    options = changed_options(GAME, {}, rules)
    for name in ("open_ended", *(["blinds_double"] if options["real_cards"] else [])):
        if options[name]:
            raise MalformedError("bad_option", _("A tournament cannot have {name}.", name=name))
    count = len(entrants)
    return Tournament(
        id=key,
        at=club.at,
        host=by.id,
        options={**options, "blinds_double": None},
        stake=round(options["stake"] * 100),
        currency=currency or "",
        step=step_of(currency),
        payouts=() if payouts is None else read_payouts(payouts, count),
        clock=replace(_clock(options, count, levels, minutes), by_the_wall=options["real_cards"]),
        entry_until=0 if until is None else whole_number("entry_until", until, 0, MOST_LEVELS),
        entrants=dict.fromkeys(entrants, Entered()),
    )


def _clock(options: Options, entrants: int, levels: object, minutes: int) -> Clock:
    chips, (small, big) = entrants * options["stack"], options["blinds"]
    if levels is not None and options["blinds_double"]:
        raise MalformedError("bad_option", _("Give either levels or blinds_double, not both."))
    if levels is not None:
        return Clock(schedule.read_levels(levels))
    if hands := options["blinds_double"]:
        return Clock(schedule.doubling(chips, (small, big), hands), by_hands=True)
    return Clock(schedule.suggested(chips, (small, big), minutes))
