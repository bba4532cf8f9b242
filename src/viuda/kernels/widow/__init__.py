"""The widow games in arrays.

The expert's network needs NumPy alone: `position`, `hand_tables`, `features` and `network`.
Playing many deals loads Numba: `rules`, `plain_bots`, `deals`, `simulation` and `batch`.
"""
