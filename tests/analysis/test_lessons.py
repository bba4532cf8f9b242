"""What the lessons' tips say of their deals is what the engine makes of them."""

import re

import pytest

from viuda.analysis.lessons import LESSONS
from viuda.analysis.lessons.script import LEARNER
from viuda.cards import parse_cards, show_cards
from viuda.languages import LANGUAGES
from viuda.room.lesson import lesson_view

# For each deal: the wild rank, the hands by seat, and the chips afterwards.
FIRST = (None, ["two pair", "two pair", "pair"], (3, 3, 2))
ENDINGS = {
    "viuda-negra": [
        FIRST,
        ("A", ["three of a kind", "pair", "two pair"], (3, 2, 2)),
        ("2", ["straight", "three of a kind", "two pair"], (3, 2, 1)),
        ("6", ["pair", "three of a kind", "pair"], (2, 1, 1)),
    ],
    "la-viuda": [
        FIRST,
        (None, ["three of a kind", "pair", "pair"], (3, 3, 1)),
        (None, ["two pair", "three of a kind", "two pair"], (1, 2, 1)),
    ],
    "stud": [
        (None, ["pair", "pair"], (212, 190, 198)),
        (None, [], (212, 192, 196)),
        (None, ["flush", "full house"], (230, 192, 178)),
    ],
}


def moments_of(game):
    return [moment for _deal, moments in LESSONS[game].played() for moment in moments]


@pytest.mark.parametrize("game", LESSONS)
def test_each_deal_ends_as_its_tips_say(game):
    endings = []
    for _deal, moments in LESSONS[game].played():
        end = moments[-1].state
        assert end.finished
        hands = [hand.category for _seat, hand in sorted(end.result.hands.items())]
        named = [category.name.lower().replace("_", " ") for category in hands]
        endings.append((end.result.wild, named, end.stacks))
    assert endings == ENDINGS[game]


@pytest.mark.parametrize("game", LESSONS)
def test_the_learner_is_asked_for_every_move_of_theirs_and_no_other(game):
    for state, tip in moments_of(game):
        if not tip or tip.move:
            assert (state.to_act == LEARNER) == bool(tip)
        assert not tip or bool(tip.move) == bool(tip.otherwise)


def test_viuda_negra_brings_one_move_at_a_time():
    asked = [tip.move.split()[0] for _state, tip in moments_of("viuda-negra") if tip and tip.move]
    assert list(dict.fromkeys(asked)) == ["take", "swap", "knock", "rebuy"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tip_names_the_cards_of_its_swap(language):
    tips = [tip for game in LESSONS for _state, tip in moments_of(game) if tip]
    for tip in (tip for tip in tips if (tip.move or "").startswith("swap")):
        cards = show_cards(parse_cards(tip.move.removeprefix("swap"))).split()
        assert re.findall(r"\w[♠♥♦♣]", tip.otherwise.say(language)) == cards
        assert re.findall(r"\w[♠♥♦♣]", tip.text.say(language)) in (cards, cards[:1])


def test_the_deal_that_asks_what_is_wild_does_not_tell():
    told, asked = lesson_view(LESSONS["viuda-negra"], "en")[1:3]
    assert told["moments"][0]["step"]["wild"] == "A"
    assert {each["step"]["wild"] for each in asked["moments"] if not each["result"]} == {None}
