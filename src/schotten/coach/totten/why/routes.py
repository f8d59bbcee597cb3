"""Whether a stone matters as the third of three side by side, or as part of a win in sight."""

from collections.abc import Iterable
from itertools import combinations
from math import prod
from typing import NamedTuple

from schotten.coach.totten.prospects import lacking
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Line
from schotten.core.messages import Message
from schotten.totten.results import STONES_TO_WIN
from schotten.totten.stones import STONE_NUMBERS

# Three side by side are a route if the two others are likely to go to one seat.
LIKELY, ALMOST_SURE, SURE = 0.62, 0.8, 0.97
# A stone with a higher chance is as good as won.
WON = 0.93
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


def worth_telling(both: Comparison, numbers: tuple[int, ...]) -> Route | None:
    """One that is all but complete is worth a word, however little it changes."""
    likely = route_through(both, numbers, LIKELY)
    return likely or route_through(both, numbers, ALMOST_SURE, share=0.15)


def finish(both: Comparison) -> tuple[int, ...]:
    """Stones that are as good as won and would win the round, if the best move works on them."""
    best = both.best
    sure = tuple(n for n in STONE_NUMBERS if best.odds[n] > WON)
    helped = {*best.touched, *both.taken, *unblocked(both)}
    wins = [row for row in ROWS if {*row} <= {*sure}] + [sure] * (len(sure) >= STONES_TO_WIN)
    return next((stones for stones in wins if helped & {*stones}), ())


def unblocked(both: Comparison) -> list[int]:
    """The stones that are won but for the proof, in which the best move's card counted against."""
    best, rival, card = both.best, 1 - both.seat, both.best.move.card
    found = []
    for number, stone in enumerate(best.stones, 1):
        plan, missing = best.plan(number), lacking(stone, rival)
        made = plan.goal if plan and plan.is_safe else stone.formation(both.seat)
        if made and missing and best.odds[number] > WON and card in both.before.hand:
            side = (*stone.cards[rival], card)
            rests = combinations([*best.hand, *best.theirs], missing - 1)
            if stone.owner is None and any(stone.worth(side + rest) > made for rest in rests):
                found.append(number)
    return found


def _chance(line: Line, numbers: Iterable[int], whose: str) -> float:
    return prod(line.odds[n] if whose == "mine" else 1 - line.odds[n] for n in numbers)
