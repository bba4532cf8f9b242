"""The odds of cards that somebody names, and how often each kind of hand is dealt."""
