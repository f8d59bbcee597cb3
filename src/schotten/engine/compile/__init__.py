"""The Numba back end, and the only package that imports Numba or llvmlite."""
