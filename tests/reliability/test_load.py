import re

import pytest

from benchmarks.load import Size, run
from tests.soak import sized


@pytest.mark.soak
def test_many_tables_play_at_once_and_every_move_reaches_every_socket():
    """A refused move raises, and a move is not over until all its pushes have come."""
    tables = sized(12, 500)
    figures = run(Size(tables=tables, rounds=1, moves=8, thinking=0.01, hands=12, coach=0))
    assert figures["Tables, and live sockets"] == f"{tables}, {4 * tables:,}"
    for figure in figures.values():
        assert re.search("[1-9]", figure), figures
