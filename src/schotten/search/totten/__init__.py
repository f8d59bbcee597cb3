"""Totten's searches. Those that need weights take them as an argument."""
