"""The Python that drives the engine's kernels within a budget, for bots and coach. Private."""
