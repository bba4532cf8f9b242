"""What a game costs and pays: stakes, buy-ins, standings and who pays whom."""
