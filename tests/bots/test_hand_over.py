"""A bot that asks to be told how each hand ended."""

import pytest

import viuda
from tests.command import viuda as command
from viuda.games import GAMES


class Listening:
    def __init__(self, game):
        self.ends, self._easy = [], viuda.make_bot("easy", game, seed=1)

    def __call__(self, view):
        return self._easy(view)

    def hand_over(self, view):
        self.ends.append(view)


@pytest.mark.parametrize("game", GAMES)
def test_it_gets_its_own_last_view_of_each_hand_that_it_was_dealt(game):
    bot = Listening(game)
    end = viuda.play_out(viuda.deal(game, 3, seed=1), ["easy", bot, "easy"], seed=1)
    assert bot.ends == [end.view(1)]

    bots = [Listening(game) for _seat in range(3)]
    short = {"stack": 10} if game == "stud" else {"chips": 1}
    match = viuda.play_out(viuda.start_match(game, 3, seed=1, **short), bots)
    assert len(bots[match.winners[0]].ends) == match.number > min(len(bot.ends) for bot in bots)
    for seat, bot in enumerate(bots):
        assert all(view.finished and view.you == seat in view.order for view in bot.ends)

    bot, records = Listening(game), []
    viuda.simulate(game, [bot, "easy"], 6, seed=1, save=records.append)
    assert bot.ends == [record.replay().view(deal % 2) for deal, record in enumerate(records)]


def test_a_fault_in_it_is_reported_as_the_bots_with_the_whole_hand():
    bot = Listening("stud")
    bot.hand_over = lambda _view: 1 / 0
    for run in (
        lambda: viuda.play_out(viuda.deal("stud", 2), [bot, "caller"]),
        lambda: viuda.simulate("stud", [bot, "caller"], 2),
    ):
        with pytest.raises(viuda.BotError, match="raised ZeroDivisionError") as fault:
            run()
        assert viuda.parse_records(fault.value.record)[0].replay().finished


def test_a_bot_in_a_file_is_told_at_the_terminal(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def play(view):\n    return 'cc'\n"
        "play.hand_over = lambda view: print('told', view.you, view.result.reason)\n"
    )
    bots = ("--bots", str(tmp_path / "mine.py"))
    ran = command("play", "stud", "--players", "2", *bots, "--hands", "2", typed="cc\n" * 20)
    assert ran.out.count("told 1 showdown") == 2
