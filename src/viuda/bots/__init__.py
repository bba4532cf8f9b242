"""Bots: a view in, a move out."""

from viuda.bots.listed import Bot, bot_names, make_bot, needs_compiling
from viuda.bots.loading import BotError
from viuda.bots.playing import play_out

__all__ = ["Bot", "BotError", "bot_names", "make_bot", "needs_compiling", "play_out"]
