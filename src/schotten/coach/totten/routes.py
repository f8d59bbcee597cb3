"""Whether a stone matters as the third of three side by side."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from schotten.coach.totten.comparing import Branch, Comparison
from schotten.totten.stones import STONE_NUMBERS

# Three side by side are a route if the two others are this likely to go to one seat.
LIKELY = 0.62
ROWS = [(n, n + 1, n + 2) for n in STONE_NUMBERS[:-2]]


class Route(NamedTuple):
    whose: str  # "mine" or "theirs"
    stone: int
    stones: tuple[int, ...]


def route_through(both: Comparison, numbers: Iterable[int]) -> Route | None:
    """The one that the move changes most at these stones, if that is half of its loss."""
    shifts: dict[Route, float] = {}
    for number in filter(both.stake, numbers):
        for row in (row for row in ROWS if number in row):
            for whose, sign in (("mine", 1), ("theirs", -1)):
                if _chance(both.best, {*row} - {number}, whose) >= LIKELY:
                    shift = _chance(both.best, row, whose) - _chance(both.played, row, whose)
                    shifts[Route(whose, number, row)] = sign * shift
    route = max(shifts, key=shifts.__getitem__, default=None)
    return route if route and shifts[route] >= both.loss / 2 else None


def _chance(branch: Branch, numbers: Iterable[int], whose: str) -> float:
    return prod(branch.odds[n] if whose == "mine" else 1 - branch.odds[n] for n in numbers)
