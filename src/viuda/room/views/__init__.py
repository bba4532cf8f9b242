"""What one reader is shown of a table, now and in its history."""
