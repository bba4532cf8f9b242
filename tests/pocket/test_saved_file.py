import gzip
import json

import pytest

from tests.clubs import Tournament, found
from tests.pocket.in_memory import MemoryPocket
from tests.server import ok, refused
from viuda.pocket import saved_file


@pytest.fixture
def pockets():
    with MemoryPocket() as one, MemoryPocket() as other:
        yield one, other


def score_keeper(pocket):
    ana = pocket.open_table(real_cards=True, chips=9)
    ana.share("Bo")
    ana.start()
    ana.act("paid", seats=[0])
    return ana


def chips(player):
    return [seat["chips"] for seat in player.view()["seats"]]


def changed(file, change):
    change(saved := json.loads(gzip.decompress(file)))
    return gzip.compress(json.dumps(saved).encode())


def test_a_table_goes_to_another_phone_and_back_and_an_older_file_undoes_nothing(pockets):
    one, other = pockets
    ana, own = score_keeper(one), score_keeper(other)
    one.shelf.rows[f"browser/viuda:table:{ana.table}"] = "token"
    assert ok(other.read_in(first := one.save())) == {"taken": 1, "apart": 0}
    assert other.shelf.rows[f"browser/viuda:table:{ana.table}"] == "token"
    ana.through(other).act("paid", seats=[1])
    assert ok(other.read_in(first)) == {"taken": 0, "apart": 0}
    assert ok(one.read_in(other.save())) == {"taken": 2, "apart": 0}
    assert (chips(ana), chips(own.through(one))) == ([8, 8], [8, 9])


def test_a_club_goes_to_another_phone_with_its_imports_results_and_tournaments(pockets):
    one, other = pockets
    ana = found(one)
    bo = ana.invite("Bo")
    ana.bring("Date,Name,Result\n2024-03-07,Ana,12\n2024-03-07,Bo,-12\n", currency="EUR")
    ana.enter("game", period="2024-03-14", amounts={ana.id: 4, bo.id: -4}, currency="EUR")
    tournament = Tournament([ana, bo], stake=5, currency="EUR", real_cards=True).start()
    tournament.act("out", members=[ana.id])
    assert ok(other.read_in(one.save()))["apart"] == 0
    assert ana.through(other).balances(currency="EUR") == {"Ana": 11, "Bo": -11}


def test_a_table_that_went_on_in_two_places_stays_as_it_is_here(pockets):
    one, other = pockets
    ana = score_keeper(one)
    other.read_in(one.save())
    ana.act("paid", seats=[0])
    for _hand in range(3):
        ana.through(other).act("paid", seats=[1])
    assert ok(one.read_in(other.save())) == {"taken": 0, "apart": 1}
    assert chips(ana) == [7, 9]


def test_a_phone_that_went_back_to_an_old_file_does_not_pass_for_its_former_self(pockets):
    one, _other = pockets
    ana = score_keeper(one)
    early = one.save()
    for _hand in range(3):
        ana.act("paid", seats=[1])
    late = one.save()
    ana.request("DELETE")
    one.read_in(early)
    ana.act("paid", seats=[0])
    assert ok(one.read_in(late)) == {"taken": 0, "apart": 1}


def spoil(prefix, text):
    def change(saved):
        key = next(key for key in saved["rows"] if key.startswith(prefix))
        saved["rows"][key] = text
        if text is None:
            del saved["rows"][key]

    return lambda file: changed(file, change)


@pytest.mark.parametrize(
    ("spoilt", "code"),
    [
        (lambda file: b"", "damaged_file"),
        (lambda file: b"Name;Balance\n", "damaged_file"),
        (lambda file: file[:-5], "damaged_file"),
        (lambda file: file[:99] + bytes([file[99] ^ 1]) + file[100:], "damaged_file"),
        (lambda file: gzip.compress(b"[]"), "damaged_file"),
        *(
            (spoil(kind, text), "damaged_file")
            for kind in ("head", "entry")
            for text in (None, "{}", 1)
        ),
        (spoil("attached", "{}"), "damaged_file"),
        (spoil("attached", None), "damaged_file"),
        (lambda file: changed(file, lambda it: it["rows"].update(writer="x")), "damaged_file"),
        (lambda file: changed(file, lambda it: it["formats"].update(pocket=2)), "newer_file"),
        (lambda file: changed(file, lambda it: it["formats"].update(table=99)), "newer_file"),
        (lambda file: gzip.compress(b" " * 1_000_001), "too_large"),
    ],
)
def test_a_bad_file_is_refused_with_nothing_changed(pockets, monkeypatch, spoilt, code):
    one, other = pockets
    monkeypatch.setattr(saved_file, "LARGEST_MB", 1)
    ana, bo = one.game()
    while ana.view()["hand"] == 1:
        player = ana if ana.view()["legal"] else bo
        player.move("knock")
    score_keeper(one)
    assert refused(other.read_in(spoilt(one.save()))) == (422, code)
    assert other.shelf.rows == {}
