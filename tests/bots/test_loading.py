import random
import sys
from pathlib import Path

import pytest

import viuda
from viuda.bots.loading import is_own, load_bot
from viuda.errors import MalformedError

BOT = "def play(view):\n    return 'knock'\n\ndef other(view):\n    return 'take'\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    return tmp_path


@pytest.mark.parametrize(
    ("spec", "move"), [("mine.py:other", "take"), ("mine.py", "knock"), (" ./mine.py: ", "knock")]
)
def test_a_bot_is_a_function_in_a_file(folder, spec, move):
    (folder / "mine.py").write_text(BOT, encoding="utf-8-sig", newline="\r\n")
    assert is_own(spec)
    assert load_bot(spec)(None) == move


def test_a_path_may_have_a_colon_as_on_windows(folder):
    path = folder / "mine.py" if sys.platform == "win32" else folder / r"C:\bots\mine.py"
    path.write_text(BOT)
    assert load_bot(f"{path}:other")(None) == "take"
    assert load_bot(str(path))(None) == "knock"


def test_a_bot_may_be_in_an_installed_module():
    assert load_bot("random:choice") == random.choice


def test_a_bot_may_import_its_neighbour_and_be_named_after_a_module(folder):
    (folder / "neighbour_of_a_bot.py").write_text(BOT)
    (folder / "random.py").write_text(
        "import dataclasses, random\nfrom neighbour_of_a_bot import other\n"
        "@dataclasses.dataclass\nclass Memory:\n    seen: 'int'\n"
        "def play(view):\n    return random.choice([other(view)])\n"
    )
    assert load_bot("random.py")(None) == "take"
    assert sys.modules["random"] is random


@pytest.mark.parametrize(
    ("source", "spec", "why"),
    [
        (BOT, "yours.py:play", 'no file "yours.py"'),
        (BOT, "mine.py:bluff", 'no function "bluff"'),
        (BOT, "no_such_module:play", "No module named"),
        ("def play(view)\n", "mine.py", r"SyntaxError: .*mine.py, line 1"),
        ("\n1 / 0\n", "mine.py", r"ZeroDivisionError: .*\(mine.py:2\)"),
        ("raise SystemExit\n", "mine.py", "SystemExit"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(folder, source, spec, why):
    (folder / "mine.py").write_text(source)
    with pytest.raises(MalformedError, match=why):
        load_bot(spec)


@pytest.mark.parametrize("spec", ["~nobody-at-all/mybot.py", "x" * 300 + ".py"])
def test_a_path_that_can_name_no_file_is_refused_as_a_missing_one(spec):
    with pytest.raises(MalformedError, match="There is no file"):
        load_bot(spec)


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda"])
def test_the_search_bot_knocks_early_on_a_hand_that_steady_would_go_on_improving(game):
    search = load_bot(str(Path(__file__).parents[2] / "examples" / "search_bot.py"))
    hands = ["Kh Ks 9d 7c 4c", "Ac Ad Qh Qd 2s"]
    view = viuda.deal(game, 2, cards=hands, seed=1).play("take").view(1)
    assert viuda.make_bot("steady", game)(view) == "swap 2s Kh"
    assert search(view) == "knock"
