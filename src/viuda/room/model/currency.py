"""A table's currency. A game with bets is played in it: the engine's chips are its hundredths."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from viuda.errors import MalformedError, quoted
from viuda.games import Game
from viuda.games.options import MOST_CHIPS, Number, Option, Options
from viuda.languages import _
from viuda.languages.money import Money, decimals_of, is_currency, step_of, typed_hundredths
from viuda.room.model.ledger import units

MOST_MONEY = 10**6
# A stack that nobody chose is never fewer big blinds than this.
FEWEST_BLINDS = 10
# "$" and "kr" are each the sign of several.
_SIGNS = {"€": "EUR", "EURO": "EUR", "EUROS": "EUR", "£": "GBP"}


@dataclass(frozen=True)
class Decimal(Number):
    """A number to two decimals, or one as people type it."""

    KIND: ClassVar[str] = "decimal"

    def read(self, value: object) -> Any:
        if value is None and self.default is None:
            return None
        counted = read_hundredths(value)
        if counted is not None and 100 * self.least <= counted <= 100 * self.most:
            return units(counted)
        raise MalformedError(
            "bad_option",
            _(
                "{name} must be a number from {least} to {most}, to two decimals, not {value}.",
                name=self.name,
                least=self.least,
                most=self.most,
                value=quoted(value),
            ),
        )


@dataclass(frozen=True)
class Currency(Option):
    KIND: ClassVar[str] = "currency"

    def read(self, value: object) -> str | None:
        if value is None or isinstance(value, str):
            code = (value or "").strip().upper()
            if not code:
                return None
            if is_currency(code := _SIGNS.get(code, code)):
                if decimals_of(code) <= 2:
                    return code
                text = _("{code} has more than two decimals, and Viuda counts in two.", code=code)
                raise MalformedError("bad_option", text)
        text = _(
            "A currency is named by its code, such as EUR, SEK or MXN, not {value}.",
            value=quoted(value),
        )
        raise MalformedError("bad_option", text)


def read_hundredths(value: object, currency: str | None = None) -> int | None:
    """None for anything but an amount of this currency, with no more decimals than it has."""
    if isinstance(value, str):
        return typed_hundredths(value, currency)
    if not isinstance(value, int | float) or isinstance(value, bool):
        return None
    exact = 0 <= value < 10**13 and round(value, 2) == value
    return hundredths(value) if exact and not hundredths(value) % step_of(currency) else None


def in_currency(name: str, value: object, currency: str | None) -> object:
    """An amount as a number. What is no amount in any currency is left for its option to refuse."""
    if (counted := read_hundredths(value, currency)) is not None:
        return units(counted)
    if read_hundredths(value) is None:
        return value
    said = {"name": name, "currency": currency, "value": quoted(value)}
    if step_of(currency) > 1:
        text = _("{name} must be a whole amount of {currency}, not {value}.", **said)
    else:
        text = _("{name} must be an amount of {currency}, not {value}.", **said)
    raise MalformedError("bad_option", text)


def in_whole_steps(amount: float | None, currency: str | None) -> float | None:
    """An amount that was set before its currency was, rounded up to suit it."""
    return amount and units(hundredths(amount) + -hundredths(amount) % step_of(currency))


def hundredths(amount: float) -> int:
    return round(amount * 100)


def has_bets(game: Game) -> bool:
    return any(option.in_money for option in game.options)


def played_in(game: Game, options: Options) -> str | None:
    """The currency whose hundredths the chips are, if they are money."""
    currency: str | None = options.get("currency")
    return currency if currency and has_bets(game) else None


def as_chips(option: Option, options: Options) -> Any:
    """An option of a game that is played in money, as the engine counts it."""
    match option.in_money:
        case "amounts":
            return [hundredths(amount) for amount in options[option.name]]
        case "stake":
            return hundredths(options["stake"])
    return options[option.name]


def read_amounts(option: Option, value: object, currency: str) -> list[float]:
    """The game's own option checks them, in chips."""
    each = Decimal(option.name, option.label, 0, least=0, most=MOST_MONEY)
    if not isinstance(value, list | tuple):
        return list(option.read(value))
    chips = [hundredths(each.read(amount)) for amount in value]
    try:
        return [units(amount) for amount in option.read(chips)]
    except MalformedError as error:
        names = error.text.values.keys() - {"size"}
        text = error.text.with_numbers(names, lambda amount: Money(amount, currency))
        raise MalformedError(error.code, text) from None


def buy_in_limits(options: Options) -> tuple[int, int]:
    """The least and the most, for a game that is played in money. Without them, the stake."""
    free = options.get("open_ended") or options["real_cards"]
    least, most = (options["least_buy_in"], options["most_buy_in"]) if free else (None, None)
    return hundredths(least or options["stake"]), hundredths(most or options["stake"])


def playable_stack(game: Game, options: Options) -> int:
    """The stack, or if that is only a few big blinds, as many as the game usually has."""
    [stack] = [each for each in game.options if each.in_money == "stake"]
    [bets] = [each for each in game.options if each.in_money == "amounts"]
    blind = max(options[bets.name])
    if options[stack.name] >= FEWEST_BLINDS * blind:
        return int(options[stack.name])
    return min(round(blind * stack.default / max(bets.default)), MOST_CHIPS)


def with_a_fit_stake(game: Game, options: Options, given: Mapping[str, object]) -> Options:
    """A stake that was not given follows the stack and the limits. Any other must suit them."""
    [stack] = [each.name for each in game.options if each.in_money == "stake"]
    bets = [each.name for each in game.options if each.in_money == "amounts"]
    forced = 0 if options["real_cards"] else max(hundredths(max(options[name])) for name in bets)
    if "stake" not in given:
        if stack in given or hundredths(options["stake"]) <= forced:
            chips = options[stack] if stack in given else playable_stack(game, options)
            options = {**options, "stake": min(chips, MOST_MONEY)}
        least = buy_in_limits(options)[0]
        options = {**options, "stake": units(max(hundredths(options["stake"]), least))}
        most = buy_in_limits(options)[1]
        options = {**options, "stake": units(min(hundredths(options["stake"]), most))}
    (least, most), stake = buy_in_limits(options), hundredths(options["stake"])
    amounts = {"least": least, "most": most, "stake": stake, "blind": forced}
    said = {name: Money(amount, options["currency"]) for name, amount in amounts.items()}
    if stake < least:
        text = _("The stake, {stake}, is under the smallest buy-in, {least}.", **said)
    elif stake > most:
        text = _("The stake, {stake}, is over the largest buy-in, {most}.", **said)
    elif least <= forced:
        text = _("A buy-in of {least} is too small to play with. Make it over {blind}.", **said)
    else:
        return options
    raise MalformedError("bad_option", text)
