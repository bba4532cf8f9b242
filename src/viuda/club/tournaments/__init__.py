"""A club's tournaments: setting one up, directing it, and its messages to its tables."""
