"""The rules once more, compiled by Numba for search, training and batches. Private."""
