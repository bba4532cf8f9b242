"""One Chromium for the whole run, and a separate visitor in it for each person in a test."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import PHONE, missing

PATIENCE_MS = 30_000

# The shell opens no window for each visitor, which saves much of a short test's time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")

REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (at) => reportError(new Error(
  `${at.violatedDirective} refused ${at.blockedURI} in ${at.sourceFile}:${at.lineNumber}`)));
"""


def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running in this thread, which `asyncio.run` would refuse.
    items.sort(key=lambda item: Path(__file__).parent in item.path.parents)


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        on_the_path = filter(None, map(shutil.which, PROGRAMS))
        program = os.environ.get("VIUDA_CHROMIUM") or next(on_the_path, None)
        if not program and not Path(playwright.chromium.executable_path).exists():
            missing("No Chromium. Set VIUDA_CHROMIUM, or run: playwright install chromium")
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server):
    """`visit("/judge", LAPTOP, locale="es")` is a page in a browser of its own.

    Options are those of Playwright's `new_context`, and `before` is a script to run ahead of each
    page's own. An uncaught error, a missing file or a breach of the content security policy
    fails the test.
    """
    contexts, faults = [], []

    def note_missing_file(response):
        if "/static/" in response.url and response.status == 404:
            faults.append(f"missing: {response.url}")

    def visit(path="/", size=PHONE, *, before="", **options):
        usual = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": size["width"] < 600}
        context = browser.new_context(base_url=server.url, viewport=size, **usual | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_POLICY_VIOLATIONS + before)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        context.on("response", note_missing_file)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
