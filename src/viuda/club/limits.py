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
# In hundredths.
LARGEST_AMOUNT = 10**11
