import locale

import pytest

from viuda.languages import choose_language, terminal_language


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("de-DE,de;q=0.9,sv;q=0.5,en;q=0.4", "sv"),
        ("en;q=0.2, CA-es ; q=0.7", "ca"),
        ("es;q=0,sv;q=0.1", "sv"),
        ("sv_SE.UTF-8", "sv"),
        ("cat,est,*", "en"),
        (";;;,q=,", "en"),
        (None, "en"),
    ],
)
def test_a_reader_gets_the_language_that_they_want_most(header, language):
    assert choose_language(header) == language


def test_an_earlier_wish_wins_if_it_can_be_met():
    assert choose_language(None, "klingon", "ca", "es") == "ca"


@pytest.mark.parametrize(
    ("variables", "system", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, None, "es"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "C"}, None, "en"),
        ({"LANG": "es_ES.UTF-8", "LANGUAGE": "fi:ca:es"}, None, "ca"),
        ({}, "Swedish_Sweden", "sv"),
        ({}, "Spanish_Mexico", "es"),
        ({}, "Catalan_Spain", "ca"),
        ({}, None, "en"),
    ],
)
def test_the_terminal_speaks_its_users_language(monkeypatch, variables, system, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(locale, "getlocale", lambda: (system, None))
    assert terminal_language() == language
