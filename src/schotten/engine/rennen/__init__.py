"""Schotten Rennen, compiled: its rules, a tree search and the solver."""
