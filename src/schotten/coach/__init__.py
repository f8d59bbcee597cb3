"""Hints, odds, reviews and reports, for both games. The engine is loaded by the first question."""

from schotten.coach.asking import hint, odds, report, review
from schotten.coach.ledger import GameReview
from schotten.coach.reports import Report
from schotten.coach.results import Hint, NoAdvice, Odds

__all__ = ["GameReview", "Hint", "NoAdvice", "Odds", "Report", "hint", "odds", "report", "review"]
