import csv
import io
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server import ok, play_until, refused
from viuda.room.model.ledger import rounded
from viuda.room.money.payments import payments


def lines(player):
    return {line["name"]: line for line in ok(player.get("/ledger"))["people"]}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-500, 500), max_size=9))
def test_the_payments_settle_every_balance_in_fewer_steps_than_people(amounts):
    balances = dict(enumerate([*amounts, -sum(amounts)]))
    made = payments(balances)
    assert len(made) < max(sum(map(bool, balances.values())), 1)
    for payer, payee, amount in made:
        assert amount > 0
        balances[payer] += amount
        balances[payee] -= amount
    assert not any(balances.values())


def test_equal_debts_are_paid_directly():
    assert sorted(payments({1: -5, 2: -3, 3: -4, 4: 7, 5: 5})) == [(1, 5, 5), (2, 4, 3), (3, 4, 4)]


def test_thirds_are_rounded_so_that_nothing_is_lost():
    assert rounded(dict.fromkeys((1, 2, 3), Fraction(100, 3))) == {1: 34, 2: 33, 3: 33}


def test_after_a_last_deal_the_pot_is_shared_by_chips(server):
    players = server.game(people=3, chips=2, stake=5)
    players[0].act("last_deal")
    end = play_until(players)
    assert end["hand"] == 1
    total = sum(seat["chips"] for seat in end["seats"])
    for seat in end["seats"]:
        assert lines(players[0])[seat["name"]]["taken"] == 15 * seat["chips"] / total


def test_standings_and_rebuys_run_across_games(server):
    def rebuying(view):
        return "rebuy" if "rebuy" in view["legal"] else "knock"

    players = server.game(chips=1, stake=0.5)
    play_until(players, choose=rebuying)
    players[0].act("rematch")
    play_until(players)
    ledger = lines(players[0]).values()
    assert [line["games"] for line in ledger] == [2, 2]
    totals = [sum(line[name] for line in ledger) for name in ("wins", "rebuys", "paid", "balance")]
    assert totals == [2, 2, 3, 0]


def test_open_ended_stud_takes_latecomers_rebuys_and_leavers(server):
    ana, bo = server.game("stud", open_ended=True, limit="no-limit", stack=10, pace=1, stake=10)
    cai = ana.invite("Cai")
    assert refused(ana.post("/actions", action="rebuy")) == (409, "not_now")
    view = play_until([ana, bo], lambda view: view["hand_over"], lambda view: "f")
    assert [(seat["name"], seat["dealt_in"]) for seat in view["seats"]][2] == ("Cai", False)
    chips = view["seats"][1]["chips"]
    assert bo.act("leave")["you"] is None
    assert lines(ana)["Bo"]["taken"] == chips

    dora = ana.invite("Dora")
    assert (dora.seat, dora.view()["seats"][1]["cards"]) == (1, [])
    assert ok(dora.get("/hands/1"))["you"] is None
    dora.act("sit_out")
    players = [ana, dora, cai]
    while all(seat["chips"] > 4 for seat in view["seats"]):
        assert not ana.act("deal")["seats"][1]["dealt_in"]
        view = play_until(players, lambda view: view["hand_over"])
    seat = min(range(3), key=lambda seat: view["seats"][seat]["chips"])
    bought = players[seat].act("rebuy")["seats"][seat]["chips"]
    assert bought == view["seats"][seat]["chips"] + 10
    assert ana.act("last_deal")["finished"]
    assert sum(line["paid"] for line in lines(ana).values()) == 50
    assert sum(line["balance"] for line in lines(ana).values()) == 0


def test_a_spreadsheet_opens_the_ledger_as_text_and_numbers(server):
    host = server.open_table(name="=1+1", chips=1, stake=0.5)
    players = [host, host.invite('Zoë "Z";=2')]
    host.start()
    play_until(players)
    for region, separator, half in (("es-MX", ",", "0.5"), ("sv-SE", ";", "0,5")):
        content = host.get("/ledger.csv", headers={"Accept-Language": region}).content
        assert content.startswith(b"\xef\xbb\xbf")
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
        assert {row[0] for row in rows[1:3]} == {"'=1+1", 'Zoë "Z";\'=2'}
        assert [row[-1] for row in rows[1:3]] == [half, f"-{half}"]
        assert rows[-1] == [rows[2][0], rows[1][0], half]
    chosen = host.get("/ledger.csv?separator=comma", headers={"Accept-Language": "sv-SE"})
    assert chosen.text.splitlines()[1].endswith(",0.5")
