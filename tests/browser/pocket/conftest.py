import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock

from tests.browser.conftest import chromium_program
from tests.browser.pocket.phone import FileHost, Phone
from tools.pocket import site
from tools.pocket.libraries import PROJECT


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The files of the pocket, built once for all the processes of a run, or VIUDA_POCKET's."""
    if given := os.environ.get("VIUDA_POCKET"):
        return site.read(Path(given))
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "pocket"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "tools.pocket", folder], cwd=PROJECT, check=True)
    return site.read(folder)


@pytest.fixture(scope="session")
def launch(browser):
    start = browser.browser_type.launch_persistent_context
    return partial(start, executable_path=chromium_program())


@pytest.fixture
def host(built):
    with FileHost(built) as host:
        yield host


@pytest.fixture
def new_phone(launch, host, tmp_path_factory):
    phones = []

    def new_phone(locale="en-GB"):
        phones.append(Phone(launch, tmp_path_factory.mktemp("phone"), host, locale))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.quit()
    assert not [fault for phone in phones for fault in phone.faults]
