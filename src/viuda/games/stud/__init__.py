"""Five-card stud with a stripped deck and blinds."""
