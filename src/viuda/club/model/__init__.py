"""What a club is: its members, news and ledger entries, as values that never change."""
