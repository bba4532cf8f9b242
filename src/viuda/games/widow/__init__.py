"""Viuda negra and La Viuda."""
