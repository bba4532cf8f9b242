"""A game against bots at the terminal."""
