"""The `viuda` command. Each command has a file, which imports its heavy parts only when run."""

from viuda.cli.app import main

__all__ = ["main"]
