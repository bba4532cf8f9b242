"""The two widow games, as data."""

from dataclasses import dataclass, field, replace

from viuda.games.move import Move
from viuda.games.options import Number, Option, Options
from viuda.languages import Text, _

KNOCK, TAKE, PASS, REBUY, LEAVE = map(Move, ("knock", "take", "pass", "rebuy", "leave"))
SWAP = "swap"
FORMS = {move.verb: move.verb for move in (KNOCK, TAKE, PASS, REBUY, LEAVE)} | {SWAP: "swap 3c Qd"}

PLAYERS = range(2, 9)
MOST_LAPS = 20

CHIPS = Number("chips", _("Chips for each player"), 3, least=1, most=10)


@dataclass(frozen=True, kw_only=True)
class WidowRules:
    name: str
    title: Text = field(compare=False, repr=False)
    closed_moves: tuple[Move, ...]
    wilds: bool
    rebuys: tuple[int, ...]
    cut: bool = False
    draw_for_dealer: bool = False
    widow_dealt_first: bool = False
    all_but_best_pay: bool = False
    open_passing: bool = False
    house_rules: tuple[Option, ...] = field(default=(), compare=False, repr=False)

    def under(self, options: Options) -> "WidowRules":
        """These rules, with the house rules among `options`."""
        return replace(self, **{rule.name: options[rule.name] for rule in self.house_rules})

    def changed(self) -> dict[str, bool]:
        """The house rules that differ from the sheet."""
        values = ((rule, getattr(self, rule.name)) for rule in self.house_rules)
        return {rule.name: value for rule, value in values if value != rule.default}


VIUDA_NEGRA = WidowRules(
    name="viuda-negra",
    title=_("Viuda negra"),
    closed_moves=(KNOCK, TAKE),
    wilds=True,
    rebuys=(2, 1),
    cut=True,
)
LA_VIUDA = WidowRules(
    name="la-viuda",
    title=_("La Viuda"),
    closed_moves=(PASS, TAKE),
    wilds=False,
    rebuys=(1,),
    draw_for_dealer=True,
    widow_dealt_first=True,
    house_rules=(
        Option("all_but_best_pay", _("When all pass, all but the best hand pay"), False),
        Option("open_passing", _("Passing stays allowed once the widow is open"), False),
        Option("wilds", _("The chips in the centre name a wild rank"), False),
    ),
)
VARIANTS = {rules.name: rules for rules in (VIUDA_NEGRA, LA_VIUDA)}
