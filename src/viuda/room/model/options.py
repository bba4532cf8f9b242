"""The house rules that belong to a table, whatever its game."""

from functools import partial

from viuda.games import Game
from viuda.games.options import Number, Option, Options, read_options
from viuda.games.wire import Json
from viuda.languages import _
from viuda.languages.money import step_of
from viuda.room.model.currency import (
    MOST_MONEY,
    Currency,
    Decimal,
    as_chips,
    in_currency,
    in_whole_steps,
    played_in,
    read_amounts,
    with_a_fit_stake,
)

CURRENCY = Currency("currency", _("Currency"), None)
_LEDGER_AMOUNTS = ("stake", "least_buy_in", "most_buy_in")
_NOT_DEALT = ({"real_cards": [True]},)
_ONE_PRICE = (
    {"currency": [None]},
    {"open_ended": [None]},
    {"open_ended": [False], "real_cards": [False]},
)
TABLE_OPTIONS = (
    Option("real_cards", _("Real cards: the table only keeps the score"), False),
    CURRENCY,
    Decimal("stake", _("Stake"), 1, least=0, most=MOST_MONEY),
    *(
        Decimal(name, label, None, least=0, most=MOST_MONEY, moot_when=_ONE_PRICE)
        for name, label in (
            ("least_buy_in", _("Smallest buy-in")),
            ("most_buy_in", _("Largest buy-in")),
        )
    ),
    Number("timer", _("Seconds for each move"), None, most=86_400, moot_when=_NOT_DEALT),
    Decimal("pace", _("Seconds that a bot takes"), 1.5, least=0, most=60, moot_when=_NOT_DEALT),
    Option("learning", _("Learning mode: hints, and the wild rank named"), False),
)


def table_options(game: Game) -> tuple[Option, ...]:
    return (*game.options, *TABLE_OPTIONS)


def game_options(game: Game, options: Options) -> Options:
    """What the engine is given."""
    if played_in(game, options):
        chips = {option.name: as_chips(option, options) for option in game.options}
        return chips | {"step": step_of(options["currency"])}
    return {option.name: options[option.name] for option in game.options}


def changed_options(game: Game, old: Options, given: Json) -> Options:
    """The options for `game`: those given, then those of `old` that it has."""
    offered = table_options(game)
    kept = {option.name: old[option.name] for option in offered if option.name in old}
    values = kept | given
    # A currency that is in use stays, even if it could not be chosen today.
    named = values.pop("currency", None)
    currency = named if named == old.get("currency") else CURRENCY.read(named)
    in_money = played_in(game, {"currency": currency})
    bets = [option.name for option in game.options if in_money and option.in_money == "amounts"]
    for name in filter(values.__contains__, (*_LEDGER_AMOUNTS, *bets)):
        suited = partial(in_currency, name) if name in given else in_whole_steps
        if isinstance(value := values[name], list | tuple):
            values[name] = [suited(each, currency) for each in value]
        else:
            values[name] = suited(value, currency)
    if not in_money:
        return read_options(offered, values) | {"currency": currency}
    amounts = {
        option.name: read_amounts(option, values.pop(option.name, option.default), in_money)
        for option in game.options
        if option.in_money == "amounts"
    }
    options = read_options(offered, values) | amounts | {"currency": currency}
    return with_a_fit_stake(game, options, given)


def for_another_game(options: Options) -> Options:
    """What a table keeps when it changes its game. The new game's house rules are its own."""
    kept = {"chips", *(option.name for option in TABLE_OPTIONS)}
    return {name: value for name, value in options.items() if name in kept}
