"""The coach of the widow games. It stands on the expert's network, and needs NumPy alone."""
