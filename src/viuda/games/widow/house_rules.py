"""The house rules of the widow games, and how a host is asked about each.

The defaults here are Viuda negra's. Each game puts in those of its own sheet.
"""

from viuda.games.options import Choice, Number, Numbers, Option
from viuda.languages import _, pgettext

CHIPS = Number(
    "chips",
    _("Chips for each player"),
    3,
    most=10,
    question=_("How many chips does each player start with?"),
    common=True,
)
WILDS = Option(
    "wilds",
    _("The chips in the centre name a wild rank"),
    True,
    {
        "true": _("Yes: aces at one chip, twos at two, and so on"),
        "false": _("No, they just pile up"),
    },
    question=_("Do the chips in the centre make a rank wild?"),
    common=True,
)
JOKERS = Number(
    "jokers",
    _("Jokers"),
    0,
    {"0": _("No jokers"), "1": _("One joker"), "2": _("Two jokers")},
    least=0,
    most=2,
    question=_("Do you play with jokers?"),
    common=True,
)
CLOSED_MOVES = Choice(
    "closed_moves",
    _("Besides taking a face-down widow"),
    "knock",
    {
        "knock": pgettext("a player may", "Knock"),
        "pass": pgettext("a player may", "Pass"),
        "both": pgettext("a player may", "Knock or pass"),
    },
    question=_("If you do not want the face-down widow, you may…"),
    common=True,
)
_NOBODY_PASSES = {"closed_moves": ["knock"]}
ALL_PASS = Choice(
    "all_pass",
    _("If everybody passes"),
    "show",
    {"show": _("All show their cards"), "open": _("The widow is turned up, and play goes on")},
    question=_("If everybody passes…"),
    common=True,
    moot_when=(_NOBODY_PASSES,),
)
ALL_BUT_BEST_PAY = Option(
    "all_but_best_pay",
    _("When all pass, all but the best hand pay"),
    False,
    {"false": _("The lowest hand"), "true": _("Everyone but the best hand")},
    question=_("Who pays when everybody has passed?"),
    moot_when=(_NOBODY_PASSES, {"all_pass": ["open"]}),
)
OPEN_PASSING = Option(
    "open_passing",
    _("Passing stays allowed once the widow is open"),
    False,
    {"false": _("No: swap, take or knock"), "true": _("Yes, and a lap of passes ends the deal")},
    question=_("May you pass once the widow is face up?"),
)
REBUYS = Numbers(
    "rebuys",
    _("Chips in each rebuy"),
    [2, 1],
    most=10,
    longest=5,
    question=_("When players go out, how many chips may each in turn buy back?"),
)
REBUY_STAKES = Number(
    "rebuy_stakes",
    _("Stakes for a rebuy"),
    1,
    {
        "0": _("Nothing: it is a spare life"),
        "1": _("One stake"),
        "2": _("Two stakes"),
        "3": _("Three stakes"),
        "4": _("Four stakes"),
        "5": _("Five stakes"),
    },
    least=0,
    most=5,
    question=_("What does it cost to buy back in?"),
    moot_when=({"rebuys": [[]]},),
)
CLOCKWISE = Option(
    "clockwise",
    _("Play goes clockwise"),
    False,
    {"false": _("To the right, counter-clockwise"), "true": _("To the left, clockwise")},
    question=_("Which way does the turn go?"),
)

HOUSE_RULES = (
    CHIPS,
    WILDS,
    JOKERS,
    CLOSED_MOVES,
    ALL_PASS,
    ALL_BUT_BEST_PAY,
    OPEN_PASSING,
    REBUYS,
    REBUY_STAKES,
    CLOCKWISE,
)
