"""The lesson of five-card stud, at limit."""

from viuda.analysis.lessons.script import Deal, Lesson, Tip
from viuda.languages import _

_CALL = _("That is allowed too. This time, just call.")
_BET = _("That is allowed, but a good hand wants a bigger pot. Try betting.")
_HEARTS = Tip(
    _("All hearts so far"),
    _("Five of one suit make a flush. Call, and see the next card."),
    "cc",
    _CALL,
)

STUD = Lesson(
    "stud",
    (
        Deal(
            hands=("Kd Qs 9h Kc 8d", "Tc 9s As Td 7c", "Qh Js 7d 8s 8c"),
            script=(
                Tip(
                    _("Win the pot"),
                    _("Have the best hand at the end, or make all the others fold."),
                ),
                Tip(
                    _("One card down, one up"),
                    _(
                        "Only you see your king."
                        " Two players had to bet before the deal: the blinds."
                    ),
                ),
                "cc",
                Tip(
                    _("Calling"),
                    _(
                        "To stay in, match the highest bet."
                        " A king and a queen are worth it, so call."
                    ),
                    "cc",
                    _CALL,
                ),
                "cc",
                Tip(
                    _("A new round"),
                    _("Each new card brings a round of bets. Whoever shows the best cards starts."),
                ),
                "cc",
                "cc",
                Tip(
                    _("Checking"),
                    _("Nobody has bet, so you can stay in for free. You have no pair yet: check."),
                    "cc",
                    _("That would be a bluff, which is allowed. This time, check."),
                ),
                "cc",
                "cc",
                Tip(
                    _("Betting"),
                    _("A pair of kings, and one is hidden! Bet: the others must match it or fold."),
                    "cbr 4",
                    _BET,
                ),
                "cc",
                "f",
                "cc",
                Tip(
                    _("The last card, down"),
                    _(
                        "The fifth card is hidden, like the first."
                        " Your kings still look best: bet again."
                    ),
                    "cbr 4",
                    _BET,
                ),
                "cc",
                Tip(
                    _("The pot is yours"),
                    _(
                        "Kings beat tens. Above a pair come two pair,"
                        " three of a kind and a straight."
                    ),
                ),
            ),
        ),
        Deal(
            hands=("7h 9c", "Ad As", "8d Kh"),
            script=(
                Tip(
                    _("Folding"),
                    _("Two low cards against an ace and a king. Fold, and save your chips."),
                    "f",
                    _("That is allowed, but these cards seldom win. Try folding."),
                ),
                "cbr 4",
                "f",
                Tip(
                    _("No showdown"),
                    _("When all the others fold, the last player wins without showing."),
                ),
            ),
        ),
        Deal(
            hands=("Ah Jh 9h 8h Qh", "7c 9d", "Ks Kd Tc Td Kc"),
            script=(
                *("f", "cbr 4", _HEARTS, "cbr 2", _HEARTS, "cbr 4", _HEARTS, "cbr 4"),
                Tip(
                    _("Raising"),
                    _(
                        "A flush! With no cards below the seven it is rare,"
                        " and beats a full house. Raise."
                    ),
                    "cbr 8",
                    _("That is allowed, but a good hand wants a bigger pot. Try raising."),
                ),
                "cc",
                Tip(
                    _("That is the whole game"),
                    _(
                        "Check, call, bet or fold, for four rounds."
                        " Then the best hand takes the pot."
                    ),
                ),
            ),
        ),
    ),
)
