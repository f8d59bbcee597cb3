"""The state, the legal moves and their effects."""
