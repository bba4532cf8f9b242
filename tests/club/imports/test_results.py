"""Files as people save them give the same games."""

import io
import zipfile
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from tests.club.books import refusal
from viuda.club.imports.results import read_results
from viuda.club.model.limits import LARGEST_UNPACKED, MOST_ROWS

TONIGHT = date(2026, 12, 31)
GAMES = [
    ("2025-03-06", {"Núria": 125_050, "Åsa": -125_050}),
    ("2025-03-13", {"Núria": -500, "Åsa": 0, "Pau": 500}),
]
LONG = """Date,Name,Result
2025-03-06,Núria,1250.50
2025-03-06,Åsa,-1250.50
2025-03-13,Núria,-5
2025-03-13,Åsa,0
2025-03-13,Pau,+5
"""


def read(content, currency="EUR", order=None):
    content = content.encode() if isinstance(content, str) else content
    results, problems, _remarks = read_results(content, currency, order, TONIGHT)
    games = [(str(each.night), {part.name: part.net for part in each.parts}) for each in results]
    return games, [(each.code, each.row) for each in problems]


def remarks(content):
    content = content.encode() if isinstance(content, str) else content
    return [each.say("en") for each in read_results(content, "EUR", None, TONIGHT).remarks]


def workbook(**tabs):
    book, file = Workbook(), io.BytesIO()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        LONG,
        LONG.replace(",-", ",\N{MINUS SIGN}"),
        LONG.encode("utf-16"),
        LONG.replace("\n", "\r\n").encode("cp1252"),
        LONG.partition("\n")[2].replace(",", "\t"),
        "Els Dijous, 2025\n\nData;Jugador;Resultat (€)\n6/3/2025;Núria;1.250,50 €\n"
        ";Åsa;(1.250,50 €)\n;;\n13/3/2025;Núria;-5,00 €\n;Åsa;0\n;Pau;5\nTotal;;0\n",
        'Night,Núria,Åsa,Pau,Total\n3/6/25,"€1,250.50","-€1,250.50",,0\n3/13/25,(5),0,5,0\n'
        "Totals,1245.5,-1250.5,5,0\nUpdated by Pau\n",
        "Datum\tVärd\tNúria\tÅsa\tPau\tSumma\n6 mars 2025\tPau\t1 250,50\t−1 250,50\t–\t0\n"
        "tors 13 mars 2025\tÅsa\t5-\t0\t5,-\t0\n\t\t1245,5\t-1250,5\t5\t0\n",
        ";Núria;Åsa;Pau\n6 de març de 2025;1250,4999999;-1250,500\n13 de marzo de 2025;-5;0;5\n",
        "Fecha,Nombre,Buy-in,Cash-out\n2025-03-06,Núria,20,1270.5\n2025-03-06,Åsa,1250.5,\n"
        "2025-03-13,Núria,20,15\n2025-03-13,Åsa,20,20\n2025-03-13,Pau,20,25\n",
        workbook(
            Notes=[["Bring crisps"]],
            Year=[
                ["Els Dijous"],
                [],
                [None, "Fecha", "Núria", "Åsa", "Pau"],
                [None, datetime(2025, 3, 6, 21), 1250.5, -1250.4999999999],
                [None, 45729, -5, 0, "5 €"],
            ],
        ),
        "Des de 1/3/2025\n#;Nom;Total;6/3/2025;13/3/2025;Suma\n1;Núria;1245,5;1250,5;-5;1245,5\n"
        "2;Pau;5;;5;5\n3;Åsa;-1250,5;-1250,5;0;-1250,5\n;Total;0;0;0;0\n",
    ],
    ids=range(12),
)
def test_a_file_gives_the_same_games_however_it_was_saved(content):
    assert read(content) == (GAMES, [])


def test_a_date_that_could_be_read_two_ways_is_asked_about():
    text = "Date,Ana,Bo\n3/4/2025,5,-5\n"
    assert read(text) == ([], [("ambiguous_dates", None)])
    nights = [read(text, order=order)[0][0][0] for order in ("dmy", "mdy")]
    assert nights == ["2025-04-03", "2025-03-04"]


def test_each_wrong_row_is_named_and_none_is_guessed():
    text = """Date;Ana;Bo
2025-03-06;5;-4
6 March;5;-5
2025-03-20;five;-5
2025-03-27;$5;-$5
2031-01-01;5;-5
2025-04-03;5;-5
"""
    codes = ["does_not_add_up", "bad_date", "bad_amount", "bad_amount", "bad_date"]
    games = [("2025-04-03", {"Ana": 500, "Bo": -500})]
    assert read(text) == (games, list(zip(codes, range(2, 7), strict=True)))
    assert read("Date;Ana;Bo\n2025-03-06;0,5;-0,5", "JPY")[1] == [("bad_amount", 2)]


def test_a_name_that_comes_again_in_a_night_that_adds_up_begins_another_game():
    rows = ["Ana,5", "Bo,-5", "Bo,2", "Ana,-2"]
    games, _problems = read("Date,Name,Net\n" + "".join(f"2025-03-06,{row}\n" for row in rows))
    assert [nets for _night, nets in games] == [{"Ana": 500, "Bo": -500}, {"Bo": 200, "Ana": -200}]


