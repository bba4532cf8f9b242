import re

import pytest

from viuda.cards import Category, Ranker, parse_cards
from viuda.games.listed import GAMES
from viuda.web.rules import EXAMPLES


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
    order = server.http.get(f"/rules/{game}").text.split('class="felt order"')[1].split("</ol>")[0]
    plain = [row for row in order.split("<li>")[1:] if "stands-for" not in row]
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
    assert 'href="/strategy"' in article


def test_a_game_that_is_not_played_here_has_no_rules(server):
    page = server.http.get("/rules/bridge")
    assert page.status_code == 404
    assert "no rules for a game of that name" in page.text
