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
# How far back a tournament with real cards can be undone.
MOST_STEPS = 100
# At a time, and of those that are over. Older ones live on in the ledger.
MOST_TOURNAMENTS = 3
KEPT_TOURNAMENTS = 20
# In hundredths.
LARGEST_AMOUNT = 10**11
MOST_IMPORTS = 500
# Of one imported file. A workbook is a zip file, and is measured unpacked too.
LARGEST_FILE = 2 * 1024 * 1024
LARGEST_UNPACKED = 20 * 1024 * 1024
MOST_ROWS = 20_000
MOST_COLUMNS = 250
