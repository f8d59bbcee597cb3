"""The arena, ratings, training and benchmarks. Private."""
