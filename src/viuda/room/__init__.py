"""Tables, seats, turns and timers. The room knows no HTTP and no SQL."""
