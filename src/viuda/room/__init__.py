"""Tables, seats, turns and timers. The room knows no HTTP and no SQL."""

from viuda.room import modes  # noqa: F401 - every table needs its mode to be listed
