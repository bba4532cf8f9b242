"""Keeps what this release's pocket stores: `python -m tests.kept.pocket`, once for each release."""

import json
import tomllib
from pathlib import Path

from tests.clubs import found
from tests.pocket.in_memory import MemoryPocket
from tests.server import ok

FOLDER = Path(__file__).parent / "pockets"
VERSION = tomllib.loads((FOLDER.parents[2] / "pyproject.toml").read_text())["project"]["version"]
# These differ with the time, or with who has been heard from.
PASSING = ("version", "seconds_left", "code", "url")


def answer(pocket, token, path):
    found = ok(pocket.http.get(path, headers={"Authorization": f"Bearer {token}"}))
    return {name: value for name, value in found.items() if name not in PASSING}


def knock(people):
    player = next(each for each in people if each.view()["legal"])
    player.move("knock" if "knock" in player.view()["legal"] else player.view()["legal"][0])


def evening(pocket):
    """Each token, with the addresses that it may ask."""
    phone = pocket.open_table(name="Åsa", stake=5)
    people = [phone.named(1), phone.share("Mormor")]
    phone.start()
    while phone.view()["hand"] < 3:
        knock(people)
    knock(people)
    table = f"/api/tables/{phone.table}"
    yield phone.token, [f"{table}?as=1", f"{table}?as=2", f"{table}/hands/1", f"{table}/ledger"]

    organiser = found(pocket, "Fredag", "Åsa")
    keeper = organiser.open_table(real_cards=True, chips=1, rebuys=[], stake=10)
    keeper.share("Bo")
    keeper.start()
    keeper.act("paid", seats=[1])
    club = f"/api/clubs/{organiser.club}"
    organiser.wait_for(lambda _view: ok(organiser.get("/ledger"))["people"])
    yield keeper.token, [f"/api/tables/{keeper.table}/ledger", f"{club}/ledger", f"{club}/entries"]


if __name__ == "__main__":
    (folder := FOLDER / VERSION).mkdir(parents=True)
    with MemoryPocket() as pocket:
        asked = [(token, path) for token, paths in evening(pocket) for path in paths]
        answers = [[token, path, answer(pocket, token, path)] for token, path in asked]
        (folder / "saved.viuda").write_bytes(pocket.save())
        for name, kept in {"shelf": pocket.shelf.rows, "answers": answers}.items():
            (folder / f"{name}.json").write_text(json.dumps(kept) + "\n", encoding="utf-8")
