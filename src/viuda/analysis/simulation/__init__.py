"""Measuring bots against each other. NumPy loads when a simulation starts."""

from viuda.analysis.simulation.running import BotScore, Simulation, simulate

__all__ = ["BotScore", "Simulation", "simulate"]
