"""The rating model: Weng and Lin's Bradley-Terry, from `openskill`, on the Elo scale."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from schotten.bots.ratings import MIDDLE

FIRST_DEVIATION = 300
# What each game adds to the deviation, since players change.
DRIFT = 8
# Of the difference between two regular players.
USUAL_DEVIATION = 75

MODEL = BradleyTerryFull(
    # With this, 400 points between regular players are odds of ten to one.
    beta=math.sqrt(((400 / math.log(10)) ** 2 - USUAL_DEVIATION**2) / 2),
    tau=0,
    # The library's default keeps the deviation well above the real error.
    gamma=lambda *_: 1.0,
)


class Rating(NamedTuple):
    rating: float = MIDDLE
    deviation: float = FIRST_DEVIATION
    games: int = 0

    def to_dict(self) -> dict[str, int]:
        return {name: round(value) for name, value in self._asdict().items()}


def after_game(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """A table is rated pair by pair.

    Those who share the last place are not compared. The library would take it for a draw, but the
    race was only stopped before it had parted them.
    """
    before = [MODEL.rating(each.rating, math.hypot(each.deviation, DRIFT)) for each in ratings]
    now = before[:]
    for one, other in combinations(range(len(now)), 2):
        if places[one] != places[other] or places[one] == 1:
            ranks = [float(places[one]), float(places[other])]
            [now[one]], [now[other]] = MODEL.rate([[now[one]], [now[other]]], ranks=ranks)
    # One lucky race wins against everybody, so its pairs say less than as many games would.
    weight = 2 / len(now)
    return [
        Rating(old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma), n)
        for old, new, n in zip(before, now, (each.games + 1 for each in ratings), strict=True)
    ]
