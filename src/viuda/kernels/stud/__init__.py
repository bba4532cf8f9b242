"""Five-card stud, compiled: its rules, the bots, the expert and what the coach samples."""
