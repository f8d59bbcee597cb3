"""The tables on a network."""
