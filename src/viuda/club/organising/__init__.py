"""A tournament in its club: setting it up, running it, and the letters to its tables."""
