import pytest

from tests.command import viuda

DEAL = """
variant = "viuda-negra"
starting_stacks = [3, 3]
centre = 2
rebuys = [2, 1]
players = ["Zoë", "Bo"]
actions = ["d dh p1 2c4d6h8sTc", "d dh p2 3c5d7h9sJc", "d dw AsAhKdQs3h", "p1 take", {}]
"""
WHOLE = DEAL.format('"p2 knock", "p1 swap 3h 2c"')


def test_a_hand_is_told_in_words():
    assert viuda("replay", "-", "--seat", "p2", typed=WHOLE).out.splitlines() == [
        "Hand 1: Viuda negra",
        "Zoë cuts.",
        "Bo gets 3♣ 5♦ 7♥ 9♠ J♣ face down.",
        "Zoë takes the widow and lays down 2♣ 4♦ 6♥ 8♠ 10♣.",
        "Bo knocks. Everyone else has one last move.",
        "Zoë swaps 3♥ for 2♣.",
        "Bo shows 3♣ 5♦ 7♥ 9♠ J♣.",
        "Zoë shows A♠ A♥ K♦ Q♠ 2♣.",
        "Bo pays a chip to the centre.",
        "Wild in this deal: twos.",
        "Bo has the lowest hand. Three aces beat jack high.",
        "Chips: Zoë 3 and Bo 2.",
        "",
    ]


def test_a_seats_line_is_its_view():
    (line,) = viuda("replay", "-", "--json", "--seat", "p2", typed=DEAL.format("")).lines
    assert (line["you"], line["to_act"], len(line["legal"])) == (1, 1, 27)
    assert line["seats"][0]["cards"] == ["??"] * 5


def test_a_faulty_hand_is_placed_and_the_others_still_run(tmp_path):
    file = tmp_path / "friday.phhs"
    file.write_text(f"[1]{DEAL.format(repr('p1 knock'))}[2]{WHOLE}", encoding="utf-8")
    ran = viuda("replay", file, "--json")
    assert (ran.status, ran.lines[1]["losers"]) == (1, ["p2"])
    assert ran.lines[0]["error"] == {
        "code": "out_of_turn",
        "action": 5,
        "message": f'{file}, hand 1, action 5 ("p1 knock"): It is the turn of p2.',
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["nowhere.phh"], "nowhere.phh cannot be read"), (["-", "--seat", "p3"], "p1 to p2")],
)
def test_a_missing_file_or_player_is_named(arguments, message):
    ran = viuda("replay", *arguments, typed=WHOLE)
    assert (ran.status, ran.out) == (1, "")
    assert message in ran.err


def test_a_name_cannot_steer_the_terminal():
    ran = viuda("replay", "-", typed=WHOLE.replace("Zoë", r"\u001b[2J[red]"))
    assert " [2J[red] takes the widow" in ran.out
    assert "\x1b" not in ran.out


@pytest.mark.parametrize("typed", ["Zoë", " zoe\u0308 ", "Zo\udcc3\udcab", "P1"])
def test_a_seat_is_named_as_in_a_review(typed):
    ran = viuda("replay", "-", "--seat", typed, typed=WHOLE)
    assert "Zoë gets 2♣ 4♦ 6♥ 8♠ 10♣ face down." in ran.out
    assert "Bo gets" not in ran.out


def test_a_name_follows_its_player_who_only_watches_a_hand_without_them():
    hands = [WHOLE, WHOLE.replace('"Zoë", "Bo"', '"Bo", "Zoë"'), WHOLE.replace("Zoë", "Cai")]
    file = "".join(f"[{number}]{hand}" for number, hand in enumerate(hands))
    lines = viuda("replay", "-", "--json", "--seat", "Zoë", typed=file).lines
    assert [line["you"] for line in lines] == [0, 1, None]
    assert " gets " not in viuda("replay", "-", "--seat", "Zoë", typed=file).out.split("Hand 3")[1]


@pytest.mark.parametrize(
    ("name", "message"), [("Ana", 'No hand here has a player "Ana"'), ("bo", "More than one")]
)
def test_a_name_that_is_nobodys_or_shared_is_refused(name, message):
    ran = viuda("replay", "-", "--seat", name, typed=WHOLE.replace("Zoë", "BO"))
    assert (ran.status, ran.out) == (1, "")
    assert message in ran.err


def test_a_record_with_fractions_is_answered_in_its_own_unit():
    hand = """
        variant = "N5S"
        antes = [0, 0]
        blinds_or_straddles = [0.5, 1]
        min_bet = 1
        starting_stacks = [20.5, 30]
        actions = ["d dh p1 AsAh", "d dh p2 KsKh", "p2 cbr 2.5", "p1 f"]
    """
    assert viuda("replay", "-", "--json", typed=hand).lines[0]["stacks"] == [19.5, 31]
    assert "Chips: p1 19.5 and p2 31." in viuda("replay", "-", typed=hand).out
    (line,) = viuda("replay", "-", "--json", "--seat", "p1", typed=hand).lines
    assert line["events"][0]["text"] == "p2 posts the small blind, 0.5."
