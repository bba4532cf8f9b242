import pytest

from benchmarks.load import PACED_MOVES, Size, run
from tests.soak import sized


@pytest.mark.soak
def test_many_tables_play_at_once_and_every_move_is_stored_and_reaches_every_socket():
    size = Size(tables=sized(12, 500), rounds=1, moves=8, thinking=0.01, hands=12, coach=0)
    moves = (1 + size.rounds) * size.moves + PACED_MOVES
    outcome = run(size)
    assert outcome.stored == [moves] * size.tables
    assert outcome.pushed == [[set(range(moves + 1))] * size.players] * size.tables
