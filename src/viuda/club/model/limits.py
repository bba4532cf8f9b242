"""How much a club holds."""

LONGEST_TITLE = 60
LONGEST_NOTE = 200
LONGEST_NOTES = 2000
MOST_MEMBERS = 200
# Members, guests and bots, with those who were removed or merged.
MOST_NAMES = 1000
MOST_SEASONS = 200
MOST_LISTED = 30
MOST_NEWS = 50
MOST_ENTRANTS = 40
MOST_LEVELS = 60
# At a time, and of those that are over. Older ones live on in the ledger.
MOST_TOURNAMENTS = 3
KEPT_TOURNAMENTS = 20
# In hundredths.
LARGEST_AMOUNT = 10**11
