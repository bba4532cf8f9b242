"""Who is at a table: joining, devices, merging, seats, who is away, and the chat."""
