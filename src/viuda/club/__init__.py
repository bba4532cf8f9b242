"""A club: its members, its tables, and one ledger over all of them."""
