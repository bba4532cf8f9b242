"""The kinds of table: dealt on the phones, with real cards, or in a tournament."""
