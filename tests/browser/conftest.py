"""One Chromium for the whole run, and a separate visitor in it for each person in a test."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import PHONE, missing
from tests.browser.visitors import PATIENCE_MS, Visitor
from tests.server import Server

# The shell opens no window for each visitor, which saves much of a short test's time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
RIGGED = {
    "command": (sys.executable, "-m", "tests.browser.rigged"),
    "cwd": Path(__file__).parents[2],
}


def chromium_program():
    return os.environ.get("VIUDA_CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)


def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running in this thread, which `asyncio.run` would refuse.
    items.sort(key=lambda item: Path(__file__).parent in item.path.parents)


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        program = chromium_program()
        if not program and not Path(playwright.chromium.executable_path).exists():
            missing("No Chromium. Set VIUDA_CHROMIUM, or run: playwright install chromium")
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def rigged(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rigged") / "viuda.sqlite", **RIGGED) as running:
        yield running


@pytest.fixture
def server(rigged, request):
    """It deals by the test's name, so a failure can be repeated. VIUDA_SEED gives other cards."""
    seed = request.node.name + os.environ.get("VIUDA_SEED", "")
    rigged.http.post("/seed", content=seed).raise_for_status()
    return rigged


@pytest.fixture(scope="session")
def wiped():
    """Visitors that are ready for another test, with a touch screen and without."""
    return {True: [], False: []}


@pytest.fixture
def visit(browser, server, wiped):
    """`visit("/judge", LAPTOP, locale="es")` is a page in a browser of its own.

    Options are those of Playwright's `new_context`, and `before` is a script to run ahead of each
    page's own: a later test would inherit one from `add_init_script`. An uncaught error, a missing
    file or a breach of the content security policy fails the test.
    """
    visitors = []

    def visit(path="/", size=PHONE, *, color_scheme="light", reduced_motion="reduce", **options):
        touch = size["width"] < 600
        spares = None if options else wiped[touch]
        usual = {"locale": "en-GB", "has_touch": touch, "viewport": size}
        visitor = spares.pop() if spares else Visitor(browser, server.url, **usual | options)
        visitors.append((visitor, spares))
        page = visitor.page
        page.set_viewport_size(size)
        page.emulate_media(
            color_scheme=color_scheme, reduced_motion=reduced_motion, forced_colors="none"
        )
        page.goto(path)
        return page

    yield visit
    faults = []
    for visitor, spares in visitors:
        faults += visitor.faults
        if spares is not None and visitor.wipe():
            spares.append(visitor)
        else:
            visitor.context.close()
    assert not faults, "\n".join(faults)
