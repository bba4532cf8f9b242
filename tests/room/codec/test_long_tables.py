"""A table at which hundreds of games are played."""

from tests.room.sitting import ANA, Sitting


def test_the_log_grows_in_proportion_to_the_games_and_reads_back_whole():
    room, sizes = Sitting(real_cards=True, chips=1, rebuys=[]).start(), {}
    for game in range(1, 601):
        room.act(ANA, "paid", seats=[1, 2]).act(ANA, "rematch")
        sizes[game] = len(room.entries)
    each = {n: sum(len(e.change) for e in room.entries[: sizes[n]]) / n for n in (30, 300, 600)}
    assert max(each.values()) < 1.4 * each[30]
    assert list(room.stored().table.ledger.items()) == list(room.table.ledger.items())
