import re

import pytest

from viuda.cards import Category, Ranker, parse_cards
from viuda.games.listed import GAMES
from viuda.web.pages.rules import EXAMPLES


@pytest.mark.parametrize("category", Category)
def test_each_example_is_the_hand_that_it_is_called(category):
    codes = re.sub("=..", "", " ".join(EXAMPLES[category]))
    ranker = Ranker(32, wild="7" if category is Category.FIVE_OF_A_KIND else None)
    assert ranker.explain(parse_cards(codes)).category is category


@pytest.mark.parametrize(
    ("game", "ranker"),
    [("viuda-negra", Ranker()), ("la-viuda", Ranker()), ("stud", Ranker(32))],
)
def test_the_order_of_hands_is_the_one_that_the_game_plays_by(server, game, ranker):
    order = server.http.get(f"/rules/{game}").text.split('class="felt order')[1].split("</ol>")[0]
    plain = [row for row in order.split("<li")[1:] if "stands-for" not in row]
    strengths = [
        ranker.strength(parse_cards(" ".join(re.findall('code="(..)"', row)))) for row in plain
    ]
    assert len(strengths) == 10
    assert strengths == sorted(strengths, reverse=True)
    assert ("Five of a kind" in order) == (game == "viuda-negra")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_an_article_that_stands_without_its_page(server, game):
    article = server.http.get(f"/rules/{game}", params={"part": "article"}).text.strip()
    assert article.startswith("<article")
    assert article.endswith("</article>")
    assert f'href="/strategy{"#stud" * (game == "stud")}"' in article


def test_a_game_that_is_not_played_here_has_no_rules(server):
    page = server.http.get("/rules/bridge")
    assert page.status_code == 404
    assert "no rules for a game of that name" in page.text


@pytest.mark.parametrize(
    ("game", "options", "said", "unsaid"),
    [
        ("viuda-negra", {}, "You may never pass", "If everyone passes"),
        ("viuda-negra", {"chips": 5}, "gets 5 chips", "gets 3 chips"),
        ("viuda-negra", {"wilds": False}, "pachuco", "Five of a kind"),
        ("viuda-negra", {"closed_moves": "both"}, "all show at once", "never pass"),
        ("viuda-negra", {"open_passing": True}, "lap of passes", "never pass"),
        ("viuda-negra", {"clockwise": True}, "dealer’s right cuts", "counter-clockwise"),
        ("viuda-negra", {"rebuys": []}, "no rebuys", "Coming back"),
        ("viuda-negra", {"rebuy_stakes": 0}, "spare life", "more stake"),
        ("viuda-negra", {"learning": True}, "names the wild rank", "bad manners"),
        ("la-viuda", {"jokers": 1}, "Five of a kind", "count the chips"),
        ("la-viuda", {"wilds": True}, "count the chips", "joker"),
        ("la-viuda", {"all_pass": "open"}, "turned face up", "all show at once"),
        ("la-viuda", {"all_but_best_pay": True}, "but the best hand", "still pays"),
        ("la-viuda", {"rebuys": [4, 4], "rebuy_stakes": 2}, "2 more stakes", "only way back"),
        ("stud", {"limit": "no-limit"}, "all that you have.", "three raises"),
        ("stud", {"ace_low": False}, "high only", "A-7-8-9-10"),
        ("stud", {"blinds": [5, 10], "blinds_double": 8}, "every 8 hands", "may join late"),
        ("stud", {"open_ended": True}, "may join late", "has all the chips"),
    ],
)
def test_a_table_has_the_rules_that_it_plays_by(server, game, options, said, unsaid):
    table = server.open_table(game, **options).table
    article = server.http.get(f"/t/{table}/rules", params={"part": "article"}).text
    assert said in article
    assert unsaid not in article
    assert "House rule" not in article
    assert said in server.http.get(f"/t/{table}/rules").text


@pytest.mark.parametrize("game", GAMES)
def test_a_tables_rules_start_with_its_sheet_and_leave_the_rulings_for_later(server, game):
    table = server.open_table(game, **{"stack" if game == "stud" else "chips": 7}).table
    sheet, page = (server.http.get(f"/t/{table}/rules{end}").text for end in ("/sheet", ""))
    short = sheet.split('<div class="steps">')[1].split("</article>")[0].strip()
    assert "7 chips" in short or "7 in chips" in short
    assert "Our ruling" in page.split(short)[1]
    assert "Our ruling" not in page.split(short)[0] + sheet


@pytest.mark.parametrize("game", GAMES)
def test_away_from_a_table_the_rules_say_what_a_host_can_change(server, game):
    assert server.http.get(f"/rules/{game}").text.count("<strong>House rule</strong>") > 3
