"""A club's tables: its members' seats there, and the end of their night."""