def test_what_is_too_large_or_no_spreadsheet_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/worksheets/sheet1.xml", b" " * (LARGEST_UNPACKED + 1))
    long = LONG + "2025-03-13,Pau,0\n" * (MOST_ROWS + 100)
    files = packed.getvalue(), long, workbook()[:200], b"\xd0\xcf\x11\xe0\0\0\1", "", "Hello"
    codes = ["too_large"] * 2 + ["bad_file"] * 2 + ["no_results"] * 2
    assert [refusal(read, each) for each in files] == codes


def test_a_heading_may_be_a_name_that_looks_like_a_heading():
    games, _problems = read("Datum,Dag,Player 2,Pot Luck,Total 2025\n2025-03-06,3,-1,-2,0")
    assert games == [("2025-03-06", {"Dag": 300, "Player 2": -100, "Pot Luck": -200})]


TWO = [("2025-03-13", {"Ana": 500, "Bo": -500}), ("2025-03-20", {"Ana": 100, "Bo": -100})]


@pytest.mark.parametrize(
    "label",
    [
        "Total 31/3/2025",
        "Summa 2025-03-31",
        "31/3/2025 (total)",
        "Saldo 31/3/2025",
        "Hittills 31/3/2025",
        "Total a 31/12/2025",
    ],
)
def test_totals_are_passed_over_however_they_are_labelled(label):
    wide = f"Data;Ana;Bo\n13/3/2025;5;-5\n20/3/2025;1;-1\n\n{label};6;-6\n"
    long = "Data;Nom;Net\n13/3/2025;Ana;5\n;Bo;-5\n20/3/2025;Ana;1\n;Bo;-1\n"
    files = wide, f"{long}{label};Ana;6\n;Bo;-6\n", f"{long}{label};Ana;6\n{label};Bo;-6\n"
    assert [read(each) for each in files] == [(TWO, [])] * 3
    told = [[f"Row {rows}: Taken for a total, and passed over."] for rows in (5, "6 and 7")]
    assert [remarks(each) for each in files[:2]] == told


@pytest.mark.parametrize("total", ["31/3/2025;Total", "Fins ara;", ";"])
def test_a_total_may_be_labelled_beside_its_date_or_have_none(total):
    assert read(f"Data;;Ana;Bo\n13/3/2025;;5;-5\n20/3/2025;;1;-1\n{total};6;-6") == (TWO, [])


@pytest.mark.parametrize("night", ["27/3/2025", "Dijous 27/3/2025", "Casa 27/3/2025"])
def test_a_game_that_equals_those_before_it_is_a_game(night):
    text = f"Data;Ana;Bo\nCopa 13/3/2025;5;-5\n20/3/2025;1;-1\n{night};6;-6"
    assert read(text) == ([*TWO, ("2025-03-27", {"Ana": 600, "Bo": -600})], [])
    assert [each[:21] for each in remarks(text)] == ["Row 4: Read as a game"]


def test_a_venue_does_not_make_a_total():
    text = "Data;Ana;Bo\n13/3/2025;5;-5\n20/3/2025 Media Luna;1;-1"
    assert read(text) == (TWO, [])
    assert read(f"{text}\nA casa del Pau 27/3;6;-6") == (TWO, [("bad_date", 4)])


def test_a_tab_that_is_not_read_is_named():
    games = [["Date", "Ana", "Bo"], ["2025-03-13", 5, -5], ["2025-03-20", 1, -1]]
    file = workbook(Games=games, Months=[["", date(2025, 3, 1)], ["Ana", 6], ["Bo", -6]])
    assert read(file) == (TWO, [])
    assert remarks(file) == ["Sheet Months is passed over: it is hidden, or not in a known shape."]


def test_with_dates_along_the_top_a_problem_names_its_column_and_none_is_cut_off():
    [problem] = read_results(b";13/3/2025;20/3/2025\nAna;5;1\nBo;-5;1", "", None, TONIGHT).problems
    assert problem.text.say("en").startswith("Column C: The results of 2025-03-20 add up to 2")
    assert refusal(read, f"{';13/3/2025' * 300}\nAna{';1' * 300}\nBo{';-1' * 300}") == "too_large"


@pytest.mark.parametrize(
    "text",
    [
        "Data;Ana;Jordi;Jordi\n13/3/2025;5;-2;-3",
        "Data;Ana;Jordi;JORDI\n13/3/2025;5;-5;\n20/3/2025;5;;-5",
        "Data;Nom;Net;Net\n13/3/2025;Ana;5;1\n13/3/2025;Bo;-5;-1",
    ],
)
def test_two_columns_with_one_heading_are_a_problem(text):
    assert read(text) == ([], [("twin_columns", 1)])


@pytest.mark.parametrize(
    "heading", ["Place", "Ranking", "Lugar", "Clasificación", "Placering", "Lloc", "Classificació"]
)
def test_places_are_read_in_each_language(heading):
    text = f"Data;Nom;Net;{heading}\n13/3/2025;Ana;20;1r\n;Bo;-10;2do\n;Cy;-10;3:e"
    [game] = read_results(text.encode(), "EUR", None, TONIGHT).results
    assert [each.place for each in game.parts] == [1, 2, 3]
