"""Schotten Totten in text."""
