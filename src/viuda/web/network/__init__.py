"""The addresses at which phones can reach this server."""
