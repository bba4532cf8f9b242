"""Numbers for the ranks, whose sum tells which five a hand holds."""

# From the two to the ace, and then the joker. No two hands with different ranks have the same sum.
RANK_KEYS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415, 148432)
RANK_BITS = 20
