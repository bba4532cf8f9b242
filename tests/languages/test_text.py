import pytest

from viuda.languages import _, listing


def test_only_right_to_left_names_are_set_apart_in_a_sentence():
    assert str(listing(["שרה", "دانا", "Zoë", 7])) == "\u2068שרה\u2069, \u2068دانا\u2069, Zoë and 7"


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (["Ana", "Inés"], "Ana e Inés"),
        (["Ana", "Bo", "hilda"], "Ana, Bo e hilda"),
        (["Ana", "Íñigo"], "Ana e Íñigo"),
        (["Inés", "Ana"], "Inés y Ana"),
        (["Ana", "Iago"], "Ana y Iago"),
        (["Pepe y Isa", "Bo"], "Pepe y Isa y Bo"),
    ],
)
def test_spanish_says_e_for_y_before_an_i(names, said):
    assert listing(names).say("es") == said


def test_a_spanish_sentence_does_so_too_and_no_other_language_does():
    message = "{name} and {other} are both in this game. Merge them when it is over."
    text = _(message, name="Ana", other="Inés")
    assert text.say("es").startswith("Ana e Inés están")
    assert text.say("ca").startswith("Ana i Inés ")
