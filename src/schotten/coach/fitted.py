"""The constants of the level estimate. benchmarks/level_fit.py fits them, and prints these."""

from typing import NamedTuple


class Curve(NamedTuple):
    """A pool's rating is `top - slope * rate**power`, where the rate is the cost of an open turn.

    The cost of a game has a variance of `spread` times its mean. `misfit` is how far, in rating
    points, players with the same rate lie from the curve, as a standard deviation.
    """

    top: float
    slope: float
    power: float
    spread: float
    misfit: float


class Variant(NamedTuple):
    """`scale` turns its costs into the pool's. `openness` is its open turns for each decision."""

    pool: str
    scale: float
    openness: float


CURVES = {
    "totten": Curve(1750, 8000, 1, 0.1, 40),
    "battle_line": Curve(1750, 8000, 1, 0.1, 40),
    "rennen": Curve(1635, 4000, 1, 0.1, 40),
}
VARIANTS = {
    "base": Variant("totten", 1, 0.7),
    "tactics": Variant("totten", 1, 0.4),
    "battle_line": Variant("battle_line", 1, 0.4),
    "rennen_2": Variant("rennen", 1, 0.25),
    "rennen_3": Variant("rennen", 1, 0.25),
    "rennen_4": Variant("rennen", 1, 0.25),
}
