"""Bots: a view in, a move out."""

from viuda.bots.listed import Bot, bot_names, make_bot

__all__ = ["Bot", "bot_names", "make_bot"]
