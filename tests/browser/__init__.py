"""The table, played through a real browser."""
