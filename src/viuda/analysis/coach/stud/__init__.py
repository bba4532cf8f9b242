"""The coach at stud. Its files load Numba."""
