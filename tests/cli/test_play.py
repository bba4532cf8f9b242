import io
import sys

import pytest

import viuda as library
from tests.command import viuda
from tests.table import moves, stud, widow
from viuda.cli.terminal_game.menu import offers
from viuda.cli.terminal_game.prompts import ask_move
from viuda.cli.terminal_game.screen import Screen
from viuda.games import GAMES
from viuda.languages import LANGUAGES

CLOSED = widow("viuda-negra", "2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", widow="As Ah Kd Qs 3h")
OPEN = CLOSED.play("take")
JOKERS = widow(
    "viuda-negra", "X1 Kh 6h 8s Tc", "X2 As 7h 9s Jd", widow="2s 2h 3d 4s 3h", jokers=2
).play("take")
CARDS = "As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h"
LIMIT, NO_LIMIT = stud(*CARDS), stud(*CARDS, limit="no-limit")
FREE = moves(NO_LIMIT, "cc", "cc")
REBUY = moves(library.deal("viuda-negra", 2, seed=1, chips=1), "knock", "knock")


@pytest.fixture
def answer(monkeypatch):
    """The move that these lines make, or None if they run out first."""

    def typing(state, lines, language="en"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        try:
            return ask_move(Screen(language, 0), state, hint=print)
        except EOFError:
            return None

    return typing


@pytest.mark.parametrize(
    ("state", "move", "answers"),
    [
        (CLOSED, "knock", ["1", "k", " KNOCK ", "kno", "stand", "1.", "\n\nx\nk", "?\nk"]),
        (OPEN, "take", ["2", "t", "take", "Take the widow", "s\n\nt"]),
        (
            OPEN,
            "swap 3c Tc",
            ["swap 3c Tc", "s 3C 10c", "3♣ 10♣", "10c for 3c", "3c10c", "3 3c tc"],
        ),
        (OPEN, "swap 3c Tc", ["s\n5\n1", "3\n3c\n10\n10c", "3c\nT♣", "take 10c\n5", "s\n77\n5\n1"]),
        (JOKERS, "swap As Kh", ["♠A ♥K", "sA hK", "E♠ for R♥", "s as de picas, rey de corazones"]),
        (JOKERS, "swap Jd Kh", ["Kn♦ K♥", "knd kh", "s\n♦Kn\nhjärter kung"]),
        (JOKERS, "swap 7h X1", ["7h joker", "🃏 for 7h", "7h X1", "joker\n7h\njoker"]),
        (JOKERS, "swap X2 6h", ["JKR 6h", "take 6h\ncomodín"]),
        (LIMIT, "cbr 4", ["3", "r", "raise", "bet", "raise to 4", "cbr 4", "r 5\nr"]),
        (NO_LIMIT, "cbr 12", ["r 12", "3 12", "Raise to 12", "r12", "r\n12", "r 3\nr 12"]),
        (NO_LIMIT, "cbr 200", ["all in", "All-in", "allin", "r all in", "r\nall in"]),
        (NO_LIMIT, "cbr 6", ["pot", "r pot"]),
        (NO_LIMIT, "cc", ["2", "c", "cc", "call", "call 1"]),
        (FREE, "cc", ["1", "check", "call", "f\nc"]),
        (FREE, "cbr 2", ["b 2", "bet least"]),
        (REBUY, "leave", ["2", "d", "decline", "leave"]),
    ],
)
def test_a_move_is_asked_for_by_number_letter_or_word(answer, state, move, answers):
    assert {typed: answer(state, typed) for typed in answers} == dict.fromkeys(answers, move)


@pytest.mark.parametrize(
    ("state", "typed", "why"),
    [
        (CLOSED, "s", "not one of the moves"),
        (CLOSED, "take 3c", "not one of the moves"),
        (OPEN, "3c 5d", "one of your cards for one of the widow's"),
        (OPEN, "3c As", "A♠ is in neither your hand nor the widow"),
        (NO_LIMIT, "check", "not one of the moves"),
        (NO_LIMIT, "12", "not one of the moves"),
        (NO_LIMIT, "call 40", "not one of the moves"),
        (NO_LIMIT, "r 1.000", "not a whole number"),
        (NO_LIMIT, "r 201", "is to 200"),
        (LIMIT, "all in", "only bet or raise allowed is to 4"),
    ],
)
def test_an_answer_that_might_mean_something_else_costs_nothing(answer, capsys, state, typed, why):
    assert answer(state, typed) is None
    assert why in capsys.readouterr().out


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("state", [CLOSED, OPEN.play("knock"), REBUY, LIMIT, LIMIT.play("cc")])
def test_in_each_language_a_move_answers_to_what_the_menu_shows(answer, state, language):
    for offer in offers(state.view(state.to_act), language):
        more = "\n1\n1" if offer.verb == "swap" else ""
        for typed in (offer.letter, offer.label, offer.label.upper()):
            assert answer(state, typed + more, language).verb == offer.verb


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_saved_with_only_the_cards_seen(game, tmp_path):
    file = tmp_path / "friday.phhs"
    rule = "stack=6" if game == "stud" else "chips=1"
    flags = "--bots", "easy,steady", "--name", "[b]Zoë", "--rule", rule, "--save", file
    ran = viuda("play", game, "--seed", 3, *flags, typed="1\n" * 500)
    assert (ran.status, ran.err) == (0, "")
    assert any(words in ran.out for words in ("You win the game", "You are out", "Won by"))
    records = library.read_records(file)
    assert all(record.replay().finished for record in records)
    assert records == [record.seen_by(record.names.index("[b]Zoë")) for record in records]
    assert game != "stud" or "??" in file.read_text(encoding="utf-8")


def test_viuda_negra_keeps_its_manners_except_to_a_learner():
    def before_each_showdown(*flags):
        out = viuda("play", "viuda-negra", "--seed", 1, "--hands", 2, *flags, typed="k\nk\n").out
        return out.split("Hand 2")[1].split("Your move:")[0]

    plain, learning = before_each_showdown(), before_each_showdown("--learning")
    assert "1 chip in the centre." in plain
    assert "wild" not in plain and " as " not in plain and "full house" not in plain
    assert "aces are wild" in learning and "full house" in learning


@pytest.mark.parametrize("typed", ["", "q\n1\n", "quit"])
def test_quitting_or_the_end_of_input_ends_the_game_cleanly(typed):
    ran = viuda("play", "stud", "--seed", 2, typed=typed)
    assert (ran.status, ran.err, ran.out.count("Your move:")) == (0, "", 1)


@pytest.mark.parametrize("language", ["es", "Svenska", "catala", "ca_ES.UTF-8"])
def test_a_language_is_chosen_by_code_or_name(language):
    code = {"S": "sv", "c": "ca"}.get(language[0], language)
    out = viuda("play", "stud", "--seed", 2, "--lang", language).out
    state = library.start_match("stud", seed=2).state
    assert state.view(0).describe(False).say(code)[:4] in out


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("bridge", 'no game "bridge"'),
        ("stud --players 6", "2 to 5 players"),
        ("stud --players 2 --bots easy,easy", "more bots than seats"),
        ("stud --bots wizard", 'no bot "wizard"'),
        ("stud --lang fr", 'no language "fr"'),
        ("stud --rule open-ended", "not for the terminal"),
        ("stud --rule blinds=10/5", "above the big blind"),
        ("la-viuda --limit no-limit", 'no house rule "limit"'),
        ("stud --save no/such/folder.phhs", "cannot be written"),
    ],
)
def test_a_game_that_cannot_be_set_up_is_refused_by_cause(arguments, why):
    ran = viuda("play", *arguments.split())
    assert (ran.status, ran.out) == (1, "")
    assert why in ran.err


def test_saving_never_overwrites_a_file(tmp_path):
    (file := tmp_path / "friday.phhs").write_text("last week")
    assert "already exists" in viuda("play", "stud", "--save", file).err
    assert file.read_text() == "last week"
