"""The lessons of Viuda negra and La Viuda, which begin with the same deal."""

from viuda.analysis.lessons.script import Deal, Lesson, Tip
from viuda.languages import _

_LAST_MOVE, _REBUY, _WILD = _("Your last move"), _("The rebuy"), _("Wild cards")

_FIRST_DEAL = Deal(
    hands=("Kd 9s 7h 4c 2d", "Qs Qd 9h 4d 3d", "Th Tc 6d 3h 2h"),
    widow="Jh Jc 8d 5s 3c",
    script=(
        Tip(
            _("Do not be the lowest"),
            _("The lowest hand of each deal pays a chip. The last player with chips wins the pot."),
        ),
        Tip(
            _("The order of hands"),
            _("A pair beats nothing. Then come two pair, three of a kind, and rarer hands."),
        ),
        Tip(
            _("The widow"),
            _("The cards in the middle are the widow. You have not even a pair, so take all five."),
            "take",
            _("That would keep a hand with nothing in it. Try taking all five."),
        ),
        Tip(
            _("A pair of jacks!"),
            _("Your old hand is now the widow, face up for all to use. From here nobody may pass."),
        ),
        "swap 3d 9s",
        "swap 2h Kd",
        Tip(
            _("The swap"),
            _("You can trade just one card. Tap your 5♠ and the widow’s 3♦, for a second pair."),
            "swap 5s 3d",
            _("That is allowed, but try this one: tap your 5♠, then the widow’s 3♦."),
        ),
        "swap 4d 7h",
        "swap 3h 5s",
        Tip(
            _("The knock"),
            _("Two pair is seldom the lowest. Knock: the others get one more move, then all show."),
            "knock",
            _("Your hand is good enough, and waiting helps the others. Try knocking."),
        ),
        "knock",
        "knock",
        Tip(
            _("You are safe"),
            _(
                "You did not need the best hand."
                " The tens were lowest, and paid a chip to the centre."
            ),
        ),
    ),
)

_LAST_CHIP = Tip(
    _("Later in the game"),
    _("You are down to your last chip. One player likes their cards, and knocks."),
)
_NOTHING_TO_LOSE = Tip(
    _LAST_MOVE,
    _("This hand will surely pay, so there is nothing to lose. Take all five."),
    "take",
    _("That would keep a hand with nothing in it. Try taking all five."),
)
_COME_BACK = _("At a real table you may say no. Here it is free, so try the rebuy.")

VIUDA_NEGRA = Lesson(
    "viuda-negra",
    (
        _FIRST_DEAL,
        Deal(
            hands=("Qh Qs 8c 5d 3h", "Ah 9c 6h 4s 2c", "9d 9h 7d 7s Jc"),
            widow="Ks Kc Td 7c 2s",
            script=(
                Tip(
                    _WILD,
                    _(
                        "One chip in the centre makes aces wild."
                        " Each counts as whichever card you need."
                    ),
                ),
                "take",
                "knock",
                Tip(
                    _LAST_MOVE,
                    _(
                        "Someone has knocked. Swap your 3♥ for the wild A♥:"
                        " it will be a third queen."
                    ),
                    "swap 3h Ah",
                    _("It would be a pity to leave a wild card. Tap your 3♥, then the widow’s A♥."),
                ),
                "knock",
                Tip(
                    _("Saved by the ace"),
                    _(
                        "Two queens would have paid."
                        " Now the centre has two chips, and the wild rank moves on."
                    ),
                ),
            ),
        ),
        Deal(
            hands=("Jd Ts 8c 7d 3s", "5h 5d 5c Qh 8h", "Ad 2h 6s 4c Qs"),
            widow="Kh Kd 9s 9c 4d",
            learning=False,
            script=(
                Tip(
                    _("Count the centre"),
                    _(
                        "One chip means aces, two twos, and so on up to kings."
                        " It is bad manners to say it aloud."
                    ),
                ),
                "take",
                Tip(
                    _("Which card is wild?"),
                    _(
                        "Count the chips in the centre."
                        " Then swap your 3♠ for the widow’s wild card."
                    ),
                    "swap 3s 2h",
                    _(
                        "Nearly! Two chips make twos wild, and aces plain again."
                        " Swap your 3♠ for the 2♥."
                    ),
                ),
                "knock",
                "knock",
                Tip(
                    _("Well counted"),
                    _(
                        "Your two is the missing nine:"
                        " five in a row, a straight. Stand, to keep it."
                    ),
                    "knock",
                    _("That could spoil your straight. Try standing."),
                ),
                Tip(
                    _("Three chips in the centre"),
                    _(
                        "So threes are wild next."
                        " After the kings, the count starts again from the aces."
                    ),
                ),
            ),
        ),
        Deal(
            hands=("Js 9c 7h 4h 2s", "Kh 6c Ks 8d 3c", "Ac Ad Ts 5h 2d"),
            widow="8h 8s Qd 4c 3d",
            later={"stacks": [1, 1, 1], "centre": 6},
            script=(
                _LAST_CHIP,
                "knock",
                "knock",
                _NOTHING_TO_LOSE,
                Tip(
                    _REBUY,
                    _(
                        "Bad luck! But another stake buys you back:"
                        " two chips the first time, one the second."
                    ),
                    "rebuy",
                    _COME_BACK,
                ),
                Tip(
                    _("That is the whole game"),
                    _("Take, swap or knock. Count the centre, and do not be the lowest."),
                ),
            ),
        ),
    ),
)

LA_VIUDA = Lesson(
    "la-viuda",
    (
        _FIRST_DEAL,
        Deal(
            hands=("9s 9h 9c Kd 4c", "Ah Ad 8c 6h 2s", "Qh Qs Td 5c 3h"),
            widow="Jc 8d 7s 4h 2d",
            script=(
                Tip(
                    _("Passing"),
                    _("While the widow is face down you may take it or pass, but not knock."),
                ),
                "pass",
                "pass",
                Tip(
                    _("Passing"),
                    _("Three nines are too good to trade for unseen cards. Pass."),
                    "pass",
                    _("The widow is seldom as good as three of a kind. Try passing."),
                ),
                Tip(
                    _("Everybody passed"),
                    _("Then all show at once. Yours was the best hand, and the lowest still pays."),
                ),
            ),
        ),
        Deal(
            hands=("Js 9c 7h 4h 2s", "Kh Ks Kd 8d 3c", "Ac Ad Ts Th 2d"),
            widow="8h 8s Qd 4c 3d",
            later={"stacks": [1, 2, 1], "centre": 5},
            script=(
                "pass",
                "pass",
                _NOTHING_TO_LOSE._replace(
                    title=_LAST_CHIP.title,
                    text=_(
                        "You are down to your last chip,"
                        " and this hand will surely pay. Take all five."
                    ),
                ),
                "knock",
                "knock",
                Tip(
                    _LAST_MOVE,
                    _("Someone has knocked. Swap your 3♦ for the 4♥, to make two pair."),
                    "swap 3d 4h",
                    _("That is allowed, but try this one: tap your 3♦, then the widow’s 4♥."),
                ),
                Tip(
                    _REBUY,
                    _(
                        "Bad luck! But another stake buys the Viuda,"
                        " one last chip. There is only one."
                    ),
                    "rebuy",
                    _COME_BACK,
                ),
                Tip(
                    _("That is the whole game"),
                    _("Pass or take, then swap or knock. And do not be the lowest."),
                ),
            ),
        ),
    ),
)
