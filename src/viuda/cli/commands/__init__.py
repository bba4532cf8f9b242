"""A file for each command, which imports its heavy parts only when it is run."""
