"""The constants of the level estimate. benchmarks/level_fit.py fits them, and prints these."""

from typing import NamedTuple


class Curve(NamedTuple):
    """A pool's rating is `top - slope * rate**power`, where the rate is cost over weight.

    The cost of a game has a variance of `spread` times its mean. `misfit` is the standard
    deviation of players' true ratings about the curve, as a share of their distance from `top`.
    """

    top: float
    slope: float
    power: float
    spread: float
    misfit: float


class Variant(NamedTuple):
    """`scale` turns its costs into the pool's.

    Where plain errors must stand in for the cost, each decision has the `plain_weight`.
    """

    pool: str
    scale: float
    plain_weight: float


# A Totten review with this share of the usual effort finds `share**-EFFORT_POWER` times the cost.
# What is left of its effect has a standard deviation of `EFFORT_MISFIT * log(share)` rating points.
EFFORT_POWER, EFFORT_MISFIT = 0.029, 7
CURVES = {
    "totten": Curve(1735, 57033, 1.40, 0.045, 0.189),
    "battle_line": Curve(1950, 102571, 1.31, 0.045, 0.192),
    "rennen": Curve(1636, 18693, 1.06, 0.138, 0.163),
}
VARIANTS = {
    "base": Variant("totten", 1.000, 0.964),
    "tactics": Variant("totten", 1.195, 0.964),
    "battle_line": Variant("battle_line", 1.000, 0.791),
    "rennen_2": Variant("rennen", 1.000, 1.187),
    "rennen_3": Variant("rennen", 0.856, 1.167),
    "rennen_4": Variant("rennen", 0.796, 1.060),
}
