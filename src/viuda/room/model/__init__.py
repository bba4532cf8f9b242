"""What a table is: its people, seats, phases, options and ledger, as values that never change."""
