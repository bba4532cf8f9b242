import pytest


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "viuda.sqlite"


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, file):
    """A new database of each kind."""
    if request.param == "sqlite":
        return str(file)
    return request.getfixturevalue("postgres").emptied()
