import os
import sys

from tests.server import Server, play_until


def test_where_numba_cannot_load_the_table_is_told_why_and_what_to_do(tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError('llvmlite.dll is missing')")
    broken = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    with Server(tmp_path / "viuda.sqlite", env=broken) as server:
        (ana,) = server.game("stud", 1, ["expert"], learning=True, pace=0, stack=100_000)

        def told(view):
            return [line["text"] for line in view["chat"] if line["notice"] == "no_numba"]

        hand = play_until([ana], told, lambda view: "cc")["hand"]
        later = play_until(
            [ana], lambda view: view["hand"] > hand + 1 and view["legal"], lambda view: "cc"
        )
        (notice,) = told(later)
        assert "plays as a steady bot" in notice and "Visual C++" in notice
        refusal = ana.get("/hint").json()["error"]
        assert refusal["code"] == "no_numba" and refusal["message"] in notice
        assert "llvmlite.dll is missing" in server.output
