"""Compiled play-outs. Importing this package does not load Numba; importing a kernel does."""

from viuda.kernels.warming import failed, first_use, progress, ready

__all__ = ["failed", "first_use", "progress", "ready"]
