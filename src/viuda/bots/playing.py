"""Letting bots play a hand, or a whole game, to its end."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar, cast

from viuda.bots.listed import Bot, make_bot
from viuda.bots.loading import BotError, described, is_own, load_bot
from viuda.errors import IllegalError, MalformedError, ViudaError, quoted
from viuda.games import Match, State, View
from viuda.games.hand.view import Bots
from viuda.games.listed import generator_for
from viuda.languages import Text, _
from viuda.records import Record, write_records

Played = TypeVar("Played", bound=State | Match)


def play_out(
    start: Played,
    bots: Sequence[str | Callable[[Any], str]],
    *,
    seed: int | Random | None = None,
) -> Played:
    """The end of a hand or of a match, with a bot in each seat. One name fills every seat.

    A bot is a name such as `"steady"`, a function from a view to a move, or `"mybot.py:play"`.
    `seed` is for Viuda's own bots. Raises BotError, with the hand's record, if a bot fails.

    A bot that has an attribute `hand_over` has that called with its last view of each hand.
    """
    state = start.state if isinstance(start, Match) else cast(State, start)
    seats = len(start.stacks)
    listed = [bots] * seats if isinstance(bots, str) or callable(bots) else list(bots)
    if len(listed) != seats:
        text = _("There are {seats} seats, and each needs one bot.", seats=seats)
        raise MalformedError("wrong_bot_count", text)
    generator = generator_for(seed)
    players = [find_bot(bot, state.setup.game, generator) for bot in listed]
    levels = list(map(level_of, listed))
    if isinstance(start, Match):
        ends = deque(played_hands(start, players, levels), maxlen=1)
        return cast(Played, ends.pop() if ends else start)
    while not state.finished:
        state = state.play(checked_move(players, state, levels))
    tell_end(players, state)
    return cast(Played, state)


def find_bot(bot: str | Bot, game: str, generator: Random) -> Bot:
    if callable(bot):
        return bot
    name = str(bot).strip()
    if is_own(name):
        return load_bot(name)
    return make_bot(name.lower(), game, generator.getrandbits(64))


def level_of(bot: str | Bot) -> str | None:
    """What the other seats are told of a bot: the level of one of Viuda's that is given by name."""
    return None if callable(bot) or is_own(str(bot).strip()) else str(bot).strip().lower()


def checked_move(bots: Sequence[Bot | None], state: State, levels: Bots) -> str:
    """The move of the bot whose turn it is, once the rules have accepted it."""
    if state.to_act is None:
        raise state.nobody_to_act()
    bot = bots[state.to_act]
    assert bot is not None
    view = state.view(state.to_act, recall=True).with_bots(levels)
    move = answer(bot, view, lambda: Record.of(state))
    try:
        return state.legal(move)
    except ViudaError as error:
        raise refused(move, state.to_act, error.text, Record.of(state)) from None


def listener(bot: Bot | None) -> Bot | None:
    """What a bot wants called with its view at the end of each hand, if anything."""
    return cast(Bot | None, getattr(bot, "hand_over", None))


def tell_end(bots: Sequence[Bot | None], state: State) -> None:
    for seat in state.setup.order:
        if told := listener(bots[seat]):
            answer(told, state.view(seat, recall=True), lambda: Record.of(state))


def answer(bot: Bot, view: View, record: Callable[[], Record]) -> str:
    try:
        return bot(view)
    except (Exception, SystemExit) as error:
        text = _("The bot in seat {seat} raised {why}", seat=view.you, why=described(error))
        raise bot_error("bot_raised", text, record()) from error


def refused(move: object, seat: int | None, why: Text | str, record: Record) -> BotError:
    text = _("The bot in seat {seat} played {move}: {why}", seat=seat, move=quoted(move), why=why)
    return bot_error("bot_move", text, record)


def bot_error(code: str, text: Text, record: Record) -> BotError:
    error = BotError(code, text)
    error.record = write_records(record)
    return error


def played_hands(
    match: Match, bots: Sequence[Bot], levels: Bots, most: int | None = None
) -> Iterator[Match]:
    """The match at the end of each hand. Hand number `most` is the last deal."""
    if match.open_ended and not match.last_deal:
        raise IllegalError(
            "no_end", _("An open-ended game has no end until a last deal is called.")
        )
    while not match.finished:
        match = match.next_hand() if match.state.finished else match
        match = match.call_last_deal() if match.number == most else match
        while not match.state.finished:
            match = match.play(checked_move(bots, match.state, levels))
        tell_end(bots, match.state)
        yield match
