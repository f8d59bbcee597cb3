"""Schotten Rennen in text."""
