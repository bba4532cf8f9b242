"""Who is in a club: joining it, and the list of members."""
