"""The table of routes, with no web server in front of it."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.memory_log import MemoryLog
from viuda import parse_records
from viuda.club.runtime.clubs import Clubs
from viuda.room.model.limits import Limits
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers
from viuda.service.rate_limits import RateLimits
from viuda.web import router
from viuda.web.http import Request
from viuda.web.site import Site


def answer(method, address, body=b""):
    site = Site(Clubs(Room(MemoryLog(), Limits(), Workers())), RateLimits(Limits()))
    path, _mark, query = address.partition("?")
    return asyncio.run(router.answer(site, Request(method, path, query, body=body)))


def test_an_evening_needs_no_web_framework_database_or_thread():
    command = [sys.executable, "-m", "tests.web.without_a_server"]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (run.returncode, run.stderr) == (0, "")
    seen = json.loads(run.stdout)
    assert ['<html lang="sv"' in page for page in seen["pages"]] == [True] * 5
    assert (seen["judged"], seen["numpy before play"]) == ([1], False)
    assert seen["reopened"]["finished"]
    assert seen["reopened"]["result"] == seen["end"]["result"]
    assert len(parse_records(seen["record"])) == seen["end"]["hand"]
    assert seen["club"]["title"] == "Fredag"
    assert "Åsa" in seen["csv"]
    assert "knock" in seen["drill"]


@pytest.mark.parametrize(
    ("address", "meant"),
    [("/judge/?lang=sv", "/judge?lang=sv"), ("/t/abc).", "/t/abc"), ("/t/abc/tv/", "/t/abc/tv")],
)
def test_a_stray_mark_after_an_address_leads_to_the_page(address, meant):
    response = answer("GET", address)
    assert (response.status, response.headers["Location"]) == (307, meant)


def test_a_wrong_method_is_told_every_right_one():
    response = answer("PUT", "/api/tables/abc")
    assert (response.status, response.headers["Allow"]) == (405, "GET, DELETE")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/api/tables/abc/hands/one", 'hand cannot be "one".'),
        ("/api/tables/abc/hands?before=1.5", 'before cannot be "1.5".'),
        ("/api/tables/abc/people", "The field name is missing."),
        ("/api/clubs/abc/nights?before=friday", 'before cannot be "friday".'),
        ("/api/clubs/abc/ledger?plot=perhaps", 'plot cannot be "perhaps".'),
    ],
)
def test_a_parameter_that_does_not_fit_is_named(address, message):
    response = answer("GET", address)
    assert response.status == 422
    assert response.body["error"] == {"code": "bad_request", "message": message}
