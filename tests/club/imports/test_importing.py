"""Results from before: all or nothing, never twice, and taken back whole."""

import pytest

from tests.club.books import Books, refusal
from tests.club.ledger.test_account import lines, outsider
from tests.clubs import found
from tests.room.sitting import ANA, BO, CAI
from tests.server import ok, refused
from viuda.club.model.limits import LARGEST_FILE

MARCH = "Date,ANA,nuria,Pau\n2025-03-06,10,-4,-6\n2025-03-13,-3,3,\n"
APRIL = MARCH + "2025-04-03,1,,-1\n"


def test_a_file_is_shown_first_and_then_entered_once(server):
    ana = found(server)
    ana.invite("Núria")
    shown = ok(ana.send_file(MARCH, currency="eur"))
    night = {"night": "2025-03-13", "currency": "EUR", "amounts": {"Ana": -3, "Núria": 3}}
    assert (shown["games"][1], shown["new_members"], shown["problems"]) == (night, ["Pau"], [])
    assert shown["remarks"] == []
    assert (ana.ledger()["games"], len(ana.view()["members"])) == (0, 2)
    ana.bring(MARCH, currency="EUR")
    again = ana.bring(APRIL)
    assert (len(again["games"]), len(again["skipped"]), again["new_members"]) == (1, 2, [])
    assert ana.bring(APRIL)["id"] is None
    assert (ana.balances(), ana.ledger()["payments"]) == ({"Ana": 8, "Núria": -1, "Pau": -7}, [])
    assert [each["paid"] for each in ok(ana.get("/entries"))["entries"]] == [True] * 3
    nights = [
        (n["night"], n["net"], n["total"], n["places"]) for n in ok(ana.get("/members/3"))["nights"]
    ]
    assert nights == [
        ("2025-04-03", -1, -7, [{"place": 2, "of": 2}]),
        ("2025-03-06", -6, -6, [{"place": 3, "of": 3}]),
    ]
    assert ana.request("DELETE", f"/imports/{again['id']}").status_code == 204
    assert [each["night"] for each in ok(ana.get("/nights"))["nights"]] == [
        "2025-03-13",
        "2025-03-06",
    ]
    assert refused(ana.request("DELETE", f"/imports/{again['id']}")) == (404, "no_such_import")


def test_a_file_with_one_wrong_night_enters_nothing(server):
    ana = found(server)
    wrong = MARCH + "2025-04-03,2,,-1\n"
    [problem] = ok(ana.send_file(wrong))["problems"]
    assert problem["message"] == "Row 4: The results of 2025-04-03 add up to 1, and not to 0."
    assert refused(ana.send_file(wrong, commit=True)) == (422, "does_not_add_up")
    assert (ana.ledger()["games"], len(ana.view()["members"])) == (0, 1)
    assert refused(ana.send_file(b"," * (LARGEST_FILE + 1))) == (413, "too_large")


def test_an_import_is_taken_back_whole_with_its_debts_and_its_unused_members():
    books = Books("Bo").game({ANA: 100, BO: -100}, at="2026-01-01 21:00")
    before = books.ledger() | {"version": 0}, books.listed(), books.club.everybody()
    version = books.bring(APRIL, "EUR", paid=False).restart().club.version
    assert len(books.ledger(currency="EUR")["payments"]) == 2
    books.reverse(next(each for each in books.bookings if each.imported))
    assert books.balances(currency="EUR") == {"nuria": 3, "Pau": -1, "Ana": -2}
    books.take_import_back(version).restart()
    assert (books.ledger() | {"version": 0}, books.listed(), books.club.everybody()) == before
    assert books.bring(APRIL).balances("2025-04-03") == {"Ana": 1, "Pau": -1}


def test_a_file_is_not_entered_again_after_its_people_are_renamed_or_merged():
    books = Books("Bo").bring(MARCH).act("rename", member=3, name="Núria Puig")
    books.act("merge", member=4, into=BO).bring(APRIL)
    assert books.balances() == {"Ana": 8, "Núria Puig": -1, "Bo": -7}


def test_two_games_alike_on_one_night_are_two_and_a_name_that_could_be_two_is_refused():
    twice = "Date,Ana,Bo\n" + "2025-03-06,5,-5\n" * 2
    assert Books("Bo").bring(twice).bring(twice).balances() == {"Ana": 10, "Bo": -10}
    assert refusal(Books("Núria", "Nùria").bring, MARCH) == "ambiguous_name"
    both = Books().bring("Date,Inés,Ines\n2025-03-06,5,-5\n")
    assert both.balances() == {"Inés": 5, "Ines": -5}


