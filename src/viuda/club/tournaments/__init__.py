"""A stud tournament as a value: its clock, seats and prizes. It knows no club."""
