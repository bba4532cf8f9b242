import json

import pytest

from tests.kept.evening import lasting
from tests.kept.pocket import FOLDER, answer, knock
from tests.kept.test_kept import cut_to
from tests.pocket.in_memory import MemoryPocket
from tests.server import Player, ok


@pytest.mark.parametrize("way", ["shelf", "file"])
@pytest.mark.parametrize("release", sorted(FOLDER.iterdir()), ids=lambda folder: folder.name)
def test_what_a_pocket_stored_or_saved_opens_whole_and_plays_on(release, way):
    shelf, answers = (
        json.loads((release / f"{n}.json").read_bytes()) for n in ("shelf", "answers")
    )
    with MemoryPocket(shelf if way == "shelf" else {}) as pocket:
        if way == "file":
            assert ok(pocket.read_in((release / "saved.viuda").read_bytes()))["taken"] == 3
        for token, path, expected in lasting(answers):
            assert cut_to(expected, answer(pocket, token, path)) == expected, path
        token, _path, view = answers[0]
        people = [Player(pocket, view["table"], token, who=who) for who in (1, 2)]
        knock(people)
        assert people[0].view()["turn"] > view["turn"]
