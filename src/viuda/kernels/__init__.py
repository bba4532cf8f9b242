"""Compiled play-outs. Importing this package does not load Numba; importing a kernel does."""

from viuda.kernels.warming import ready

__all__ = ["ready"]
