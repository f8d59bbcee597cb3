"""Hints, odds and reviews, for both games. Private."""
