"""The two widow games, as data."""

from dataclasses import dataclass, field, replace
from typing import Any

from viuda.cards import Ranker, shared_ranker
from viuda.games.hand.move import Move
from viuda.games.hand.verbs import Verb, Verbs
from viuda.games.options import Option, Options
from viuda.games.widow.house_rules import CHIPS, HOUSE_RULES
from viuda.languages import Text, _

KNOCK, TAKE, PASS, REBUY, LEAVE = map(Move, ("knock", "take", "pass", "rebuy", "leave"))
SWAP = "swap"
VERBS = Verbs(
    Verb("knock", _("Knock"), kinds=("knock", "stand")),
    Verb("take", _("Take the widow"), kinds=("take", "retake")),
    Verb("swap 3c Qd", _("Swap a card"), kinds=("swap",), cards=range(2, 3)),
    Verb("pass", _("Pass"), kinds=("pass",)),
    Verb("rebuy", _("Rebuy"), kinds=("rebuy",)),
    Verb("leave", _("Decline the rebuy"), kinds=("leave",)),
)

PLAYERS = range(2, 10)
MOST_LAPS = 20

CLOSED_MOVES = {"knock": (KNOCK, TAKE), "pass": (PASS, TAKE), "both": (KNOCK, TAKE, PASS)}


@dataclass(frozen=True, kw_only=True)
class WidowRules:
    """A sheet's rules, or a family's. Those from `wilds` on are the house rules of the same names.

    `rebuys` are the offers that a game starts with. One deal knows only those that are left.
    """

    name: str
    title: Text = field(compare=False, repr=False)
    cut: bool = False
    draw_for_dealer: bool = False
    widow_dealt_first: bool = False

    wilds: bool
    jokers: int = 0
    closed_moves: str
    all_pass: str = "show"
    all_but_best_pay: bool = False
    open_passing: bool = False
    rebuys: tuple[int, ...] = field(compare=False)
    rebuy_stakes: int = 1
    clockwise: bool = False

    @property
    def moves_while_closed(self) -> tuple[Move, ...]:
        return CLOSED_MOVES[self.closed_moves]

    def ranker(self, wild: str | None) -> Ranker:
        return shared_ranker(52, wild, True, self.jokers)

    def house_rules(self) -> dict[str, Any]:
        """These rules as options."""
        return {name: getattr(self, name) for name in _HOUSE_RULES} | {"rebuys": list(self.rebuys)}

    def under(self, options: Options) -> "WidowRules":
        """These rules, with the house rules among `options`."""
        given = {name: options[name] for name in _HOUSE_RULES if name in options}
        given["rebuys"] = tuple(given.get("rebuys", self.rebuys))
        return replace(self, **given)

    def options(self) -> tuple[Option, ...]:
        """What a host may change, with these rules as the defaults."""
        usual = self.house_rules()
        return tuple(
            replace(rule, default=usual.get(rule.name, rule.default)) for rule in HOUSE_RULES
        )


_HOUSE_RULES = [rule.name for rule in HOUSE_RULES if rule is not CHIPS]

VIUDA_NEGRA = WidowRules(
    name="viuda-negra",
    title=_("Viuda negra"),
    closed_moves="knock",
    wilds=True,
    rebuys=(2, 1),
    cut=True,
)
LA_VIUDA = WidowRules(
    name="la-viuda",
    title=_("La Viuda"),
    closed_moves="pass",
    wilds=False,
    rebuys=(1,),
    draw_for_dealer=True,
    widow_dealt_first=True,
)
VARIANTS = {rules.name: rules for rules in (VIUDA_NEGRA, LA_VIUDA)}
