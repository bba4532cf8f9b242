"""Who is in a club: joining, the list of members, and their actions."""
