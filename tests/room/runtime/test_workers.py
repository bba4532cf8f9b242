import asyncio
import signal
import threading
from http.client import HTTPConnection

import pytest

from tests.server import PATIENCE, Server, play_until
from viuda import kernels
from viuda.errors import ViudaError
from viuda.room.runtime.workers import MOST_WAITING
from viuda.web.server.threaded_workers import ThreadedWorkers


@pytest.mark.anyio
async def test_the_coach_drops_the_work_of_whoever_has_gone(monkeypatch):
    monkeypatch.setattr(kernels, "ready", lambda: True)
    workers, done = ThreadedWorkers(), []

    def review(name, stays_for):
        async def gone():
            return done.count(name) >= stays_for

        return workers.coach("reviews", "stud", [lambda: done.append(name)] * 3, gone)

    reviews = review("Ana", 1), review("Bo", 0), review("Cai", 3)
    ana, bo, cai = await asyncio.gather(*reviews, return_exceptions=True)
    workers.close()
    assert done == ["Ana", "Cai", "Cai", "Cai"]
    assert (isinstance(ana, ViudaError), isinstance(bo, ViudaError), len(cai)) == (True, True, 3)


def test_ctrl_c_is_a_quiet_stop_while_reviews_are_pending(tmp_path):
    with Server(tmp_path / "viuda.sqlite") as server:
        ana, _bo = players = server.game(chips=10)
        play_until(players, choose=lambda view: "leave" if "leave" in view["legal"] else "knock")
        ana.coached("/review")
        lines = [HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE) for _each in range(30)]
        for line in lines:
            headers = {"Authorization": f"Bearer {ana.token}"}
            line.request("GET", f"/api/tables/{ana.table}/review", headers=headers)
        assert lines[0].getresponse().status == 200
        printed = server.output
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert server.output == printed
        for line in lines:
            line.close()


@pytest.mark.anyio
async def test_a_queue_of_drills_is_cut_short_and_keeps_nobody_from_a_hint(monkeypatch):
    monkeypatch.setattr(kernels, "ready", lambda: True)
    workers, hinted = ThreadedWorkers(), threading.Event()

    async def never():
        return False

    drills = [
        workers.coach("practice", "stud", [lambda: hinted.wait(PATIENCE)], never)
        for _each in range(MOST_WAITING + 1)
    ]
    hint = workers.coach("hints", "stud", [hinted.set], never)
    *served, last, _hint = await asyncio.gather(*drills, hint, return_exceptions=True)
    workers.close()
    assert (served, last.code) == ([[True]] * MOST_WAITING, "coach_busy")


@pytest.mark.anyio
@pytest.mark.parametrize(("share", "told"), [(0, "One moment"), (0.4, "a minute or two: 40% done")])
async def test_a_coach_that_is_being_compiled_says_how_far_it_has_come(monkeypatch, share, told):
    monkeypatch.setattr(kernels, "ready", lambda: False)
    monkeypatch.setattr(kernels, "progress", lambda: share)
    workers = ThreadedWorkers()
    with pytest.raises(ViudaError, match=told):
        await workers.coach("hints", "stud", [], None)
    workers.close()


@pytest.mark.anyio
async def test_the_widow_coach_waits_for_no_compiler(monkeypatch):
    monkeypatch.setattr(kernels, "ready", pytest.fail)
    monkeypatch.setattr(kernels, "failed", lambda: True)

    async def never():
        return False

    workers = ThreadedWorkers()
    assert await workers.coach("hints", "la-viuda", [lambda: "knock"], never) == ["knock"]
    workers.close()