@pytest.mark.parametrize(
    ("language", "semicolons"), [("en", False), ("ca", True), ("sv", True), ("es", False)]
)
def test_the_export_gives_an_empty_club_the_same_standings(language, semicolons):
    books = Books("=Bo", "Núria", "Nuria", "Total", "12", "Twice")
    bot, guest = outsider(books, "Sol", "easy"), outsider(books, "Gus; -1")
    books.game({ANA: 123_450, BO: -23_450, bot: -100_000}, currency="EUR")
    books.game({CAI: 50_072, guest: -50_072}, currency="JPY").game({4: 100, 5: -100})
    books.game({6: 100, 7: -300, ANA: 200}).act("merge", member=7, into=6)
    books.game({ANA: 900, BO: -900}).reverse(books.bookings[-1])
    books.correct({ANA: -1, BO: 1}, currency="EUR").pay(BO, ANA, 5, currency="EUR")
    books.result({}, "2025-05-05", {BO: 1, ANA: 2}).act("remove", member=CAI)
    copy = Books().bring(books.exported(language, semicolons), "SEK")

    def standings(club):
        club.act("set_club", ranks_by="points")
        own = ("person", "member", "settled", "due", "not_owed")
        return {
            (currency, row["name"]): {key: row[key] for key in row if key not in own}
            for currency in ("EUR", "JPY", "")
            for row in club.ledger(currency=currency)["people"]
        }

    assert standings(copy) == standings(books)
    version = books.club.version
    assert books.bring(books.exported(language, semicolons)).club.version == version


def test_a_typed_result_for_an_earlier_night_is_paid_unless_the_organiser_says_otherwise():
    books = Books("Bo").result({ANA: "12,50", BO: "-12,50"}, "2025-12-18", currency="EUR")
    assert (books.balances("2025-12-18"), lines(books)) == ({"Ana": 12.5, "Bo": -12.5}, [])
    assert lines(books.reverse(books.bookings[0])) == []
    seen = books.club.version
    books.result({ANA: 2, BO: -2}, "2025-12-25", paid=False).result({ANA: 3, BO: -3}, "tonight")
    assert lines(books) == [(BO, ANA, 5)]
    assert refusal(books.result, {ANA: 3, BO: -3}, "tonight", seen=seen) == "stale_ledger"
    assert refusal(books.result, {ANA: 3, BO: -2}, "tonight") == "bad_amount"


@pytest.mark.parametrize(
    ("file", "balances"),
    [
        (MARCH, {"Ana": 7, "Pau Vila": -6}),
        (APRIL, {"Ana": 8, "Pau Vila": -7}),
        ("Date,Ana,Pau\n2025-04-03,1,-1", {"Ana": 8, "Pau Vila": -6, "Pau": -1}),
        (
            "Date,Ana,nuria,Pau,Pau Vila\n2025-03-06,10,-4,-6\n2025-04-03,3,,-1,-2",
            {"Ana": 10, "Pau Vila": -8, "Pau": -1},
        ),
    ],
)
def test_a_namesake_who_joins_after_a_rename_gets_no_old_games(file, balances):
    books = Books().bring(MARCH).act("rename", member=3, name="Pau Vila").join("Pau")
    assert books.bring(file).restart().bring(file).bring(MARCH).balances() == {
        "nuria": -1,
        **balances,
    }


def test_an_old_name_and_the_new_one_in_one_game_are_two_people():
    books = Books().bring(MARCH).act("rename", member=3, name="Pau Vila")
    books.bring("Date,Ana,Pau,Pau Vila\n2025-04-03,3,-1,-2")
    assert books.balances("2025-04-03") == {"Ana": 3, "Pau": -1, "Pau Vila": -2}


def test_somebody_who_went_with_the_first_of_two_imports_returns_as_a_member():
    books = Books().bring(MARCH)
    first = books.club.version
    books.bring(MARCH + "2025-04-03,1,-1,\n").take_import_back(first).bring(MARCH)
    assert [each.name for each in books.club.everybody() if each.belongs] == ["Ana", "nuria", "Pau"]
    assert books.join("Pau").bring(MARCH).balances() == {"Ana": 8, "nuria": -2, "Pau": -6}


def test_what_was_imported_during_a_merge_is_each_ones_own_when_it_is_undone():
    file = APRIL + "2025-04-10,3,-1,-2\n"
    books = Books().bring(MARCH).act("merge", member=3, into=2).bring(file)
    assert {each["name"]: each["games"] for each in books.ledger()["people"]}["nuria"] == 4
    books.act("unmerge", member=3).bring(file)
    assert (books.balances(), books.ledger()["games"]) == ({"Ana": 11, "nuria": -2, "Pau": -9}, 4)


@pytest.mark.parametrize("cells", [("", "0"), ("0", ""), ("0,00", "-")])
def test_a_blank_and_a_zero_are_the_same_game(cells):
    books = Books()
    for cell in cells:
        books.bring(f"Data;Ana;Bo;Cy\n13/3/2025;5;-5;{cell}\n20/3/2025;1;;-1")
    assert books.balances() == {"Ana": 6, "Bo": -5, "Cy": -1}


def test_games_that_were_never_imported_are_known_under_a_name_since_changed():
    books = Books("Bo").game({ANA: 500, BO: -500})
    files = books.exported(), "Date,Ana,Bo\n2026-01-01,5,-5"
    books.act("rename", member=BO, name="Bo Ek").restart().bring(files[0]).bring(files[1])
    assert books.join("Bo").bring(files[0]).bring(files[1]).balances() == {"Ana": 5, "Bo Ek": -5}


def test_the_plot_names_the_nights_that_were_imported(server):
    ana = found(server)
    ana.bring(MARCH)
    assert ok(ana.get("/ledger", plot=True))["plot"]["nights"] == ["2025-03-06", "2025-03-13"]
