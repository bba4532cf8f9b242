"""Two servers hold the same tables, but for cards that a seat cannot see. It is told the same."""

import json
import sqlite3
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.server import Player, Server, ok
from tests.soak import sized
from viuda.cards import DECKS, parse_cards, write_cards
from viuda.room.play.actions import all_actions

SAME_ADDRESS = ("--public-url", "https://cards.example.org")
READS = ("", "/hands", "/hands/1", "/record", "/ledger")
PEEKS = range(sized(2, 40))

# For each table: the game, and the places in its stock that differ. Three play, and p2 reads.
TABLES = {
    "taken widow": ("viuda-negra", [*range(3, 20, 4), *range(2, 20, 4)]),
    "untaken widow": ("la-viuda", range(0, 20, 4)),
    "folds": ("stud", [0, 2, 12, 14]),
    **{("widow", seed): ("viuda-negra", [at for at in range(20) if at % 4]) for seed in PEEKS},
    # The button, p3, is the first to act.
    **{("stud", seed): ("stud", [0, 1, *range(6, 15)]) for seed in PEEKS},
}


def change_stock(connection, table, places, deck):
    query = "SELECT sequence, change FROM entries WHERE table_id = ? AND change LIKE '%stock%'"
    [(sequence, change)] = connection.execute(query, (table,))
    change = json.loads(change)
    stock = list(parse_cards(change["phase"]["dealing"]["stock"]))
    unused = [card for card in DECKS[deck] if card not in stock]
    for place in places:
        stock[place] = unused.pop()
    change["phase"]["dealing"]["stock"] = write_cards(stock)
    update = "UPDATE entries SET change = ? WHERE table_id = ? AND sequence = ?"
    connection.execute(update, (json.dumps(change), table, sequence))


class Twins:
    """Asks both servers the same, as p1, p2 or p3, or with None as a spectator."""

    def __init__(self, servers, players):
        self.sides = [
            {f"p{place}": each.through(server) for place, each in enumerate(players, 1)}
            | {None: players[0].spectator().through(server)}
            for server in servers
        ]

    def get(self, who, path=""):
        return [side[who].get(path).text for side in self.sides]

    def post(self, who, path, **body):
        return [side[who].post(path, **body).json() for side in self.sides]

    def tell_the_same(self, who):
        for path in READS:
            first, second = self.get(who, path)
            assert first == second

    def play(self, moves):
        """Make the moves, while p2 and a spectator get the same pushes, views and log."""
        with ExitStack() as stack:
            lives = [
                [stack.enter_context(side[who].live(differences=less)) for side in self.sides]
                for who in ("p2", None)
                for less in (False, True)
            ]
            for turn, line in enumerate([*moves.split(", "), None]):
                for pair in lives:
                    first, second = (live.until(lambda v, t=turn: v["turn"] == t) for live in pair)
                    assert first == second
                    assert pair[0].texts == pair[1].texts
                self.tell_the_same("p2")
                self.tell_the_same(None)
                if line:
                    who, move = line.split(" ", 1)
                    for answer in self.post(who, "/moves", turn=turn, move=move):
                        assert answer["turn"] == turn + 1
            assert all("changes" in json.loads(pair[0].texts[-1]) for pair in lives[1::2])


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    folder, tables = tmp_path_factory.mktemp("twins"), {}
    # Nobody is marked absent, which the two servers might do at different moments.
    patient = {"VIUDA_ABSENT_SECONDS": "100000"}
    with Server(folder / "first.sqlite", *SAME_ADDRESS, env=patient) as first:
        for name, (game, _places) in TABLES.items():
            players = first.game(game, people=3, pace=60)
            view = players[0].view()
            tables[name] = [players[(view["dealer"] + place) % 3] for place in (1, 2, 3)]
            if view["to_act"]:
                players[0].act("make_host", person=players[view["to_act"]].person)
        with (
            closing(sqlite3.connect(first.db)) as original,
            closing(sqlite3.connect(folder / "second.sqlite")) as copy,
        ):
            original.backup(copy)
            for name, (game, places) in TABLES.items():
                change_stock(copy, tables[name][0].table, places, 32 if game == "stud" else 52)
            copy.commit()
        with Server(folder / "second.sqlite", *SAME_ADDRESS, env=patient) as second:
            yield {name: Twins((first, second), players) for name, players in tables.items()}


def test_a_taken_widow_and_a_hand_that_stood_are_secret_until_the_showdown(twins):
    table = twins["taken widow"]
    for card in map(str, DECKS[52]):
        first, second = table.post("p1", "/moves", turn=0, move=f"swap {card} 2c")
        assert first == second
    table.play("p1 take, p2 take, p3 knock")
    assert len(set(table.get("p1"))) == len(set(table.get("p3"))) == 2


def test_a_widow_that_nobody_took_stays_secret_for_good(twins):
    table = twins["untaken widow"]
    table.play("p1 pass, p2 pass, p3 pass")
    assert "d dw ??????????" in table.get("p2", "/record")[0]


def test_the_down_cards_of_a_fold_and_of_an_uncontested_winner_stay_secret_for_good(twins):
    table = twins["folds"]
    # Who opens a round depends on the up-cards, so the players are found as the hand goes.
    table.play("p3 cc, p1 cc, p2 cc")
    side, bet = table.sides[0], False
    while not (view := side[None].view())["hand_over"]:
        [who] = [name for name, each in side.items() if each.seat == view["to_act"]]
        move = "cc" if view["round"] < 4 else "f" if bet else "cbr 4" if who == "p3" else "cc"
        bet |= move == "cbr 4"
        table.post(who, "/moves", turn=view["turn"], move=move)
        table.tell_the_same("p2")
        table.tell_the_same(None)
    assert view["result"]["reason"] == "all_folded"
    assert len(set(table.get("p1", "/record"))) == len(set(table.get("p3", "/record"))) == 2
    table.post("p3", "/actions", action="show")
    assert len(set(table.get("p2"))) == 2


@pytest.mark.soak
@pytest.mark.parametrize("seed", PEEKS)
@pytest.mark.parametrize(("game", "host"), [("widow", "p1"), ("stud", "p3")])
def test_a_host_cannot_peek_by_any_sequence_of_actions(twins, game, host, seed):
    """The host is to act and never does, and keeps every key that they can get."""
    table, generator, held = twins[game, seed], Random(seed), [host]
    assert len(set(table.get("p2"))) == 2
    others = [table.sides[0][who].person for who in ("p1", "p2", "p3") if who != host]
    actions = ["hand_back", *generator.choices([*all_actions(), *["hand_back"] * 4], k=25)]
    for step, action in enumerate(actions):
        who = generator.choice(held)
        if (who, action) == (host, "leave"):
            continue
        answers = table.post(who, "/actions", action=action, person=generator.choice(others))
        grants = [answer.pop("grant", None) for answer in answers]
        assert answers[0] == answers[1]
        for side, grant in zip(table.sides, grants if grants[0] else (), strict=False):
            seated = ok(side[None].post("/seats", key=grant["key"]), 201)
            side[step] = Player(side[None].server, side[None].table, seated["token"])
        if grants[0] and (who, action) == (host, "move_device"):
            for side in table.sides:
                side[host] = side[step]
        elif grants[0]:
            held.append(step)
        table.tell_the_same(generator.choice(held))
    assert len(held) > 1
