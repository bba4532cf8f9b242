"""Simulation, odds and review. Importing this package loads neither NumPy nor Numba."""

from viuda.analysis.coach import Advice, Decision, advise, review
from viuda.analysis.simulation import BotScore, Simulation, simulate

__all__ = ["Advice", "BotScore", "Decision", "Simulation", "advise", "review", "simulate"]
