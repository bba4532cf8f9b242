"""One hand of any game: its state, moves, events and result, and what one seat sees."""
