from viuda.languages import listing


def test_only_right_to_left_names_are_set_apart_in_a_sentence():
    assert str(listing(["שרה", "دانا", "Zoë", 7])) == "\u2068שרה\u2069, \u2068دانا\u2069, Zoë and 7"
