"""The rules once more, compiled for search, training and batches. Private."""
