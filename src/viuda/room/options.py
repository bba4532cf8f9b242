"""The house rules that belong to a table, whatever its game."""

from viuda.errors import MalformedError
from viuda.games import Game
from viuda.games.options import Number, Option, Options, read_options
from viuda.languages import _
from viuda.room.currency import (
    MOST_MONEY,
    Currency,
    Decimal,
    as_chips,
    played_in,
    read_amounts,
    with_a_fit_stake,
)

CURRENCY = Currency("currency", _("Currency"), None)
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
        return {option.name: as_chips(option, options) for option in game.options}
    return {option.name: options[option.name] for option in game.options}


def changed_options(game: Game, old: Options, given: object) -> Options:
    """The options for `game`: those given, then those of `old` that it has."""
    if not isinstance(given, dict):
        raise MalformedError("bad_option", _("options must be an object of names and values."))
    offered = table_options(game)
    kept = {option.name: old[option.name] for option in offered if option.name in old}
    values = kept | given
    currency = played_in(game, {"currency": CURRENCY.read(values.get("currency"))})
    if currency is None:
        return read_options(offered, values)
    amounts = {
        option.name: read_amounts(option, values.pop(option.name, option.default), currency)
        for option in game.options
        if option.in_money == "amounts"
    }
    return with_a_fit_stake(game, read_options(offered, values) | amounts, given)


def for_another_game(options: Options) -> Options:
    """What a table keeps when it changes its game. The new game's house rules are its own."""
    kept = {"chips", *(option.name for option in TABLE_OPTIONS)}
    return {name: value for name, value in options.items() if name in kept}
