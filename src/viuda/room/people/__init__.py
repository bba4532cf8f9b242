"""Who is at a table: joining, devices, merging, seats, presence and the chat."""
