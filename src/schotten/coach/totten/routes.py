"""Whether a stone matters as the third of three side by side."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from schotten.coach.totten.comparing import Branch, Comparison
from schotten.core.messages import Message
from schotten.totten import View
from schotten.totten.stones import STONE_NUMBERS

# Three side by side are a route if the two others are likely to go to one seat. It is the theme
# of the mistake only if they are almost sure to, or sure where there was a place to wait at.
LIKELY, ALMOST_SURE, SURE = 0.62, 0.8, 0.97
ROWS = [(n, n + 1, n + 2) for n in STONE_NUMBERS[:-2]]


class Route(NamedTuple):
    whose: str  # "mine" or "theirs"
    stone: int
    stones: tuple[int, ...]

    @property
    def words(self) -> Message:
        return Message("why-route", whose=self.whose, stone=self.stone, stones=self.stones)


def route_through(
    both: Comparison, numbers: Iterable[int], least: float, share: float = 0.5
) -> Route | None:
    """The one that the move changes most at these stones, if that is a `share` of its loss."""
    shifts: dict[Route, float] = {}
    for number in filter(both.stake, numbers):
        for row in (row for row in ROWS if number in row):
            for whose, sign in (("mine", 1), ("theirs", -1)):
                if _chance(both.best, {*row} - {number}, whose) >= least:
                    shift = _chance(both.best, row, whose) - _chance(both.played, row, whose)
                    shifts[Route(whose, number, row)] = sign * shift
    route = max(shifts, key=shifts.__getitem__, default=None)
    return route if route and shifts[route] >= share * both.loss else None


def open_rows(view: View, number: int) -> int:
    """How many rows of three through a stone could still go to one seat."""
    owners = [{view.stones[n - 1].owner for n in row} for row in ROWS if number in row]
    return sum(not {0, 1} <= each for each in owners)


def _chance(branch: Branch, numbers: Iterable[int], whose: str) -> float:
    return prod(branch.odds[n] if whose == "mine" else 1 - branch.odds[n] for n in numbers)
