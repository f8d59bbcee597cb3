"""Hints, odds and reviews, for both games. The engine is loaded by the first question."""

from schotten.coach.asking import hint, odds, review
from schotten.coach.ledger import GameReview
from schotten.coach.results import Hint, NoAdvice, Odds

__all__ = ["GameReview", "Hint", "NoAdvice", "Odds", "hint", "odds", "review"]
