"""Clubs in memory, and the messages between a club's log and its tables' logs."""
