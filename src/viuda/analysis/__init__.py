"""Simulation, odds and review. Importing this package loads neither NumPy nor Numba."""

from viuda.analysis.simulation import BotScore, Simulation, simulate

__all__ = ["BotScore", "Simulation", "simulate"]
