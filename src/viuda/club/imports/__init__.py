"""Results from a spreadsheet: its cells, the games in them, and entering those all at once."""
