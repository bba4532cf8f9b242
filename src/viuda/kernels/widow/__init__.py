"""The widow games in arrays.

The expert's network needs NumPy alone: `position`, `hand_tables`, `features`, `lookahead` and
`network`. The rest plays many deals at once, and loads Numba.
"""
