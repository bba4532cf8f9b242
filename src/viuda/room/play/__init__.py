"""Playing at a table: moves, other actions, whose turn it is, and what happens by itself."""
