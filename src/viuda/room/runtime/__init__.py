"""Tables in memory: committing changes to the log, timers, and where bots think."""
